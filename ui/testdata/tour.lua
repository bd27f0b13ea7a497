-- The scene of the README's animation: a jump, a chute, and a trap that goes off.

local buildings = {
  { kind = "hearth", at = { 11, 10 } },
  { kind = "torch", at = { 5, 10 } },
  { kind = "chute", at = { 8, 4 }, to = { 8, 10 } },
  { kind = "plate", at = { 14, 4 } },
}
local commands = { "stockpile 8,10 9,10" }
for x = 14, 18 do
  table.insert(buildings, { kind = "gate", at = { x, 5 } })
  table.insert(commands, ("wire 14,4 %d,5"):format(x))
end

return {
  map = [[
    ......................
    ......................
    ......................
    ......................
    ...........B........T.
    %%%..%%%H%%%%%.....%%%
    %%%..%%%H%%%%%.....%%%
    ###~~###H#####.....#ii
    #cc~~###H#####.....##i
    ##c##........#.....###
    #####........#.....###
    ##############.....##$
    ##kk##########.....#$$
    #kkk##########^^^^^###
    XXXXXXXXXXXXXXXXXXXXXX
  ]],
  sky = true,
  home = { 11, 10 },
  creatures = {
    { kind = "dwarf", name = "Ada", at = { 7, 4 } },
  },
  items = { { kind = "copper_ore", at = { 0, 4 }, count = 20 }, { kind = "copper_ore", at = { 1, 4 }, count = 20 } },
  buildings = buildings,
  commands = commands,
  goals = {
    {
      id = "scouts", text = "Post a lookout", when = function() return true end,
      run = function() colony.fire("base:war_party", nil, { 21, 4 }) end,
    },
    {
      text = "Drop the raid into the pit", follows = "scouts", needs = { ["ended_base:war_party"] = 1 },
      hint = "The plate is wired to every gate.",
    },
  },
}
