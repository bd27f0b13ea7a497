return {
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
  ticks = 5000,
  wait_for = function() return colony.count("pet:kit") == 1 end,
  expect = function()
    local kit = colony.all("pet:kit")[1]
    assert(kit.name == "Sorrel" and kit.faction == "colony" and colony.stock("berries") == 14)
  end,
  stages = {
    {
      ticks = 3100,
      wait_for = function() return colony.entity("Sorrel").kind == "pet:fox" end,
      expect = function() assert(colony.entity("Sorrel").faction == "colony") end,
    },
    {
      ticks = 15000,
      expect = function() assert(colony.count("pet:vulpine") == 6 and colony.stock("berries") == 8, "the herd is not six") end,
    },
  },
}
