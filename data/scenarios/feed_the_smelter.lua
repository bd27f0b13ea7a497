local items = { { kind = "stone", at = { 9, 9 }, count = 6 }, { kind = "wood", at = { 10, 9 }, count = 10 } }
for x = 15, 18 do
  table.insert(items, { kind = "iron_ore", at = { x, 2 }, count = 5 })
  table.insert(items, { kind = "coal", at = { x, 16 }, count = 5 })
end

return {
  about = "A puzzle. The ore is at the top, the coal at the bottom, and the only ladder is far from both.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXX
    X........................X
    X........................X
    XHXXXXXXXXXXXXXXXXXX.XXXXX
    XHXXXXXXXXXXXXXXXXXX.XXXXX
    XHXXXXXXXXXXXXXXXXXX.XXXXX
    XHXXXXXXXXXXXXXXXXXX.XXXXX
    XHXXXXXXXXXXXXXXXXXX.XXXXX
    XH.......................X
    XH.......................X
    XHXXXXXXXXXXXXXXXXXXXX.XXX
    XHXXXXXXXXXXXXXXXXXXXX.XXX
    XHXXXXXXXXXXXXXXXXXXXX.XXX
    XHXXXXXXXXXXXXXXXXXXXX.XXX
    XHXXXXXXXXXXXXXXXXXXXX.XXX
    XH.......................X
    XH.......................X
    XXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = { 12, 9 } }, { kind = "dwarf", name = "Bor", at = { 13, 9 } } },
  items = items,
  buildings = { { kind = "smelter", at = { 16, 9 } } },
  goals = {
    {
      id = "chute", text = "Get the ore down without the ladder", needs = { built_chute = 1 },
      hint = "It is a long walk, but a short drop. Press {build} to build.",
      spoilers = {
        "A chute takes goods straight down an open shaft.",
        "Press {build} and choose Chute. Put its first corner just over the upper shaft, and its second on the smelter's floor.",
      },
    },
    {
      id = "hoist", text = "Get the coal up without the ladder", needs = { built_hoist = 1 },
      hint = "Coal will not fall upward.",
      spoilers = {
        "A hoist takes goods straight up an open shaft.",
        "Press {build} and choose Hoist. Put its first corner on the floor under the lower shaft, and its second just over that shaft.",
      },
    },
    {
      text = "Smelt ten iron bars", needs = { made_iron_bar = 10, built_chute = 1, built_hoist = 1 },
      hint = "Press {workshops} and order them. Haulers use a short cut unasked.",
      wins = "The smelter is fed, and hardly anyone has climbed a ladder.",
    },
  },
}
