-- The world of an expedition: four layers, with a barrier between each two.

local sites, pedestals = require "sites", require "relics"
local classic = colony.declared("world", "mountain")

colony.tile "granite" {
  solid = true, material = "rock", tags = { "rock" }, about = "The rock of the iron layer. Leaves a stone.",
  glyph = "▒∙", ascii = "#.", color = "#c0a8a0", back = "#86706c",
  dig = { work = 32, yields = { stone = 1 } },
}

local topsoil, uplands, ironstone, caverns, roots = "dirt", "stone", "granite", "slate", "basalt"

colony.world "base:deep_mountain" {
  size = { 192, 160 },
  names = classic.names,

  layers = {
    { tile = topsoil, thickness = 4, share = 5 },
    { tile = uplands, thickness = 22, hollow = 6, cave = { 13, 5 } },
    { tile = ironstone, barrier = true, thickness = 20, share = 24, hollow = 12, cave = { 13, 6 }, tunnels = true },
    { tile = caverns, barrier = true, thickness = 22, share = 26, hollow = 26, cave = { 21, 8 }, grain = { 3, 5 } },
    { tile = roots, barrier = true, thickness = 16, hollow = 18, cave = { 19, 6 }, grain = { 5, 3 } },
  },
  floor = "bedrock",

  veins = {
    { tile = "copper_vein", layer = uplands, to = 85, count = 12, length = 9, in_view = true },
    { tile = "coal_vein", layer = uplands, from = 30, to = 85, count = 5, length = 10 },
    { tile = "coal_vein", layer = ironstone, to = 85, count = 13, length = 12 },
    { tile = "iron_vein", layer = ironstone, to = 85, count = 16, length = 11 },
    { tile = "coal_vein", layer = caverns, to = 85, count = 8, length = 12 },
    { tile = "iron_vein", layer = caverns, to = 85, count = 7, length = 10 },
    { tile = "gold_vein", layer = caverns, to = 85, count = 10, length = 7 },
    { tile = "gem_vein", layer = caverns, to = 85, count = 8, length = 2 },
    { tile = "gold_vein", layer = roots, to = 60, count = 3, length = 6 },
    { tile = "mithril_vein", layer = roots, from = 5, to = 80, count = 9, length = 6 },
  },

  patches = {
    { tile = "clay", layer = topsoil, count = 8, radius = 5 },
    { tile = "stone", layer = topsoil, count = 8, radius = 2 },
    { tile = "dirt", layer = uplands, count = 5, radius = 5 },
    { tile = "sand", layer = caverns, count = 5, radius = 5 },
    { tile = "gravel", layer = caverns, count = 4, radius = 4 },
    { tile = "obsidian", layer = roots, count = 7, radius = 4 },
  },

  pools = {
    { fluid = "water", layer = uplands, count = 2, depth = 3, bed = "gravel" },
    { fluid = "water", layer = ironstone, count = 3, depth = 3, bed = "gravel" },
    { fluid = "water", layer = caverns, count = 3, depth = 5, bed = "sand" },
    { fluid = "lava", layer = roots, count = 5, depth = 3, bed = "obsidian" },
  },

  key = sites.key,
  sites = {
    require("expedition.finale.hall").site(roots),
    sites.vault(uplands, 4, pedestals.lesser),
    sites.vault(ironstone, 4, pedestals.lesser),
    sites.vault(caverns, 6, pedestals.greater),
    sites.vault(roots, 7, pedestals.greater),
    { map = sites.wolf_den, layer = uplands, count = 1 },
    { map = sites.bat_roost, layer = uplands, count = 1 },
    { map = sites.goblin_camp, layer = ironstone, count = 1 },
    { map = sites.spider_nest, layer = ironstone, count = 1 },
    { map = sites.ruin, layer = caverns, count = 2, back = "old_masonry" },
    { map = sites.war_camp, layer = caverns, count = 1 },
    { map = sites.fire_pit, layer = roots, count = 1 },
  },

  surfaces = require "expedition.surfaces",
  plants = {
    { tile = "cave_fungus", chance = 18, underground = true },
    { tile = "glowcap", chance = 16, layer = caverns },
    { tile = "ember_crystal", chance = 12, layer = roots },
  },
  herds = {
    { kind = "deer", count = 2, beyond = 40, harmless = true },
    { kind = "boar", count = 1, beyond = 70 },
  },

  hearth = "hearth",
  founders = { dwarf = 6 },
  supplies = { meal = 20, ale = 18, wood = 24 },
}
