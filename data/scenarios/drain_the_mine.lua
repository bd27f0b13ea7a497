local function dry()
  for x = 4, 11 do
    local water = colony.fluid_at(x, 10)
    if water and water.eighths > 2 then return false end
  end
  return true
end

return {
  about = "A puzzle. The gold lies at the end of a flooded gallery, and dwarves cannot dig under water.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXX
    X........................X
    X........................X
    X........................X
    XXXXXXXXXXXHXXXX.......XXX
    XXXXXXXXXXXHXXXX.......XXX
    XXXXXXXXXXXHXXXX.......XXX
    XXXXXXXXXXXHXXXX.......XXX
    XXXXXXXXXXXHXXXXXXXXXXXXXX
    XXXX~~~~~~~HXXXXXXXXXXXXXX
    X$$$~~~~~~~HXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = { 9, 3 } }, { kind = "dwarf", name = "Bor", at = { 7, 3 } } },
  items = { { kind = "plank", at = { 3, 3 }, count = 4 }, { kind = "wood", at = { 4, 3 }, count = 4 }, { kind = "stone", at = { 5, 3 }, count = 2 } },
  goals = {
    {
      id = "dry", text = "Get the water out", when = dry,
      hint = "Where could it go? Press {build} to see what you can build.",
      spoilers = {
        "Water never climbs by itself, but a pump lifts it, even through rock. The basin up the hill would hold it all.",
        "Press {build} and choose Pump. Its first corner draws: put that on the gallery's floor, near the ladder. "
          .. "Its second pours: put that over the basin.",
        "A dwarf works the pump unasked. If it stands still, press {why} on it.",
      },
    },
    {
      text = "Dig the gold", when = function() return colony.count("gold_ore") >= 3 end,
      hint = "Press {vein} on the gold.", wins = "The mine is dry, and the gold is out.",
    },
  },
}
