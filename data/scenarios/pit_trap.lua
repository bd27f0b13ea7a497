local function raiders_above()
  local above = 0
  for _, goblin in ipairs(colony.all("goblin")) do
    if goblin:tile()[2] < 6 then above = above + 1 end
  end
  return above
end

return {
  about = "A puzzle. A raid is coming, and nobody has a weapon. There are three deep holes in the passage.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X........XXXXXXXXXXXXXXXXXXX...X
    X..............................X
    X..............................X
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXXXX.XXXX.XXXX.XXXXXXXXX
    XXXXXXXXXX...............XXXXXXX
    XXXXXXXXXX...............XXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { { kind = "dwarf", name = "Ada", at = { 6, 3 } } },
  items = { { kind = "wood", at = { 2, 3 }, count = 12 }, { kind = "stone", at = { 3, 3 }, count = 18 } },
  goals = {
    {
      id = "traps", text = "Rig the three holes",
      hint = "Each must be a floor until a foe steps on it. Then the raid comes. Press {build} to build.",
      spoilers = {
        "A shut gate is a floor, and opens while a wire to it is on. A plate is on while a foe stands on it.",
        "Press {build}, and put a gate in the mouth of each hole, level with the floor. Put a plate in the tile over each gate.",
        "Put the cursor on each plate in turn, and press {wire} and {confirm} to wire it to its gate.",
      },
      when = function()
        local wired = 0
        for _, gate in ipairs(colony.all("gate")) do
          if gate:wired() then wired = wired + 1 end
        end
        return wired >= 3
      end,
      run = function() colony.fire("base:war_party", nil, { 30, 3 }) end,
    },
    {
      text = "Drop the raid into the pit", follows = "traps", needs = { ["came_base:war_party"] = 1 },
      hint = "Press {alarm} to keep Ada at home, and watch.",
      when = function() return raiders_above() == 0 end, wins = "The whole raid has gone through the floor.",
      fails = function() return colony.count("dwarf") == 0 end, loses = "The raid got through.",
    },
  },
}
