return {
  about = "Mark a stockpile, and the golem fills it. Ada can build a second golem.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXX
    X......................X
    X......................X
    X##########H###########X
    X##########H...........X
    XXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {2, 2} }, { kind = "golem:golem", name = "Clod", at = {4, 2} } },
  items = {
    { kind = "stone", at = {20, 4}, count = 5 }, { kind = "coal", at = {16, 4}, count = 3 },
    { kind = "block", at = {8, 2}, count = 2 }, { kind = "golem:heart", at = {9, 2} },
  },
}
