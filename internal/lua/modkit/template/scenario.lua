-- A small world to try the mod in. `colony mod check` plays every scenario*.lua here.
---@type colony.Scenario
return {
  about = "A beetle fetches a pebble from the ledge.",
  map = [[
    XXXXXXXXXXXXXXXXXXXX
    X..................X
    X..................X
    X.............#####X
    X.......##...######X
    XXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "NAME:beetle", name = "Dot", at = {2, 4} } },
  items = { { kind = "NAME:pebble", at = {17, 2} } },
}
