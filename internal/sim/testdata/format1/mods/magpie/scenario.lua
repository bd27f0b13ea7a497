return {
  about = "A magpie empties a cellar of its gems.",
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
}
