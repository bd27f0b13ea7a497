local function across()
  return #colony.nearby({ 24, 8 }, 2, "dwarf") > 0
end

local function quenched()
  for x = 10, 19 do
    if colony.tile_at(x, 10) ~= "obsidian" then return across() end
  end
  return true
end

return {
  about = "A puzzle. A gem lies beyond a pool of lava, which is too wide to jump.",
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
    {
      id = "quench", text = "Make the lava safe",
      hint = "Ada wants the gem. Press {build} to see what she can build.",
      spoilers = {
        "Water turns lava to obsidian. A gate holds the cistern shut, and opens while a wire to it is on.",
        "Press {build}, and put a lever on the floor near Ada. With the cursor on it, {wire} and {confirm} wire it to the gate.",
        "Once the lever is built, press {pull} and {confirm}.",
      },
      when = quenched,
    },
    {
      text = "Bring Ada to the gem", when = across, hint = "Press {move} on Ada, and then choose the far side.",
      wins = "Ada has crossed on new black glass.",
      fails = function() return colony.count("dwarf") == 0 end, loses = "The lava was not as cold as it looked.",
    },
  },
}
