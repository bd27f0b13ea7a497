local function spear(name, x)
  return { kind = "dwarf", name = name, at = {x, 5}, gear = { "steel_spear", "steel_armour" } }
end

return {
  about = "Four dwarves in steel meet the Stone King.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X##########################X
    X..........................X
    X..........................X
    X..........................X
    X..........................X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = {
    spear("Ada", 3), spear("Bor", 4), spear("Cam", 5), spear("Dun", 6),
    { kind = "boss:stone_king", name = "King", at = {17, 5} },
  },
}
