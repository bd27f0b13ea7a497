-- The world that a seed makes. Depths of veins are percentages of the way down.

colony.world "mountain" {
  size = { 256, 144 },
  names = {
    first = { "Amber", "Anvil", "Ash", "Bright", "Cinder", "Copper", "Deep", "Ember", "Flint", "Granite", "Iron", "Stone" },
    last = { "barrow", "delve", "gate", "hall", "haven", "hearth", "hold", "hollow", "home", "reach", "root", "vault" },
  },

  strata = {
    { tile = "dirt", thickness = 4 },
    { tile = "stone", thickness = 36, hollow = 12 },
    { tile = "stone", hollow = 26 },
  },
  floor = "bedrock",

  veins = {
    { tile = "copper_vein", from = 2, to = 22, count = 12, length = 9, in_view = true },
    { tile = "coal_vein", from = 8, to = 65, count = 22, length = 12 },
    { tile = "iron_vein", from = 12, to = 75, count = 22, length = 10 },
    { tile = "gold_vein", from = 40, to = 98, count = 12, length = 7 },
    { tile = "gem_vein", from = 45, to = 98, count = 10, length = 2 },
  },

  plants = {
    { tile = "tree", chance = 16, at_least = 6 },
    { tile = "berry_bush", chance = 6, at_least = 4 },
    { tile = "cave_fungus", chance = 10, underground = true },
  },

  hearth = "hearth",
  founders = { dwarf = 5 },
  supplies = { meal = 17, ale = 15, wood = 20 },
}
