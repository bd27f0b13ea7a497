local function across()
  return #colony.nearby({ 24, 8 }, 2, "dwarf") > 0
end

return {
  about = "A puzzle. Lava bars the way, and a cistern hangs over it behind a gate.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXX~~~XXXXXXXXXXXX
    XXXXXXXXXXXX~~~~~XXXXXXXXXXX
    XXXXXXXXXXXXX~~~XXXXXXXXXXXX
    XXXXXXXXXXXXXX.XXXXXXXXXXXXX
    XXXXXXXXXX..........XXXXXXXX
    X..........................X
    X..........................X
    X..........................X
    XXXXXXXXXX..........XXXXXXXX
    XXXXXXXXXX^^^^^^^^^^XXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = { 5, 8 } } },
  items = { { kind = "wood", at = { 2, 8 }, count = 2 }, { kind = "stone", at = { 3, 8 }, count = 2 }, { kind = "gem", at = { 25, 8 } } },
  buildings = { { kind = "gate", at = { 14, 4 } } },
  goals = {
    { id = "lever", text = "Build a lever", needs = { built_lever = 1 }, hint = "The gem lies beyond the lava. Press {build}, and put a lever on the floor near Ada." },
    {
      id = "wire", text = "Wire it to the gate", follows = "lever",
      hint = "Put the cursor on the lever, and press {wire} and {confirm}.",
      when = function() return colony.count("gate") == 0 or colony.all("gate")[1]:wired() end,
    },
    {
      id = "quench", text = "Quench the lava", follows = "wire",
      hint = "Put the cursor back on the lever, and press {pull}. Water turns lava to obsidian.",
      when = function() return colony.tile_at(14, 10) == "obsidian" end,
    },
    {
      text = "Bring Ada to the gem", when = across, hint = "Press {move} on Ada, and then choose the far side.",
      wins = "Ada has crossed on new black glass.",
      fails = function() return colony.count("dwarf") == 0 end, loses = "The lava was not as cold as it looked.",
    },
  },
}
