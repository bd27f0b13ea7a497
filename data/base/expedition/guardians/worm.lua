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

lair.declare("base:worm", {
  creature = {
    label = "great worm", toughness = 2000, armour = 30,
    about = "It bursts up under its prey. It keeps well away from the drip in its roof.",
    glyph = "▗▄▖▟◉▙\n▛ ▜▛▼▼", ascii = " _ /O\\\n/ \\/VV", color = "#f0b8c0", back = "#603040", light = 2,
    body = { material = "rock", sinks = true }, move = { speed = 3, rise = 2, gap = 1 },
    weapon = { damage = 24, ticks = 12, reach = 2 }, actions = { "base:erupt" },
    every = 10, on_tick = choke,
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
    announces = "A great worm guards this layer. Its roof drips.",
    spoilers = {
      "It cannot swim, and its hollow has one way out.",
      "Wall up its hole, wire a lever to its gate with {wire}, and pull. Or attack with nine in iron.",
    },
  },
})
