return {
  about = "Two foxes come for the berries, and Ada tames them. Then spawn a goblin, or wait for a kit.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X..............................X
    X..............................X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = {
    { kind = "dwarf", name = "Ada", at = {2, 2} }, { kind = "pet:fox", at = {12, 2} }, { kind = "pet:fox", at = {14, 2} },
  },
  items = { { kind = "berries", at = {4, 2}, count = 20 } },
}
