-- `colony mod test` plays every test_*.lua here: a scenario, and what it should come to.
---@type colony.Test
return {
  map = [[
    XXXXXXXXXXXX
    X..........X
    X.......###X
    XXXXXXXXXXXX
  ]],
  creatures = { { kind = "NAME:beetle", name = "Dot", at = {2, 2} } },
  items = { { kind = "NAME:pebble", at = {9, 1} } },
  ticks = 300,
  expect = function()
    assert(colony.entity("Dot").memory.gathered == 1, "Dot has not fetched the pebble")
    assert(logged("lit its nest") == 1)
  end,
}
