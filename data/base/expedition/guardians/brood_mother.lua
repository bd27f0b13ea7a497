-- The brood mother, whose ceiling can be dropped. One prop holds it, and stands on gravel, which runs out if it is dug under.

local blows, lair = require "expedition.blows", require "expedition.guardians.lair"
local temper = require "expedition.guardians.temper"

local most_young = 4

-- They creep back under her when she sleeps.
local function creep_home(self)
  local mother = self.memory.mother
  if mother and mother.alive and not mother.memory.awake then self:despawn() end
end

-- As the first kind of its faction, it also says whom a guardian fights once it is awake.
colony.creature "base:broodling" {
  faction = temper.roused, fights = { "colony" }, toughness = 30, body = { material = "flesh" },
  about = "One of the brood mother's young. Quick, and weak.",
  glyph = "x", ascii = "y", color = "#d8a8f0",
  move = { speed = 5 }, weapon = { damage = 6, ticks = 10 },
  actions = { "base:savage", "hunt", "idle" },
  every = 20, on_tick = creep_home,
}

local function hatch(tile, count, mother)
  for _ = 1, math.min(count, most_young - colony.count("base:broodling")) do
    local young = colony.spawn("base:broodling", tile)
    if young then young.memory.mother = mother end
  end
end

blows.declare("base:spit", {
  doing = "rearing to spit", warns = "The brood mother rears to spit!",
  every = 60, damage = 20,
  aim = function(_, foe) return blows.around(foe:tile(), 2) end,
  after = function(self) hatch(self:tile(), 2, self) end,
})

lair.declare("base:brood_mother", {
  creature = {
    label = "brood mother", toughness = 1900, armour = 45,
    about = "She spits venom, and hatches young. She never brushes against the prop.",
    glyph = "╱▟██▙╲\n╱╱°°╲╲", ascii = "/(##)\\\n//oo\\\\", color = "#d8a8f0", back = "#382048", light = 2,
    body = { material = "rock" }, move = { speed = 3, height = 2 },
    weapon = { damage = 20, ticks = 12, reach = 2 }, actions = { "base:spit" },
    on_death = function(self, event) hatch(event.tile, self:is("base:elder") and 4 or 2) end,
  },
  key = { { letter = "s", one_of = { "shale" } }, { letter = "|", one_of = { "prop" } } },
  map = [[
    ??????????XXXXXXXXXXXXXXX
    ??????????XsssssssssssssX
    ??????????Xww....|....wwX
    ??????????Xw.....|.....wX
    ??????????X......|......X
    RRRRRRRRXXX......|......X
    R................|......X
    +.C..............|.@..U.X
    RRRRRRRRXXXXXXXXX;XXXXXXX
    ????RRRRRRRRRRRRRRR??????
    ????RRRRRRRRRRRRRRR??????
  ]],
  goal = {
    text = "Slay the brood mother", hint = "She is a match for nine in iron. Her roof creaks, and she spins no web on its prop.",
    announces = "A brood mother guards this layer. Something creaks in her lair.",
    spoilers = {
      "One prop holds her roof, and gravel runs out when it is dug under.",
      "Tunnel with {dig} under the gravel that her prop stands on. Or attack with nine in iron.",
    },
  },
})
