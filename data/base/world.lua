-- The world that a seed makes. Depths of veins are percentages of the way down. Other
-- counts are for a world of the usual size.

local sites, pedestals = require "sites", require "relics"

local topsoil, stone, caverns, roots = "dirt", "stone", "slate", "basalt"

colony.world "mountain" {
  size = { 256, 144 },
  names = {
    first = { "Amber", "Anvil", "Ash", "Bright", "Cinder", "Copper", "Deep", "Ember", "Flint", "Granite", "Iron", "Stone" },
    last = { "barrow", "delve", "gate", "hall", "haven", "hearth", "hold", "hollow", "home", "reach", "root", "vault" },
  },

  layers = {
    { tile = topsoil, thickness = 4, share = 11 },
    { tile = stone, thickness = 14, share = 30, hollow = 10, cave = { 13, 6 }, tunnels = true },
    { tile = caverns, share = 32, hollow = 34, cave = { 21, 10 }, grain = { 3, 6 }, chasms = 4 },
    { tile = roots, hollow = 24, cave = { 19, 7 }, grain = { 5, 3 } },
  },
  floor = "bedrock",

  veins = {
    { tile = "copper_vein", from = 2, to = 22, count = 12, length = 9, in_view = true },
    { tile = "coal_vein", from = 8, to = 65, count = 22, length = 12 },
    { tile = "iron_vein", from = 12, to = 70, count = 22, length = 10 },
    { tile = "gold_vein", from = 42, to = 85, count = 12, length = 7 },
    { tile = "gem_vein", from = 45, to = 90, count = 10, length = 2 },
    { tile = "mithril_vein", from = 77, to = 98, count = 8, length = 6 },
  },

  patches = {
    { tile = "clay", layer = topsoil, count = 12, radius = 6 },
    { tile = "stone", layer = topsoil, count = 10, radius = 2 },
    { tile = "dirt", layer = stone, count = 6, radius = 5 },
    { tile = "sand", layer = caverns, count = 12, radius = 7 },
    { tile = "gravel", layer = caverns, count = 10, radius = 5 },
    { tile = "obsidian", layer = roots, count = 12, radius = 5 },
  },

  pools = {
    { fluid = "water", layer = stone, count = 6, depth = 3, bed = "gravel" },
    { fluid = "water", layer = caverns, count = 5, depth = 6, bed = "sand" },
    { fluid = "lava", layer = roots, count = 10, depth = 4, bed = "obsidian" },
  },

  key = sites.key,
  sites = {
    { map = sites.forge_hall, layer = roots, goal = true, back = "old_masonry" },
    -- An agile dwarf can sprint over a gap of four. The wider ones take a grapple.
    sites.vault(topsoil, 4, pedestals.lesser),
    sites.vault(stone, 4, pedestals.lesser),
    sites.vault(caverns, 6, pedestals.greater),
    sites.vault(roots, 7, pedestals.greater),
    { map = sites.wolf_den, layer = topsoil, count = 1 },
    { map = sites.goblin_camp, layer = stone, count = 2 },
    { map = sites.bat_roost, layer = stone, count = 2 },
    { map = sites.spider_nest, layer = stone, count = 2 },
    { map = sites.ruin, layer = caverns, count = 4, back = "old_masonry" },
    { map = sites.war_camp, layer = caverns, count = 2 },
    { map = sites.troll_cave, layer = caverns, count = 1 },
    { map = sites.spider_nest, layer = caverns, count = 1 },
    { map = sites.fire_pit, layer = roots, count = 2 },
    { map = sites.giant_lair, layer = roots, count = 1 },
  },

  plants = {
    { tile = "tree", chance = 16, least = 6 },
    { tile = "berry_bush", chance = 6, least = 4 },
    { tile = "cave_fungus", chance = 18, underground = true },
    { tile = "glowcap", chance = 16, layer = caverns },
    { tile = "ember_crystal", chance = 12, layer = roots },
  },

  herds = {
    { kind = "deer", count = 2, beyond = 50, harmless = true },
    { kind = "deer", count = 2, beyond = 60, harmless = true },
    { kind = "boar", count = 1, beyond = 90 },
  },

  twists = {
    {
      text = "This mountain is flooded: lakes fill its caves, and fungus thrives. Heed damp rock.",
      pools = {
        { fluid = "water", layer = stone, count = 22, depth = 7, bed = "gravel" },
        { fluid = "water", layer = caverns, count = 12, depth = 12, bed = "sand" },
      },
      plants = { { tile = "glowcap", chance = 25, layer = stone } },
    },
    {
      text = "This mountain is ironless, but for its depths. Salvage scrap from the old mines in the stone.",
      without = { "iron_vein" },
      veins = {
        { tile = "copper_vein", from = 15, to = 50, count = 14, length = 10 },
        { tile = "iron_vein", from = 68, to = 95, count = 8, length = 9 },
      },
      sites = { { map = sites.old_mine, layer = stone, count = 6, back = "old_masonry" } },
    },
    {
      text = "This mountain is haunted: wraiths guard crypts full of gold and iron.",
      sites = {
        { map = sites.crypt, layer = stone, count = 3, back = "old_masonry" },
        { map = sites.crypt, layer = caverns, count = 2, back = "old_masonry" },
      },
    },
  },

  hearth = "hearth",
  founders = { dwarf = 5 },
  supplies = { meal = 17, ale = 15, wood = 20 },
}
