return {
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X..............................X
    X..............................X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {2, 2} }, { kind = "dwarf", name = "Bor", at = {3, 2} } },
  buildings = { { kind = "research:study", at = {8, 2} } },
  items = { { kind = "wood", at = {4, 2}, count = 3 }, { kind = "stone", at = {5, 2}, count = 18 }, { kind = "gem", at = {6, 2} } },
  commands = { "craft writing 1" },
  ticks = 600,
  wait_for = function() return logged("learnt writing") == 1 end,
  expect = function()
    assert(colony.locked("recipe", "research:writing") and not colony.locked("recipe", "research:optics"))
  end,
  stages = {
    {
      commands = { "craft optics 1" },
      ticks = 600,
      wait_for = function() return logged("learnt optics") == 1 end,
      expect = function() assert(colony.locked("recipe", "research:geology"), "it needs surveying too") end,
    },
    { commands = { "craft surveying 1" }, ticks = 600, wait_for = function() return logged("learnt surveying") == 1 end },
    {
      commands = { "craft geology 1" },
      ticks = 900,
      wait_for = function() return logged("learnt geology") == 1 end,
      expect = function() assert(colony.stock("research:lens") == 1, "the lens was not made, or was used up") end,
    },
    {
      commands = { "build crusher 14,2", "craft copper_ore 1" },
      ticks = 900,
      wait_for = function() return colony.stock("copper_ore") == 1 end,
      expect = function() assert(colony.stock("coal") == 1 and colony.stock("stone") == 0) end,
    },
  },
}
