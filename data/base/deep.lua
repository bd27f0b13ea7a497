-- What is found below the topsoil: rock, plants, plunder and mithril.

local function rock(name, letter, about, work, tag)
  colony.tile(name) {
    letter = letter, solid = true, material = "rock", tags = { tag or "rock" }, about = about,
    dig = { work = work, yields = { stone = 1 } },
  }
end

rock("slate", "/", "The rock of the deep caverns. Leaves a stone.", 38)
rock("basalt", "&", "The hard rock of the roots. Leaves a stone.", 48)
rock("old_masonry", "R", "Laid by hands long gone. Leaves a stone.", 40, "built")

colony.tile "clay" {
  letter = ",", solid = true, material = "earth", tags = { "soil" },
  about = "Slower to dig than dirt, and leaves nothing.",
  dig = { work = 22 },
}

colony.tile "glowcap" {
  letter = "G", needs_floor = true, tags = { "plant" }, about = "Lights the deep caverns. Harvest it for mushrooms.",
  harvest = { work = 15, yields = { mushroom = 2 }, becomes = "glowcap_bud" },
}

colony.tile "glowcap_bud" {
  letter = "'", needs_floor = true, tags = { "plant", "slight" }, about = "It will grow back.",
  grows = { into = "glowcap", after = 6000 },
}

-- Plunder is a tile until it is harvested, so the colony does not count it as its own.

local function plunder(name, letter, yields, about)
  colony.tile(name) { letter = letter, needs_floor = true, about = about, harvest = { work = 25, yields = yields } }
end

plunder("ember_crystal", "Y", { coal = 2 }, "Grows near lava. Harvest it for coal.")
plunder("goblin_hoard", "h", { copper_bar = 2, iron_bar = 1 }, "Harvest it for stolen bars.")
plunder("old_chest", "U", { steel_bar = 1, gold_bar = 1, gem = 1 }, "Harvest it for steel, gold and a gem.")
plunder("scrap_heap", "S", { iron_bar = 3 }, "Harvest it for iron bars.")
plunder("tomb", "N", { gold_bar = 1, iron_bar = 1 }, "Harvest it for what was buried there.")
plunder("brazier", "Z", { coal = 1 }, "It has burned for an age. Harvest it for coal.")

colony.tile "web" { letter = "w", tags = { "slight" }, about = "Spiders are near. Look up." }

-- Mithril.

colony.tile "mithril_vein" {
  letter = "y", solid = true, material = "rock", tags = { "ore" }, about = "Mithril ore, for the finest gear.",
  dig = { work = 50, yields = { mithril_ore = 1 } },
}

colony.item "mithril_ore" {
  plural = "mithril ore", tags = { "ore" }, body = { material = "rubble" }, about = "Smelted with coal into mithril bars.",
}
colony.item "mithril_bar" { tags = { "bar" }, body = { material = "metal" }, about = "Forged into the finest gear." }
colony.recipe "mithril_bar" { workshop = "smelter", takes = { mithril_ore = 1, coal = 2 }, makes = { mithril_bar = 1 }, work = 200 }

-- Declares a piece of gear, and its recipe at the forge.
local function forged_gear(name, takes, spec)
  spec.tags = spec.tags or { "gear" }
  spec.stack = 10
  spec.body = { material = "metal" }
  colony.item(name)(spec)
  colony.recipe(name) { workshop = "forge", takes = takes, makes = { [name] = 1 }, work = 260 }
end

forged_gear("mithril_pick", { mithril_bar = 1, plank = 1 }, {
  about = "Digs five times as fast.", gear = { slot = "pick", worth = 4, work = { dig = 5 } },
})
forged_gear("mithril_spear", { mithril_bar = 2, plank = 1 }, {
  about = "A weapon that strikes over twice as hard as iron, and faster.", tags = { "gear", "spear" },
  gear = { slot = "weapon", worth = 5 }, weapon = { damage = 34, ticks = 7, reach = 2 },
})
forged_gear("mithril_armour", { mithril_bar = 3 }, {
  label = "suit of mithril armour", plural = "suits of mithril armour",
  about = "It stops seven tenths of each blow, and is so light that its wearer walks faster.",
  gear = { slot = 'body', worth = 4, mood = 6, move = { pace = 0.1 } }, armour = 70,
})

-- Only the haunted twist in world.lua places these.
colony.creature "wraith" {
  faction = "dead", fights = { "colony" }, toughness = 30, armour = 50, body = { material = "flesh" },
  about = "Drifts through the air, slowly enough to be outrun. Half of each blow passes through it.",
  move = { speed = 2.5, fly = true },
  weapon = { damage = 12, ticks = 16 },
  actions = { "fight", "hunt", "idle" },
}
