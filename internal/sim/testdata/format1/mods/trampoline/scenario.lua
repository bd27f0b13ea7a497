return {
  about = "The trampoline is the only way up to the gold. The steps lead back down.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXX
    X....................X
    X....................X
    X.................$$$X
    X..........######.###X
    X..........######.###X
    X..........######....X
    X..........#########.X
    X..........#########.X
    X....................X
    X########u###########X
    XXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = {2, 9} } },
}
