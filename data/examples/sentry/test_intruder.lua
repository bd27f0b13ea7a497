return {
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X............................X
    X............................X
    X############################X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  home = {8, 2},
  buildings = { { kind = "sentry:kennel", at = {8, 2} } },
  ticks = 50,
  expect = function() assert(colony.all("sentry:hound")[1].memory.state == "patrol") end,
  stages = {
    {
      commands = { "spawn goblin 16,2" },
      ticks = 100,
      wait_for = function() return logged("bays at an intruder") == 1 end,
      expect = function() assert(colony.all("sentry:hound")[1].memory.state == "chase") end,
    },
  },
}
