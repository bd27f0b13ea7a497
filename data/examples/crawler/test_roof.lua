-- A crawler goes up a wall and along the roof, and stays there.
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
  creatures = { { kind = "crawler:crawler", name = "Skitter", at = {4, 5} } },
  ticks = 150,
  expect = function()
    local skitter = colony.entity "Skitter"
    assert(skitter:distance(4, 1) == 0 and skitter:grounded(), "it is not on the roof")
  end,
}
