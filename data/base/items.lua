-- What can be carried. A tag names a group of items in a stockpile's filter or a
-- keep order.

local function goods(name, material, tags, plural, about)
  colony.item(name) { plural = plural, tags = tags, about = about, body = { material = material } }
end

goods("wood", "timber", { "material" }, "wood", "For ladders, platforms, furniture and hafts.")
goods("stone", "rubble", { "material", "base:waste" }, "stone", "For walls and workshops. In a stockpile for everything, it gives way to other goods.")
goods("plank", "timber", { "material" }, "planks", "Sawn wood, for fine furniture and lifts.")
goods("block", "rubble", { "material" }, "blocks", "Dressed stone, for statues and hearths.")
goods("coal", "rubble", { "ore" }, "coal", "Fuel for the smelter.")
goods("copper_ore", "rubble", { "ore" }, "copper ore", "Smelted into copper bars.")
goods("iron_ore", "rubble", { "ore" }, "iron ore", "Smelted with coal into iron bars.")
goods("gold_ore", "rubble", { "ore" }, "gold ore", "Smelted with coal into gold bars.")
goods("copper_bar", "metal", { "bar" }, "copper bars", "Forged into the first tools.")
goods("iron_bar", "metal", { "bar" }, "iron bars", "Forged into tools, spears and grapples.")
goods("steel_bar", "metal", { "bar" }, "steel bars", "Forged into the best tools.")
goods("gold_bar", "metal", { "bar" }, "gold bars", "For rings and golden statues.")
goods("winch", "metal", { "material" }, "winches", "The works of a lift.")

-- Food and drink. Dwarves prefer food with the tag "dish".

local function consumable(name, tags, plural, relieves, thought, about)
  colony.item(name) {
    plural = plural, tags = tags, relieves = relieves, thought = thought, about = about,
    body = { material = "timber" },
  }
end

consumable("mushroom", { "food", "crop" }, "mushrooms", { hunger = 25 }, "ate_raw", "Cooked or brewed. Raw, it is a poor meal.")
consumable("berries", { "food", "crop" }, "berries", { hunger = 20, thirst = 10 }, nil, "Eaten as they are, or made into pie and wine.")
consumable("meal", { "food", "dish" }, "meals", { hunger = 60 }, "ate_well", "A filling dish.")
consumable("pie", { "food", "dish" }, "pies", { hunger = 60 }, "ate_pie", "A dish that lifts the mood.")
consumable("feast", { "food", "dish" }, "feasts", { hunger = 90, thirst = 40 }, "feasted", "A dish to remember.")
consumable("ale", { "drink" }, "ale", { thirst = 65 }, "drank_ale", "The daily drink.")
consumable("wine", { "drink" }, "wine", { thirst = 65 }, "drank_wine", "A drink that lifts the mood.")

-- Gear. Dwarves fetch whatever is worth more than they have in its slot.

-- The slot 'body' is in single quotes, so that it stays when the item of that id yields to a mod's.

-- With a unit such as "pair", the label is "pair of boots".
local function gear(name, unit, about, spec, arms)
  local words = name:gsub("_", " ")
  arms = arms or {}
  colony.item(name) {
    label = unit and unit .. " of " .. words, plural = unit and unit .. "s of " .. words,
    tags = { "gear", arms.tag }, stack = 10, about = about, gear = spec, body = { material = "metal" },
    weapon = arms.weapon, armour = arms.armour,
  }
end

gear("copper_pick", nil, "Digs half as fast again.", { slot = "pick", worth = 1, work = { dig = 1.5 } })
gear("pick", nil, "Digs twice as fast.", { slot = "pick", worth = 2, work = { dig = 2 } })
gear("steel_pick", nil, "Digs three times as fast.", { slot = "pick", worth = 3, work = { dig = 3 } })
gear("axe", nil, "Harvests twice as fast.", { slot = "axe", worth = 1, work = { harvest = 2 } })
gear("mallet", nil, "Builds half as fast again.", { slot = "hammer", worth = 1, work = { build = 1.5, remove = 1.5 } })
gear("hammer", nil, "Builds twice as fast, and speeds crafts.", { slot = "hammer", worth = 2, work = { build = 2, remove = 2, craft = 1.4 } })
gear("club", nil, "The first weapon. Whoever has one stands and fights.", { slot = "weapon", worth = 1 },
  { weapon = { damage = 11, ticks = 9 } })
gear("spear", nil, "A weapon that strikes from two tiles, and lunges through foes in a row.", { slot = "weapon", worth = 3 },
  { weapon = { damage = 15, ticks = 8, reach = 2 } })
gear("maul", nil, "A weapon that knocks foes back, and into pits.", { slot = "weapon", worth = 2 },
  { weapon = { damage = 16, ticks = 12, knock = 4 } })
gear("crossbow", nil, "A weapon that shoots from ten tiles, and brings down fliers.", { slot = "weapon", worth = 3 },
  { weapon = { damage = 20, ticks = 22, reach = 10, missile = "quarrel" } })
gear("steel_spear", nil, "A weapon like the spear, but half as strong again.", { slot = "weapon", worth = 4 },
  { weapon = { damage = 23, ticks = 8, reach = 2 }, tag = "spear" })
gear("mail", "shirt", "Copper rings. It stops a fifth of each blow.", { slot = 'body', worth = 1 }, { armour = 20 })
gear("armour", "suit", "Iron plates. It stops two fifths of each blow, and slows its wearer a little.",
  { slot = 'body', worth = 2, mood = 3, move = { pace = -0.05 } }, { armour = 40 })
gear("steel_armour", "suit", "It stops over half of each blow.", { slot = 'body', worth = 3, mood = 3 }, { armour = 55 })
gear("grapple", nil, "Hooks a ledge up to 8 tiles off.", { slot = "line", worth = 1, move = { grapple = 8 } })
gear("clogs", "pair", "Its wearer walks a tenth faster.", { slot = "feet", worth = 1, move = { pace = 0.1 } })
gear("boots", "pair", "Its wearer walks a quarter faster, and can drop two tiles farther.",
  { slot = "feet", worth = 2, move = { pace = 0.25, fall = 2 } })
gear("ring", nil, "Its wearer is happier.", { slot = "finger", worth = 1, mood = 8 })

-- A gem has no worth as gear, so only a dwarf who wishes for one takes it.
colony.item "gem" {
  tags = { "ore" }, about = "Set in rings, or kept as a treasure.",
  gear = { slot = "keepsake", worth = 0, mood = 4 }, body = { material = "rubble" },
}

colony.tally "food" { counts = "food", alert = "Food is running out. Harvest berries, or build mushroom farms." }
colony.tally "drink" { counts = "drink", alert = "Drink is running out. Have a brewery keep ale in stock." }
colony.tally "wood" { counts = "wood" }
colony.tally "stone" { counts = "stone" }
