-- What follows when one of the colony dies: a body, an epitaph, and grief.
local common, grief, wake = require "people.grief_common", require "people.grief", require "people.grief_wake"
local burial, vengeance = require "people.death_burial", require "people.grief_vengeance"
local time = require "time"

-- All the scripts of a tick share a budget. So when a crowd dies at once, the later deaths are felt only
-- by ties, and the last leave no body.
local most_witnessed, most_bodies = 30, 500
local most_deferred = 30

storage.death = {
  tick = 0, count = 0, -- the deaths in that tick
  deferred = {}, -- those of the last battle, which are yet to be felt
}

-- Returns the two things that someone is best remembered for, the latest of each weight first.
local function deeds_of(person)
  local deeds, chosen = {}, {}
  for weight = 2, 0, -1 do
    local lines = person:biography(weight)
    for i = #lines, 1, -1 do
      local has_room = #deeds < (weight == 0 and 1 or 2)
      if has_room and not chosen[lines[i]] then deeds[#deeds + 1], chosen[lines[i]] = lines[i], true end
    end
  end
  return deeds
end

local function epitaph_of(person, ties, cause)
  local lines = deeds_of(person)
  for _, tie in ipairs(ties) do
    if tie.tie == "base:spouse" then lines[#lines + 1] = "Beloved of " .. tie.with.title .. "." end
  end
  lines[#lines + 1] = "Day " .. math.floor(colony.tick() / time.day) + 1 .. ": " .. person.title .. " " .. cause .. "."
  return lines
end

local around = { { 0, 0 }, { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 }, { -1, -1 }, { 1, -1 } }

-- There may be no room where someone was crushed, or fell in a doorway.
local function leave_body(tile)
  for _, step in ipairs(around) do
    local body = colony.spawn("body", tile[1] + step[1], tile[2] + step[2])
    if body then return body end
  end
end

local function witnesses_of(tile)
  local witnesses = {}
  for _, person in ipairs(common.people_near(tile, 10, 12)) do
    if person:sees(tile) then witnesses[#witnesses + 1] = person end
  end
  return witnesses
end

-- A spouse swears vengeance if there is a killer and it has the arms or the temper, and otherwise keeps vigil.
local function widow(spouse, name, killer)
  local is_armed = false
  for _, item in ipairs(spouse:held()) do
    is_armed = is_armed or colony.declared("item", item.kind).weapon ~= nil
  end
  if killer and (is_armed or colony.random(1, 3) == 1) then return vengeance.swear(spouse, name, killer) end
  spouse:feel("base:keeps_vigil", name)
end

-- Has a death felt. Those who held the dead dear keep it in `memory.lost`, for the stories that may come of it.
local function mourn(dead, ties, witnesses, villagers)
  dead.mourners = grief.strike(dead, ties, witnesses, villagers)
  for _, tie in ipairs(ties) do
    if tie.tie == "base:spouse" and tie.with.alive then widow(tie.with, dead.name, dead.killer) end
    if tie.with.alive and grief.is_dear(tie.tie) and tie.with:mood() then
      tie.with.memory.lost = { name = dead.name, tie = tie.tie, killer = dead.killer, tick = colony.tick() }
    end
  end
  wake.count_death(dead, villagers)
end

local function defer(dead, ties)
  for _, tie in ipairs(ties) do
    if grief.is_dear(tie.tie) then tie.with:gain("base:furious") end
  end
  local deferred = storage.death.deferred
  if #deferred < most_deferred then deferred[#deferred + 1] = { name = dead.name, place = dead.place, ties = ties } end
  colony.after(50, "base:grieve_at_last")
end

colony.handler "base:grieve_at_last" {
  on = "timer",
  run = function()
    local deferred = storage.death.deferred
    if not common.is_last_battle() then
      local death = table.remove(deferred, 1)
      mourn(burial.record(death.name, death.place) or death, death.ties, {}, common.villagers() or {})
    end
    if #deferred > 0 then colony.after(common.is_last_battle() and 50 or 1, "base:grieve_at_last") end
  end,
}

local function count_death()
  local state = storage.death
  if state.tick ~= colony.tick() then state.tick, state.count = colony.tick(), 0 end
  state.count = state.count + 1
  return state.count
end

local function living_ties(person)
  local ties = {}
  for _, tie in ipairs(person:ties() or {}) do
    if tie.with.alive and tie.with.faction == "colony" then ties[#ties + 1] = tie end
  end
  return ties
end

local function die(person, ties, event, is_witnessed)
  local epithet, killer = person:epithet(), event.by
  local dead = {
    name = person.title, title = epithet == "" and person.title or person.title .. " " .. epithet,
    epitaph = epitaph_of(person, ties, event.cause), killer = killer and killer.hostile and killer.kind or nil,
    place = leave_body(event.tile), mourners = {},
  }
  if common.is_last_battle() then
    defer(dead, ties)
  else
    mourn(dead, ties, is_witnessed and witnesses_of(event.tile) or {}, is_witnessed and common.villagers() or {})
  end
  if not dead.place then return burial.lose(dead) end
  dead.place.memory.dead = dead
end

local function depart(person, ties)
  for _, tie in ipairs(ties) do
    if grief.is_dear(tie.tie) then tie.with:feel("base:left_behind", person.title) end
  end
end

colony.handler "base:one_of_us_is_gone" {
  on = "death", kind = "creature",
  run = function(self, event)
    if not common.is_one_of_us(self) then return end
    local count = count_death()
    if count > most_bodies then return end
    local ties = living_ties(self)
    grief.record(ties, self.title .. " " .. event.cause .. ".")
    if event.died then return die(self, ties, event, count <= most_witnessed) end
    depart(self, ties)
  end,
}
