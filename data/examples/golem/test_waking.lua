return {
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
  commands = { "build golem:statue 6,2" },
  ticks = 600,
  wait_for = function() return logged("A golem stirs") == 1 end,
  expect = function() assert(colony.count("golem:golem") == 2 and colony.count("golem:statue") == 0) end,
  stages = {
    {
      commands = { "work Ada haul off", "stockpile 5,2 6,2 stone" },
      ticks = 900,
      wait_for = function() return #colony.nearby({5, 2}, 1, "stone") > 0 end,
      expect = function()
        local first, second = unpack(colony.all("golem:golem"))
        assert(first.memory.fuel < 600 or second.memory.fuel < 600, "hauling burnt no fuel")
      end,
    },
  },
}
