-- What caravans buy and sell. Prices are in marks, and a stone fetches one.
local wares = {}

-- Each row is an item, its price and the most that is traded. `from` is the stage at which it is first brought.
local bought = {
  { "stone", 1, 60 }, { "block", 3, 10 }, { "copper_ore", 2, 15 },
  { "gold_ore", 8, 10, from = 1 }, { "gold_bar", 18, 5, from = 1 }, { "gem", 16, 6, from = 1 },
}

local staples = { { "wood", 2, 15 }, { "meal", 4, 8 } }

-- A caravan pays half as much again for what it `craves`. The first thing that it sells is what is left if it is killed.
wares.caravans = {
  {
    greeting = "Timber merchants, from the lowlands, where there is nothing to build with but trees. They pay well for stone.",
    craves = "stone",
    sells = { { "plank", 2, 20 }, { "wood", 2, 40 }, { "coal", 4, 12 }, { "axe", 12, 1 }, { "winch", 36, 1 }, { "crossbow", 30, 2, from = 1 } },
  },
  {
    greeting = "Ironmongers, whom you heard some time before you saw them. They pay well for copper ore.",
    craves = "copper_ore",
    sells = {
      { "iron_bar", 14, 5 }, { "coal", 4, 15 }, { "pick", 22, 2 }, { "spear", 22, 2 }, { "grapple", 40, 1 },
      { "armour", 40, 2, from = 1 }, { "steel_bar", 30, 4, from = 2 },
    },
  },
  {
    greeting = "Victuallers, who are their own best advertisement. They pay well for gold ore.",
    craves = "gold_ore",
    sells = { { "pie", 4, 12 }, { "meal", 3, 24 }, { "ale", 2, 24 }, { "wine", 4, 10 }, { "boots", 18, 2 }, { "feast", 8, 6, from = 1 } },
  },
  {
    greeting = "Salvagers, with the effects of other expeditions. Most of it has been used only once. They pay well for gems.",
    craves = "gem",
    sells = {
      { "mail", 16, 2 }, { "grapple", 32, 1 }, { "winch", 30, 2 }, { "iron_bar", 16, 3 }, { "feather_cloak", 60, 1, from = 1 },
      { "steel_spear", 44, 2, from = 1 }, { "steel_armour", 70, 2, from = 2 }, { "mithril_bar", 80, 2, from = 3 },
    },
  },
}

-- Returns the rows of a caravan's trade at a stage, with what it sells dearer by a factor.
function wares.list(caravan, stage, markup)
  local list, on_sale = {}, {}
  for _, row in ipairs(bought) do
    local item, price, most = unpack(row)
    local craved = item == caravan.craves
    if stage >= (row.from or 0) or craved or colony.stock(item) > 0 then
      list[#list + 1] = { cost = { [item] = 1 }, price = -math.ceil(craved and 1.5 * price or price), most = most }
    end
  end
  for _, rows in ipairs { caravan.sells, staples } do
    for _, row in ipairs(rows) do
      local item, price, most = unpack(row)
      if stage >= (row.from or 0) and not on_sale[item] then
        on_sale[item] = true
        list[#list + 1] = { gives = { [item] = 1 }, price = math.ceil(price * markup), most = most }
      end
    end
  end
  return list
end

return wares
