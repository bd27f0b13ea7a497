return {
  about = "A crawler climbs to the roof of the hall. Send Ada beneath it, or up the cliff with the claws.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXX
    X....................X
    X..................$$X
    X..............######X
    X..............######X
    X..............######X
    X..............######X
    X####################X
    XXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = {
    { kind = "dwarf", name = "Ada", at = {2, 6} },
    { kind = "crawler:crawler", name = "Skitter", at = {10, 6} },
  },
  items = { { kind = "crawler:claws", at = {4, 6} } },
}
