-- Bodies and graves. Each keeps a record of the dead, as death.lua makes it, in `memory.dead`.
--
-- While any of the dead has no grave, a round is made every two seconds. It looks at a few bodies, finds out what each
-- waits for, and calls bearers, who are given the action of burying only for as long as there is a use for it.
local common, grief, wake = require "people.grief_common", require "people.grief", require "people.grief_wake"
local calm, shorthand = require "calm", require "shorthand"

local burial = {}

local round_ticks = 20
local bodies_per_round = 4
local most_bearers = 24
local most_lost = 30

storage.burial = {
  unburied = {}, -- bodies, of which some may since have been buried or lost
  looked_at = 0, -- the index of the last that a round came to
  vacant = {}, -- graves, likewise
  lost = {}, -- the records of those who have left no body, and have no memorial
  bearers = {},
  awaiting_round = false,
}

local function keep_rounds()
  local state = storage.burial
  if state.awaiting_round then return end
  state.awaiting_round = true
  colony.after(round_ticks, "base:burial_round")
end

local function name_of(body) return body.memory.dead and body.memory.dead.name or "a stranger" end

local function capital(text) return (text:gsub("^%l", string.upper)) end

local function is_unburied(body) return body.alive and not body.memory.buried end

local function is_vacant(grave) return grave.alive and not grave.memory.dead end

local function is_borne(body) return body:holder() ~= nil end

local function list_unburied(body)
  body.memory.buried = nil
  table.insert(storage.burial.unburied, body)
  keep_rounds()
end

-- Has the next vacant grave be a memorial to one who has left no body.
function burial.lose(dead)
  local lost = storage.burial.lost
  if #lost == most_lost then table.remove(lost, 1) end
  lost[#lost + 1] = dead
  keep_rounds()
end

-- Returns the record of one who is not yet at rest, given its name and any body that it left.
function burial.record(name, body)
  if body and body.alive then return body.memory.dead end
  for _, dead in ipairs(storage.burial.lost) do
    if dead.name == name then return dead end
  end
end

local function dedicate(grave, dead, body)
  grave.memory.dead, grave.memory.remains = dead, body
  grief.lay_to_rest(dead, grave)
end

local stranger = { name = "a stranger", title = "a stranger", epitaph = {}, mourners = {} }

local function inter(bearer, board)
  local body, grave = board.remains, board.plot
  if not body or not grave or body:holder() ~= grave then return false end
  local dead = body.memory.dead or stranger
  body.memory.buried = true
  dedicate(grave, dead, body)
  bearer:remember("Buried " .. dead.name .. ".")
  colony.log(bearer.title .. " has buried " .. dead.title .. ".")
end

-- Returns the nearest vacant grave that someone can get to, and that nobody else is bringing a body to.
local function vacant_grave_for(bearer)
  local most_looked_at = 100
  local nearest, least = nil, math.huge
  for i, grave in ipairs(storage.burial.vacant) do
    if i > most_looked_at then break end
    if is_vacant(grave) and bearer:distance(grave) < least then
      local other = grave.memory.bearer
      local promised = other and other ~= bearer and other.action == "base:bury"
      if not promised and bearer:reaches(grave) then nearest, least = grave, bearer:distance(grave) end
    end
  end
  return nearest
end

colony.action "base:bury" {
  rank = "need", shown = "haul", doing = "burying the dead", weight = 0.7, committed = true, backoff = 100,
  sensors = {
    colony.nearest_item { tag = "body", as = "remains", every = 20, unless = "no body is in reach" },
    colony.sense { as = "plot", every = 20, unless = "no empty grave is in reach", vacant_grave_for },
  },
  considerations = calm.for_a_minute(
    shorthand.not_moving,
    { input = "has_action", action = "haul", unless = "is not to haul" },
    { input = function(_, board) return board.remains and not common.foe_near(board.remains) end, unless = "a foe is near the body" },
    { input = function() return not common.is_last_battle() end, unless = "the battle is not over" }
  ),
  tree = calm.while_it_lasts(colony.sequence {
    colony.claim { thing = "remains" },
    colony.claim { thing = "plot" },
    function(self, board) board.plot.memory.bearer = self end,
    colony.subtree("fetch", { item = "remains" }),
    colony.move_to { to = "plot" },
    colony.wait { ticks = 30 },
    function(_, board) return board.plot ~= nil and is_vacant(board.plot) end,
    colony.put_down { to = "plot" },
    inter,
  }),
}

-- What a body can wait for: the end of its alert, and a sentence for `why`.
local waits = {
  battle = { why = "Nobody will come until the battle is over." },
  ["grave"] = { alert = "build a grave", why = "Build a grave, and it will be carried there." },
  foe = { alert = "a foe is near", why = "Nobody will come while a foe is near it." },
  route = { alert = "out of reach", why = "Nobody can get to it. Connect a way, or give it up for a memorial." },
  fluid = { alert = "in deep water", why = "Nobody can get to it in the water. Drain that, or give it up for a memorial." },
  grave_route = { alert = "no grave is in reach", why = "No empty grave can be got to from it. Build one nearer, or connect a way." },
  bearer = { why = "It waits for someone who hauls, is off duty, and can get there and back in safety." },
}

local function call_bearer(person)
  local bearers = storage.burial.bearers
  for _, bearer in ipairs(bearers) do
    if bearer == person then return false end
  end
  if #bearers == most_bearers then table.remove(bearers, 1):revoke("base:bury") end
  bearers[#bearers + 1] = person
  person:grant("base:bury")
  return true
end

-- Returns a few who might bear a body: first its mourners, the dearest of whom lead, and then whoever is about.
local function candidates(body)
  local people = {}
  for i, mourner in ipairs(body.memory.dead and body.memory.dead.mourners or {}) do
    if i <= 4 and mourner.alive and mourner:distance(body) <= 40 then people[#people + 1] = mourner end
  end
  for _, person in ipairs(common.people_near(body, 20, 8)) do
    people[#people + 1] = person
  end
  -- Those who are farther off take turns, so that each is asked in time.
  local others = common.villagers() or common.people_near(colony.home(), 30, 20)
  for i = 1, math.min(#others, 12) do
    people[#people + 1] = others[(math.floor(colony.tick() / round_ticks) + i) % #others + 1]
  end
  return people
end

-- Calls one more bearer for a body if it can be buried, and returns what it waits for.
local function arrange(body)
  if common.is_last_battle() then return "battle" end
  if common.foe_near(body) then return "foe" end
  local reached, has_grave = false, nil
  for _, person in ipairs(candidates(body)) do
    if person:reaches(body) then
      reached = true
      if has_grave == nil then has_grave = vacant_grave_for(person) ~= nil end
      if not has_grave or call_bearer(person) then break end
    end
  end
  if not reached then return colony.fluid_at(body) and "fluid" or "route" end
  if has_grave then return "bearer" end
  return #storage.burial.vacant < #storage.burial.unburied and "grave" or "grave_route"
end

local function weigh_on_passers(body)
  if common.is_last_battle() then return end
  for _, passer in ipairs(common.people_near(body, 4, 8)) do
    if passer:sees(body) then passer:feel("base:passed_body", name_of(body)) end
  end
end

-- Takes from the first of a list those that no longer belong.
local function prune(list, belongs)
  local most_looked_at = 100
  for i = math.min(#list, most_looked_at), 1, -1 do
    if not belongs(list[i]) then table.remove(list, i) end
  end
end

local function raise_memorials()
  local state = storage.burial
  for _ = 1, bodies_per_round do
    -- A body that can be brought has first call on a grave.
    local spoken_for = 0
    for i = 1, math.min(#state.unburied, #state.vacant, 50) do
      local waits_for = is_unburied(state.unburied[i]) and state.unburied[i].memory.waits or nil
      if waits_for ~= "route" and waits_for ~= "fluid" then spoken_for = spoken_for + 1 end
    end
    local grave = state.vacant[1]
    if #state.lost == 0 or #state.vacant <= spoken_for or not is_vacant(grave) then return end
    table.remove(state.vacant, 1)
    dedicate(grave, table.remove(state.lost, 1))
    colony.log("A memorial is carved for " .. grave.memory.dead.title .. ".")
  end
end

local function raise_alerts()
  local state = storage.burial
  local stuck = nil
  for i = math.min(#state.unburied, 20), 1, -1 do
    local body = state.unburied[i]
    if is_unburied(body) and not is_borne(body) and waits[body.memory.waits or "bearer"].alert then stuck = body end
  end
  if stuck then
    local wait, others = waits[stuck.memory.waits], #state.unburied - 1
    local who = capital(name_of(stuck)) .. (others == 0 and " lies" or " and " .. others .. " more lie")
    colony.alert("unburied", { text = who .. " unburied: " .. wait.alert, hint = wait.why .. " It weighs on all who pass.", at = stuck })
  else
    colony.clear_alert("unburied")
  end
  if state.lost[1] and not common.is_last_battle() then
    colony.alert("no memorial", {
      text = capital(state.lost[1].name) .. " has no memorial: build a grave", tone = "plain",
      hint = "No body is left, but an empty grave will bear the name, and ease the grief.",
    })
  else
    colony.clear_alert("no memorial")
  end
end

local function dismiss_bearers()
  for _, bearer in ipairs(storage.burial.bearers) do
    bearer:revoke("base:bury")
  end
  storage.burial.bearers = {}
end

local function make_round()
  local state = storage.burial
  state.awaiting_round = false
  prune(state.unburied, is_unburied)
  prune(state.vacant, is_vacant)
  for _ = 1, math.min(#state.unburied, common.is_crowded() and 1 or bodies_per_round) do
    state.looked_at = state.looked_at % #state.unburied + 1
    local body = state.unburied[state.looked_at]
    if is_unburied(body) and not is_borne(body) then
      body.memory.waits = arrange(body)
      weigh_on_passers(body)
    end
  end
  raise_memorials()
  raise_alerts()
  if #state.unburied == 0 or #state.vacant == 0 then dismiss_bearers() end
  if #state.unburied + #state.lost > 0 then keep_rounds() end
end

colony.handler "base:burial_round" { on = "timer", run = make_round }

colony.material "base:remains" { friction = 1.1, density = 1, burns = true }

local give_up = {
  text = "Give up the body", hint = "It is left for good, and the next empty grave is a memorial.",
  why = function(self) return self.memory.waits == "grave" and "It can still be buried: build a grave." end,
  run = function(self) self:remove("was given up") end,
}

colony.item "body" {
  plural = "bodies", tags = { "unstored" }, stack = 1, body = { material = "base:remains", width = 0.7, height = 0.3, touches = {} },
  about = "One of your own. It weighs on all who pass, until it is carried to a grave.",
  glyph = "†", ascii = "%+", color = "#e8d8c8",
  buttons = { wake.buttons[1], wake.buttons[2], give_up },
  lines = function(self)
    local dead = self.memory.dead
    return dead and { "The body of " .. dead.title .. ".", dead.epitaph[#dead.epitaph] }
  end,
  why = function(self)
    if self.memory.buried then return capital(name_of(self)) .. " is at rest." end
    if is_borne(self) then return self:holder().title .. " is carrying " .. name_of(self) .. " to a grave." end
    local wait = waits[self.memory.waits or "grave"]
    return capital(name_of(self)) .. " lies unburied. " .. wait.why
  end,
  on_spawn = list_unburied,
  on_death = function(self, event)
    local dead = self.memory.dead
    if not dead or self.memory.buried or event.cause == "was erased" then return end
    if event.cause == "burnt" then colony.log("The body of " .. dead.name .. " has burnt away.", "bad") end
    burial.lose(dead)
  end,
}

colony.building "grave" {
  about = "Holds one of the dead, or the name of one who is lost. It eases everyone's grief.",
  glyph = "└┘", ascii = "L_", color = "#b8a088", when_on = { glyph = "†▄", ascii = "+n", color = "#e0e0f0" },
  looks_on = function(self) return self.memory.dead end,
  build = { work = 30, cost = { stone = 2 } },
  buttons = wake.buttons,
  lines = function(self)
    local dead, body = self.memory.dead, self.memory.remains
    if not dead then return "It is empty." end
    return { (body and body.alive and "Here lies " or "In memory of ") .. dead.title .. ".", unpack(dead.epitaph) }
  end,
  on_spawn = function(self) table.insert(storage.burial.vacant, self) end,
  on_death = function(self, event)
    local dead, body = self.memory.dead, self.memory.remains
    if not dead or event.cause == "was erased" then return end
    colony.log("The grave of " .. dead.name .. " is broken.", "bad")
    grief.disturb(dead, body)
    if body and body.alive then return list_unburied(body) end
    burial.lose(dead)
  end,
}

return burial
