return {
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X..............................X
    X..............................X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {2, 2} }, { kind = "pet:fox", at = {12, 2} } },
  items = { { kind = "berries", at = {4, 2}, count = 5 } },
  ticks = 900,
  wait_for = function() return logged("Ada has tamed a fox: Ember") == 1 end,
  expect = function() assert(colony.entity("Ember").faction == "colony" and colony.stock("berries") == 3) end,
  stages = {
    {
      commands = { "move Ada 28,2" },
      ticks = 200,
      wait_for = function() return colony.entity("Ember"):tile()[1] > 22 end,
    },
    {
      commands = { "spawn bat 20,2" },
      ticks = 300,
      wait_for = function() return logged("Ember slew") == 1 end,
    },
  },
}
