-- What the map is made of. Work is in ticks, ten to a second.

colony.material "earth" { friction = 1.2, density = 1.5 }
colony.material "rock" { friction = 0.9, density = 2.6 }
colony.material "ice" { friction = 0.01, density = 0.9 }
colony.material "timber" { friction = 0.7, density = 0.6, burns = true }
colony.material "rubble" { friction = 0.7, restitution = 0.15, density = 2.6 }
colony.material "metal" { friction = 0.5, restitution = 0.2, density = 7 }
colony.material "flesh" { friction = 1.1, density = 1 }
colony.material "water" { density = 1 }
colony.material "magma" { density = 2.4 }

colony.tile "air" { letter = ".", label = "open space" }

colony.tile "bedrock" {
  letter = "X", solid = true, material = "rock", tags = { "rock" },
  about = "Cannot be dug.",
}

colony.tile "stone" {
  letter = "#", solid = true, material = "rock", tags = { "rock" },
  about = "Leaves a stone when it is dug.",
  dig = { work = 30, yields = { stone = 1 } },
}

colony.tile "dirt" {
  letter = "%", solid = true, material = "earth", tags = { "soil" },
  about = "Quick to dig, and leaves nothing.",
  dig = { work = 15 },
}

colony.tile "ice" {
  letter = "_", solid = true, material = "ice", tags = { "rock" },
  about = "Whatever is thrown onto it slides a long way.",
  dig = { work = 15 },
}

local function vein(name, letter, ore, work, about)
  colony.tile(name) {
    letter = letter, solid = true, material = "rock", tags = { "ore" }, about = about,
    dig = { work = work, yields = { [ore] = 1 } },
  }
end

vein("copper_vein", "c", "copper_ore", 30, "Copper ore, for the first tools.")
vein("coal_vein", "k", "coal", 25, "Coal, to smelt iron and steel.")
vein("iron_vein", "i", "iron_ore", 35, "Iron ore, for good tools and grapples.")
vein("gold_vein", "$", "gold_ore", 35, "Gold ore, for fine things.")
vein("gem_vein", "g", "gem", 45, "Gems, which some long for.")

colony.tile "sand" {
  letter = ":", solid = true, falls = true, material = "earth", tags = { "soil" },
  about = "Falls unless rock, or something built, is under it.",
  dig = { work = 8 },
}

colony.tile "gravel" {
  letter = ";", solid = true, falls = true, material = "earth", tags = { "rock" },
  about = "Falls as sand does, and leaves nothing.",
  dig = { work = 15 },
}

colony.tile "obsidian" {
  letter = "O", solid = true, material = "rock", tags = { "rock" },
  about = "Forms where water meets lava. Hard to dig.",
  dig = { work = 45, yields = { stone = 1 } },
}

-- Fluids lie in open tiles. Damage is per second, and 100 kills a dwarf.

colony.tile "water" {
  letter = "~", material = "water",
  about = "Waded when shallow, and drowns when deep. It finds its level, and doors hold it back.",
  fluid = { every = 2, pressure = true, damage = 3, sign = "damp", warning = "is drowning", death = "drowned" },
}

colony.tile "lava" {
  letter = "^", material = "magma",
  about = "Flows slowly, and burns at any depth.",
  fluid = {
    every = 10, hot = true, damage = 25, sign = "hot", warning = "is burning", death = "burned to death",
    meets = { fluid = "water", into = "obsidian" },
  },
}

-- Built tiles. `remove` gives back what they cost.

colony.tile "ladder" {
  letter = "H", ladder = true, material = "timber", tags = { "built" },
  about = "Climbed up and down. Items fall through it.",
  build = { work = 15, cost = { wood = 1 } },
}

colony.tile "platform" {
  letter = "=", platform = true, material = "timber", tags = { "built" },
  about = "A floor that can be jumped up and dropped down through.",
  build = { work = 15, cost = { wood = 1 } },
}

colony.tile "rope" {
  letter = "-", rope = true, material = "timber", tags = { "built" },
  about = "Climbers hang from it, and move along it.",
  build = { work = 10, cost = { wood = 1 } },
}

colony.tile "door" {
  letter = "+", door = true, material = "timber", tags = { "built" },
  about = "Open to the colony, solid to everyone else.",
  build = { work = 25, cost = { wood = 1 } },
}

colony.tile "wall" {
  letter = "W", solid = true, material = "rock", tags = { "built" },
  about = "Solid. It closes a room or fills a gap.",
  build = { work = 25, cost = { stone = 1 } },
  dig = { work = 30, yields = { stone = 1 } },
}

-- Plants. Each is picked, and grows back. One with the tag "slight" can be built over.

local function plant(spec)
  colony.tile(spec.name) {
    letter = spec.letter, needs_floor = true, tags = spec.tags, about = spec.about,
    harvest = { work = spec.work, yields = spec.yields, becomes = spec.young },
  }
  colony.tile(spec.young) {
    letter = spec.young_letter, needs_floor = true, tags = { "plant", "slight" },
    about = "It will grow back.",
    grows = { into = spec.name, after = spec.after },
  }
end

plant {
  name = "tree", letter = "T", young = "sapling", young_letter = "t", tags = { "plant", "tree" },
  work = 40, yields = { wood = 4 }, after = 9000, about = "Harvest it for wood, or type :keep wood 40.",
}
plant {
  name = "berry_bush", letter = "B", young = "bare_bush", young_letter = "b", tags = { "plant" },
  work = 15, yields = { berries = 3 }, after = 4500, about = "Harvest it for berries.",
}
plant {
  name = "cave_fungus", letter = "F", young = "fungus_bud", young_letter = "f", tags = { "plant" },
  work = 30, yields = { wood = 2 }, after = 9000, about = "Its stalk is as good as wood.",
}

colony.tile "farm" {
  letter = "m", label = "mushroom farm", needs_floor = true, tags = { "plant", "built" },
  about = "Grows mushrooms, which are picked unasked.",
  build = { work = 20 },
  grows = { into = "ripe_farm", after = 3000 },
}

colony.tile "ripe_farm" {
  letter = "M", label = "ripe mushrooms", needs_floor = true, tags = { "plant", "built" },
  about = "Picked unasked, unless the colony has plenty.",
  crop = true,
  harvest = { work = 20, yields = { mushroom = 2 }, becomes = "farm" },
}
