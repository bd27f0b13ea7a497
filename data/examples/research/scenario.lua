return {
  about = "Order writing at the study, and work down to geology and the crusher.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X..............................X
    X..............................X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {2, 2} }, { kind = "dwarf", name = "Bor", at = {3, 2} } },
  buildings = { { kind = "research:study", at = {8, 2} } },
  items = { { kind = "wood", at = {4, 2}, count = 3 }, { kind = "stone", at = {5, 2}, count = 18 }, { kind = "gem", at = {6, 2} } },
}
