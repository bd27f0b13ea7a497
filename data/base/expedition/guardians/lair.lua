-- What all guardians share: a lair with a cairn at its mouth, a goal, and what follows from a death.

local boons, common, pulse = require "expedition.boons", require "expedition.common", require "expedition.pulse"
local temper = require "expedition.guardians.temper"
local time = require "time"

local lair = {}

storage.guardians = { left = 0 }

-- The id of each sort of guardian, by the ids of its kinds.
local sort_of = {}

local function guardian_of(cairn)
  local guardian = cairn.memory.guardian
  return guardian and guardian.alive and guardian
end

-- The wall behind a lair. It keeps `connect` from cutting through, which would spoil the trap that the lair can be.
colony.tile "base:lair_wall" {
  label = "clawed rock", solid = true, material = "rock", tags = { "rock", "landmark" }, about = "The wall of a guardian's lair.",
  glyph = "╱╱", ascii = "#/", color = "#786890", back = "#403450",
}

colony.building "base:cairn" {
  label = "warning cairn", about = "It marks the mouth of a guardian's lair.",
  glyph = "▟▲", ascii = "/A", color = "#f0e0c0", light = 5, needs_floor = false,
  lines = function(self)
    local guardian = guardian_of(self)
    return guardian and colony.declared("creature", guardian.kind).about or "Nothing lives here now."
  end,
  buttons = { {
    text = "Shout a challenge", hint = "The guardian wakes, and comes to the cairn.",
    why = function(self) return not guardian_of(self) and "Nothing is left to hear it." end,
    run = function(self) temper.wake(guardian_of(self)) end,
  } },
}

common.handler "base:guardians_settle" {
  on = "start",
  run = function()
    storage.guardians.left = colony.count("base:guardian")
    if storage.guardians.left > 0 then colony.lock("recipe", "forgefire", "Slay both guardians first.") end
  end,
}

-- Every ten seconds, until the barrier above is crossed.
colony.handler "base:lair_is_sought" {
  on = "timer",
  run = function(self)
    if common.stage() < temper.layer_of(self) then return self:after(100, "base:lair_is_sought") end
    local bed, cairn = self.memory.bed, self.memory.cairn
    colony.reveal({ math.floor((bed[1] + cairn[1]) / 2), bed[2] }, 15)
    colony.alert("lair" .. self.id, {
      text = "A guardian's lair", hint = "It must die before the Forge can be lit. Read the cairn.", tone = "plain", ticks = 3 * time.minute, at = cairn,
    })
    colony.deed(sort_of[self.kind] .. "_found")
    colony.chronicle("A cairn warned them that " .. self.title .. " had its lair there.")
    pulse.note("discovery")
    temper.begin_to_fret(self)
  end,
}

local function settle(self)
  local cairn = self:nearby(24, "base:cairn")[1]
  self.memory.bed = self:tile()
  self.memory.cairn = (cairn or self):tile()
  if not cairn then return end -- it has been put in a sandbox
  cairn.memory.guardian = self
  self:after(10, "base:lair_is_sought")
end

local function mourn(self, event)
  if storage.guardians.left == 0 then return end
  local fate = temper.subject(self) .. " " .. event.cause .. "."
  local slayer = event.by and event.by.alive and event.by:is("settler") and event.by or nil
  colony.chronicle(fate, { weight = 2, who = slayer, at = event.tile })
  if event.by and event.by.alive and event.by.name ~= "" then event.by:remember("Slew " .. self.title .. ".", 2) end
  colony.deed(sort_of[self.kind] .. "_slain")
  storage.guardians.left = storage.guardians.left - 1
  if storage.guardians.left == 0 then colony.unlock("recipe", "forgefire") end
  pulse.calm(1)
  boons.offer(fate)
end

colony.handler "base:guardian_settles" { on = "timer", run = settle }

colony.component "base:guardian" {
  memory = { awake = false },
  actions = temper.actions,
  on_spawn = function(self) self:after(1, "base:guardian_settles") end, -- by when its cairn stands
  on_hurt = function(self)
    if self.alive and not self.memory.awake then temper.wake(self) end
  end,
  on_death = mourn,
  lines = temper.describe,
}

-- Declares another kind that a guardian can be.
function lair.form(sort, id, spec)
  spec.faction = temper.sleeping
  spec.components = { "base:guardian" }
  spec.tags = { "fearsome" }
  spec.boss = true
  spec.never_heals = true
  colony.creature(id)(spec)
  sort_of[id] = sort
end

local function site(layer, guardian, kind)
  local key = { { letter = "C", building = "base:cairn" }, { letter = "@", foe = kind, single = true }, unpack(guardian.key or {}) }
  return { group = "base:lairs", layer = layer, map = guardian.map, back = "base:lair_wall", key = key }
end

-- Declares a guardian: its `creature`, the elder one of the slate, the `map` and `key` of its lair, and its `goal`.
function lair.declare(id, guardian)
  lair.form(id, id, guardian.creature)
  lair.form(id, id .. "_elder", colony.declared("creature", id))
  colony.extend("creature", id .. "_elder", function(elder)
    elder.label = "elder " .. elder.label
    elder.glyph, elder.ascii = "  ╲╱  \n" .. elder.glyph, "  \\/  \n" .. elder.ascii -- horns
    elder.toughness = elder.toughness * 5 / 4
    elder.weapon.damage = math.floor(elder.weapon.damage * 1.3)
    elder.components = { "base:elder", "base:guardian" }
  end)

  common.feature(id .. "_lair") { sites = { site("granite", guardian, id), site("slate", guardian, id .. "_elder") } }

  local goal = guardian.goal
  goal.priority = 1
  goal.announces = goal.announces .. " " .. temper.must_die
  goal.after = id .. "_found"
  goal.deeds = { [id .. "_slain"] = 1 }
  common.goal(id .. "_hunt")(goal)
end

return lair
