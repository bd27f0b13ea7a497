-- Every obstacle twice: to the left of each creature at the largest size that it
-- can manage, and to the right at the smallest that it cannot. Gold lies beyond both.

local rows, creatures, items, buildings = {}, {}, {}, {}

-- In a lane's picture, @ is the creature and * is gold. Digits mark the ends of links.
local function lane(creature, picture, links)
  local ends = {}
  for line in picture:gmatch("%S+") do
    for x, letter in line:gmatch("()([@*%d])") do
      local at = { x - 1, #rows }
      if letter == "@" then
        creature.at = at
      elseif letter == "*" then
        items[#items + 1] = { kind = "gold_ore", at = at }
      else
        ends[tonumber(letter)] = at
      end
    end
    rows[#rows + 1] = (line:gsub("[@*%d]", "."))
  end
  for i, kind in ipairs(links or {}) do
    buildings[#buildings + 1] = { kind = kind, at = ends[2 * i - 1], to = ends[2 * i] }
  end
  creature.kind = creature.kind or "dwarf"
  creatures[#creatures + 1] = creature
  if creature.kind == "dwarf" or creature.kind == "mule" then
    -- Colonists go only where they can get home from, so each lane needs a hearth.
    buildings[#buildings + 1] = { kind = "hearth", at = { creature.at[1] + 1, creature.at[2] } }
  end
end

lane({ name = "Rise" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X...................................*.X
  X.*.......................############X
  X############.............############X
  X############......@......############X
]])

lane({ name = "Fall" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X..................@..................X
  X............#############............X
  X............#############............X
  X............#############............X
  X.*..........#############............X
  X#########################..........*.X
]])

lane({ name = "Gap" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.....................................X
  X.*................@................*.X
  X##########..#############...#########X
  X##########~~#############~~~#########X
]])

lane({ name = "Sprint", traits = { "agile" } }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.....................................X
  X.*................@................*.X
  X########....#############.....#######X
  X########~~~~#############~~~~~#######X
]])

lane({ name = "RunUp", traits = { "agile" } }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.....................................X
  X.*................@................*.X
  X#####....###.###########.##....######X
  X#####~~~~###~###########~##~~~~######X
]])

lane({ name = "Hook", gear = { "grapple" } }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.....................................X
  X.*................@................*.X
  X#####.......#############........####X
  X#####~~~~~~~#############~~~~~~~~####X
]])

lane({ name = "Ladder" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.*.................................*.X
  X###########H.............H###########X
  X###########H.............H###########X
  X###########H.............H###########X
  X###########H..............###########X
  X###########...............###########X
  X###########.......@.......###########X
]])

lane({ name = "Rope" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.....................................X
  X.*....------......@......-----.....*.X
  X######......#############......######X
  X######~~~~~~#############~~~~~~######X
]])

lane({ name = "Platform" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X...................................*.X
  X.*........................===########X
  X########===..................########X
  X########.....................########X
  X########===...............===########X
  X########..........@..........########X
]])

lane({ name = "Portal" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.......#######.........#######.......X
  X.*..2..#######.1..@....#######.....*.X
]], { "portal" })

lane({ name = "Lift" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.*.........2.............4.........*.X
  X###########...............###########X
  X###########..............############X
  X###########...............###########X
  X###########1......@......3###########X
]], { "lift", "lift" })

lane({ name = "Ferry" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.....................................X
  X.*..2......1......@......3.....4...*.X
  X####........#############........####X
  X####~~~~~~~~#############~~~~~~~~####X
]], { "lift", "lift" })

lane({ kind = "mule", name = "Mule" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X...................................*.X
  X.*.......................H###########X
  X############......@......H###########X
]])

lane({ kind = "troll", name = "Troll" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.......#####.............#####.......X
  X.........................#####.......X
  X.*................@................*.X
]])

lane({ kind = "goblin", name = "Goblin" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.......#####.............#####.......X
  X.*................@........+.......*.X
]])

lane({ kind = "bat", name = "Bat" }, [[
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X.*.......#.................#.......*.X
  X###...............@.......#.......###X
  X###......#................#.......###X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
]])

return {
  about = "Every obstacle at the largest size that works (left) and the smallest that does not (right).",
  map = table.concat(rows, "\n"),
  creatures = creatures,
  items = items,
  buildings = buildings,
}
