-- The worm, which drowns. It lies in a hollow under a cistern, and has one narrow way out.

local blows, lair = require "expedition.blows", require "expedition.guardians.lair"

blows.declare("base:erupt", {
  doing = "diving into the ground", warns = "The worm dives, and the ground heaves!",
  every = 60, damage = 30, knock = 3,
  aim = function(_, foe) return blows.around(foe:tile(), 1) end,
  after = function(self, area) self:teleport(area.left + 1, area.bottom) end,
})

local function choke(self)
  local fluid = colony.fluid_at(self)
  if fluid and fluid.id == "water" and fluid.eighths >= 7 then self:hurt(200, "drowned", nil, "fluid") end
end

local function is_in_hollow(self, gate)
  local x, y = unpack(self:tile())
  local gate_x, gate_y = unpack(gate:tile())
  return y - gate_y >= 2 and y - gate_y <= 3 and math.abs(x - gate_x) <= 5
end

-- The cistern can be let out only once.
local function warn_of_waste(self)
  local bed = self.memory.bed
  local gate = bed and self.memory.awake and colony.nearby(bed, 4, "gate")[1]
  if not gate or not gate:wired() or is_in_hollow(self, gate) then return end
  local x, y = unpack(gate:tile())
  if not colony.fluid_at(x, y - 1) then return end
  colony.alert("cistern" .. self.id, {
    text = "The worm is out", hint = "Its cistern does not refill. Keep the gate shut until it is back in its hollow.", ticks = 15, at = gate,
  })
end

local function each_second(self)
  warn_of_waste(self)
  choke(self)
end

lair.declare("base:worm", {
  creature = {
    label = "great worm", toughness = 2000, armour = 30,
    about = "It bursts up under its prey. It keeps well away from the drip in its roof.",
    glyph = "▗▄▖▟◉▙\n▛ ▜▛▼▼", ascii = " _ /O\\\n/ \\/VV", color = "#f0b8c0", back = "#603040", light = 2,
    body = { material = "rock", sinks = true }, move = { speed = 3, rise = 2, gap = 1 },
    weapon = { damage = 24, ticks = 12, reach = 2 }, actions = { "base:erupt" },
    every = 10, on_tick = each_second,
  },
  key = { { letter = "G", building = "gate" } },
  map = [[
    ??????????XXXXXXXXXXXX
    ??????????X~~~~~~~~~~X
    ??????????X~~~~~~~~~~X
    RRRRRRRRXXX~~~~~~~~~~X
    R.......XXXXXXGXXXXXXX
    +.C.................XX
    RRRRRRRRXXXX........XX
    ???????????XX....@.UXX
    ???????????XXXXXXXXXXX
  ]],
  goal = {
    text = "Slay the great worm", hint = "It is a match for nine in iron. Why did someone build a cistern over its bed?",
    announces = "A great worm guards this layer. Its roof drips, with water for one flood.",
    spoilers = {
      "It cannot swim, and its hollow has one way out.",
      "Wall up its hole, wire a lever to its gate with {wire}, and pull while it sleeps. Or use nine in iron.",
    },
  },
})
