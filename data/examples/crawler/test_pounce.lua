-- A crawler drops on a dwarf who stands beneath it.
return {
  map = [[
    XXXXXXXXXX
    X........X
    X........X
    X........X
    X........X
    X........X
    XXXXXXXXXX
  ]],
  creatures = {
    { kind = "crawler:crawler", name = "Skitter", at = {5, 1} },
    { kind = "dwarf", name = "Ada", at = {2, 5} },
  },
  commands = { "move Ada 5,5" },
  ticks = 30,
  expect = function()
    assert(colony.entity("Ada"):health() < 100, "Ada is unhurt")
    assert(colony.entity("Skitter"):health() == 100, "the drop has hurt the crawler")
  end,
}
