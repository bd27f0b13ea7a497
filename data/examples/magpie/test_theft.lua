return {
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXX
    X......................X
    X###...................X
    X......................X
    X......................X
    X##############.#######X
    X###########......#####X
    XXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "magpie:magpie", name = "Pica", at = {2, 1} } },
  items = { { kind = "gem", at = {12, 6} }, { kind = "ring", at = {17, 6} }, { kind = "stone", at = {8, 4} } },
  ticks = 600,
  expect = function()
    assert(colony.entity("Pica").memory.hoard == 2)
    assert(#colony.nearby({2, 1}, 1, "magpie:shiny") == 2, "the gem and the ring are not in the nest")
    assert(#colony.nearby({2, 1}, 1, "stone") == 0, "it took what does not shine")
  end,
}
