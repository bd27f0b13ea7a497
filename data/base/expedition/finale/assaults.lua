-- The Cinder King's three assaults. Each of the first two ends when he has lost a third of his health.

local blows, common = require "expedition.blows", require "expedition.common"
local hall, king = require "expedition.finale.hall", require "expedition.finale.king"
local giants = require "expedition.finale.giants"

local assaults = {}

local notice = 700
local lost_each_time = 33 -- percent of his health

-- `side` is 1 for that of the first assault, which is drawn, and -1 for the other.
local list = {
  {
    id = "base:king_at_the_wall", way = hall.through_the_wall, side = 1, health = 100, strength = 30,
    warns = "A wall of the hall glows red. The Cinder King is melting his way through it.", alert = "The King, by the wall",
    arrives = "The wall bursts, and the Cinder King strides toward the Forge.",
    story = "A wall of the hall burst, and through it came {foes}.",
  },
  {
    id = "base:king_in_the_roof", way = hall.through_the_roof, side = -1, health = 67, strength = 75,
    warns = "The Cinder King sinks into the rock. Across the hall, the roof begins to glow.", alert = "The King, by the roof",
    arrives = "The roof falls in. The Cinder King drops through it, in a swarm of imps.",
    story = "The roof fell in, and down through it came {foes}.",
  },
  {
    id = "base:king_from_below", way = hall.through_the_floor, side = 1, health = 34, strength = 30, giants = 1,
    warns = "The Cinder King sinks again. The floor grows hot on both sides of the Forge.", alert = "The King, from below",
    arrives = "Lava wells up, and the Cinder King rises from it for the last time.",
    story = "The floor melted, and for the last assault there rose {foes}.",
  },
}

colony.building "base:crack" {
  label = "glowing crack", about = "The Cinder King is about to break in here, and wreck traps and ballistas within three tiles. Imps squeeze through ahead of him.", needs_floor = false,
  tags = { "fleeting" }, every = 250, on_tick = function(self) colony.spawn("imp", self) end,
  glyph = "╲▲", ascii = "\\&", color = "#ffe080", back = "#c03808", light = 6,
}

-- Returns the assault that is under way or coming, and the column and row of the floor where it breaks in.
local function current()
  local assault = list[storage.finale.assault]
  local x, y = hall.middle()
  return assault, x + storage.finale.side * assault.side * assault.way.out, y
end

local function despawn_all(word)
  for _, thing in ipairs(colony.all(word)) do thing:despawn() end
end

-- Announces the next assault. It returns false on a difficulty that has no foes.
function assaults.announce()
  storage.finale.assault = storage.finale.assault + 1
  local assault, x, y = current()
  if not colony.fire(assault.id, assault.strength, x, y) then return false end
  colony.spawn("base:crack", x, y - assault.way.crack)
  colony.after(colony.due(assault.id) - 20, "base:king_is_near")
  return true
end

colony.handler "base:king_is_near" { on = "timer", run = function() hall.mark(current()) end }

local function wreck_machines(x, y)
  for _, kind in ipairs { "ballista", "rock_trap", "spike_trap" } do
    for _, machine in ipairs(colony.nearby(x, y, 3, kind)) do
      colony.log("Wrecked by the Cinder King: " .. machine.title .. ".", "bad")
      machine:remove()
    end
  end
end

local function break_in(arrival)
  if storage.finale.assault == 0 then return end -- fired in a sandbox, with no Forge
  local assault, x, y = current()
  despawn_all("base:crack")
  wreck_machines(x, y)
  local entrance = assault.way.open(x, y)
  giants.send(storage.finale.assault, #list, entrance)
  for _, foe in ipairs(arrival.foes) do
    if foe:is("base:king") then
      foe:teleport(entrance)
      for _ = 2, storage.finale.assault do foe:hurt(king.toughness * lost_each_time / 100) end
      blows.land(foe, blows.around({ x, y }, 2), 30, 6)
    end
  end
end

for _, assault in ipairs(list) do
  common.event(assault.id) {
    from = "forge", only_fired = true, warning = notice, run = break_in,
    leaders = { ["base:cinder_king"] = 1, cinder_giant = assault.giants }, foes = { { kind = "imp", cost = 15 } },
    warns = assault.warns, alert = assault.alert, arrives = assault.arrives, story = assault.story,
  }
end

common.handler "base:king_withdraws" {
  on = "hurt", kind = "base:king",
  run = function(self)
    local next_assault = storage.finale.assault > 0 and list[storage.finale.assault + 1]
    if next_assault and self.alive and self:health() < next_assault.health then
      self:despawn()
      assaults.announce()
    end
  end,
}

-- It outweighs the grief that has waited, so that those who won can go on.
colony.thought "base:triumphant" { text = "saw the Cinder King fall", mood = 70, lasts = 18000, fades = true }

-- His creatures go out with him, so that the last blow ends the fight.
common.handler "base:king_dies" {
  on = "death", kind = "base:king",
  run = function(_, event)
    if storage.finale.assault == 0 then return end
    despawn_all("imp")
    despawn_all("cinder_giant")
    hall.cool()
    for _, settler in ipairs(colony.all("settler")) do settler:feel("base:triumphant") end
    colony.chronicle("The Cinder King " .. event.cause .. ", and his creatures went out with him.", { weight = 2, at = event.tile })
    if event.by and event.by.alive and event.by.name ~= "" then
      event.by:remember("Struck down the Cinder King.", 2)
      colony.chronicle(event.by.name .. " struck the last blow.", { weight = 2, who = event.by })
    end
    colony.deed("base:king_slain")
  end,
}

return assaults
