-- One heap of gold, and three dwarves who each have a different best way to it.
return {
  about = "A plain dwarf, an agile one and one with a grapple race to the same gold.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X..........................X
    X..........................X
    X.........................$X
    X..............######H#####X
    X..............######H#####X
    X..............######H#####X
    X....................H.....X
    X....................H.....X
    XH#########....##########H#X
    XH#########....##########H#X
    XH#########~~~~##########H#X
    XH#######################H#X
    XH.......................H#X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = {
    { kind = "dwarf", name = "Plain", at = { 4, 8 } },
    { kind = "dwarf", name = "Agile", at = { 5, 8 }, traits = { "agile" } },
    { kind = "dwarf", name = "Hook", at = { 6, 8 }, gear = { "grapple" } },
  },
  items = { { kind = "gold_ore", at = { 25, 3 }, count = 5 } },
  buildings = { { kind = "hearth", at = { 3, 8 } } },
  commands = { "move Plain 25,3", "move Agile 25,3", "move Hook 25,3" },
}
