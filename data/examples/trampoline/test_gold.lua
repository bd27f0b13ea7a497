return {
  map = [[
    XXXXXXXXXXXXXXXXXXXXXX
    X....................X
    X....................X
    X.................$$$X
    X..........######.###X
    X..........######.###X
    X..........######....X
    X..........#########.X
    X..........#########.X
    X....................X
    X########u###########X
    XXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {2, 9} } },
  commands = { "set stone 9,10", "dig 18,3" },
  ticks = 60,
  expect = function(report) assert(report.orders[1].blocked == "unreachable") end,
  stages = {
    {
      commands = { "set trampoline:trampoline 9,10" },
      ticks = 400,
      wait_for = function() return colony.count("gold_ore") == 1 end,
      expect = function() assert(colony.entity("Ada"):health() == 100) end,
    },
  },
}
