-- With claws, a dwarf climbs a cliff to dig the gold on top.
return {
  map = [[
    XXXXXXXXXXXX
    X..........X
    X.........$X
    X......####X
    X......####X
    X......####X
    X......####X
    X......####X
    XXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {1, 7} } },
  items = { { kind = "crawler:claws", at = {3, 7} } },
  commands = { "dig 10,2" },
  ticks = 600,
  expect = function() assert(colony.tile_at(10, 2) == "air", "the gold is still there") end,
}
