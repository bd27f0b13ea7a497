-- Walls of ice keep a crawler off the roof.
return {
  map = [[
    XXXXXXXXXX
    _........_
    _........_
    _........_
    _........_
    _........_
    _........_
    XXXXXXXXXX
  ]],
  creatures = { { kind = "crawler:crawler", name = "Skitter", at = {4, 6} } },
  ticks = 50,
  expect = function() assert(not colony.entity("Skitter"):reaches(4, 1), "it can climb ice") end,
}
