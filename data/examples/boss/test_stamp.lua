local function spear(name, x)
  return { kind = "dwarf", name = name, at = {x, 5}, gear = { "steel_spear", "steel_armour" } }
end

return {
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
  ticks = 300,
  wait_for = function() return logged("raises his foot") == 1 end,
  stages = {
    { ticks = 45, expect = function() assert(colony.count("stone") == 3, "no stones came loose") end },
    { commands = { "kill King" }, ticks = 1, expect = function() assert(colony.count("boss:crown") == 1) end },
  },
}
