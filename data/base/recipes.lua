-- What workshops make. An order for one of these also orders its ingredients.

-- Each entry starts with the item that is made, and how many.
local function recipes(workshop, list)
  for _, r in ipairs(list) do
    colony.recipe(r.name or r[1]) { workshop = workshop, makes = { [r[1]] = r[2] }, takes = r.from, work = r.work }
  end
end

recipes("kitchen", {
  { "meal", 2, from = { mushroom = 2 }, work = 60 },
  { "pie", 2, from = { berries = 3, mushroom = 1 }, work = 80 },
  { "feast", 2, from = { mushroom = 2, berries = 2, ale = 1 }, work = 140 },
})

recipes("brewery", {
  { "ale", 3, from = { mushroom = 2 }, work = 80 },
  { "wine", 3, from = { berries = 3 }, work = 100 },
})

recipes("carpenter", {
  { "plank", 2, from = { wood = 1 }, work = 50 },
  { "mallet", 1, from = { plank = 1, wood = 1 }, work = 80 },
  { "club", 1, from = { wood = 2 }, work = 60 },
  { "clogs", 1, from = { plank = 2 }, work = 80 },
})

recipes("mason", {
  { "block", 1, from = { stone = 2 }, work = 70 },
})

recipes("smelter", {
  { "copper_bar", 1, from = { copper_ore = 1, wood = 1 }, work = 80 },
  { "iron_bar", 1, from = { iron_ore = 1, coal = 1 }, work = 100 },
  { "steel_bar", 1, from = { iron_bar = 1, coal = 2 }, work = 160 },
  { "gold_bar", 1, from = { gold_ore = 1, coal = 1 }, work = 100 },
  { "coal", 1, from = { wood = 3 }, work = 120, name = "charcoal" },
})

recipes("forge", {
  { "copper_pick", 1, from = { copper_bar = 1, wood = 1 }, work = 100 },
  { "axe", 1, from = { copper_bar = 1, wood = 1 }, work = 100 },
  { "pick", 1, from = { iron_bar = 1, wood = 1 }, work = 120 },
  { "hammer", 1, from = { iron_bar = 1, wood = 1 }, work = 120 },
  { "spear", 1, from = { iron_bar = 1, wood = 1 }, work = 120 },
  { "grapple", 1, from = { iron_bar = 2, wood = 1 }, work = 160 },
  { "armour", 1, from = { iron_bar = 2, wood = 1 }, work = 200 },
  { "winch", 1, from = { iron_bar = 2, plank = 1 }, work = 160 },
  { "boots", 1, from = { copper_bar = 2, plank = 1 }, work = 140 },
  { "maul", 1, from = { copper_bar = 2, wood = 1 }, work = 120 },
  { "mail", 1, from = { copper_bar = 3 }, work = 160 },
  { "crossbow", 1, from = { iron_bar = 1, plank = 2 }, work = 180 },
  { "steel_spear", 1, from = { steel_bar = 1, plank = 1 }, work = 180 },
  { "steel_armour", 1, from = { steel_bar = 2 }, work = 240 },
  { "steel_pick", 1, from = { steel_bar = 1, plank = 1 }, work = 180 },
  { "ring", 1, from = { gold_bar = 1, gem = 1 }, work = 160 },
})
