-- A city of wards in tiers, on both sides of a great well. Each ward houses and feeds its own, and has a mine under it.

local tiers = { 2, 3, 4, 5, 5, 5, 5 } -- the wards on each side of the well, from the top down
local gate_tier = math.floor(#tiers / 2) + 1
local ward_width, tier_height, well_width, plain, peak = 56, 52, 32, 72, 64
local hall_level = 14 -- how far under the top of a ward its hall is walked
local ward_folk, ward_guards = 51, 2

local city = tiers[#tiers] * ward_width
local width, height = 2 * (plain + city) + well_width, peak + #tiers * tier_height + 30
local middle, well = width / 2, plain + city
local function hall_of(tier) return peak + (tier - 1) * tier_height + hall_level end
local ground, bottom = hall_of(gate_tier), hall_of(#tiers + 1)

local rows, creatures, items, buildings, commands = {}, {}, {}, {}, {}

local seed = 7
local function draw(low, high)
  seed = seed * 16807 % 2147483647
  return low + seed % (high - low + 1)
end

local function write(x, y, letters) rows[y + 1] = rows[y + 1]:sub(1, x) .. letters .. rows[y + 1]:sub(x + #letters + 1) end
local function fill(x, y, across, down, letter)
  for row = y, y + down - 1 do write(x, row, letter:rep(across)) end
end
local function lode(x, y, radius, letter)
  for dy = -radius, radius do
    local half = math.floor(2 * math.sqrt(radius * radius - dy * dy)) + draw(1, 2)
    write(x - half, y + dy, letter:rep(2 * half))
  end
end
local function build(kind, x, y, to) table.insert(buildings, { kind = kind, at = { x, y }, to = to }) end
local function order(...) table.insert(commands, string.format(...)) end

-- The mountain. Its slopes keep clear of the widest tier so far.

local function shoulder(y)
  local tier = (y - peak) / tier_height
  if tier < 0 then return (tiers[1] * ward_width + 30) * math.max(0, (y - 10) / (peak - 10)) ^ 1.2 end
  return math.min(tiers[1] * ward_width + 30 + tier * ward_width, city + 44)
end
for y = 0, height - 1 do
  local rock = y < peak - 26 and "_" or y < hall_of(gate_tier + 1) and "#" or y < hall_of(#tiers) and "/" or "&"
  local function side(phase)
    if y > ground then return (y < ground + 5 and "%" or rock):rep(plain - 28) .. rock:rep(middle - plain + 28) end
    local half = y <= 10 and 0 or math.floor(shoulder(y) + 5 + 3 * math.sin(y / 3 + phase) + 2 * math.sin(y / 7 + phase))
    local soil = y > peak + tier_height and 3 or 0
    return ("."):rep(middle - half) .. ("%"):rep(soil) .. rock:rep(half - soil)
  end
  rows[y + 1] = y == height - 1 and ("X"):rep(width) or side(0) .. side(2):reverse()
end

-- A room is the picture of its floor. These letters are buildings, and the rest are tiles.

local furniture = {
  b = "bed", t = "table", i = "torch", s = "statue", ["@"] = "hearth",
  K = "kitchen", A = "brewery", N = "mason", S = "smelter", O = "forge",
}
local dormitory = { "+bbb.bbb.bbbi.bbb.bbb.bbb+" }
local farm = { "MmMMmMiMMmMmMMmMMmMiMmMMmM" }
local spring = { ".G.F.G.s.G.F.W~~~~~~~~~~~W" }
local larder = { "i........................i", stores = "crop" }
local kitchens = { "iK..K..A..A..i...........i", stores = "dish drink", from = 14 }
local tables = { "+s.t.t.t.t.i@i.t.t.t.t.s.+" }
local masons = { "+N...N...i.N...N...i.O...+" }
local smelters = { "+S...S...i.S...S...i.O...+" }
local yard = { "i........................i", stores = "material" }
local bunker = { "i........................i", stores = "ore bar" }

local function furnish(room, x, y, headroom)
  local picture = room[1]
  for dy = 1, headroom - 1 do write(x, y - dy, (picture:gsub("[^+W]", "."):gsub("+", "W"))) end
  write(x, y, (picture:gsub("[btis@KANSO]", ".")))
  for at, letter in picture:gmatch("()([btis@KANSO])") do build(furniture[letter], x + at - 1, y) end
  if room.stores then order("stockpile %d,%d %d,%d %s", x + (room.from or 1), y, x + 24, y, room.stores) end
end

local function mine(x, top)
  for _, ore in ipairs { "k", "i", "k", "i", "k", "i", "k", "c" } do lode(x + draw(9, 46), top + draw(4, 19), draw(2, 3), ore) end
  for y = top + 3, top + 19, 4 do
    local west, east = draw(2, 9), draw(2, 9)
    fill(x + 28 - west, y - 2, west + east + 1, 3, ".")
    build("torch", x + 26, y)
    order("dig %d,%d %d,%d", x + draw(3, 7), y - 2, x + draw(51, 55), y)
  end
  order("priority %d,%d %d,%d 4", x, top, x + ward_width - 1, top + 19)
end

local provisions = {
  { "meal", x = 15, y = 0, stacks = 4 }, { "ale", x = 20, y = 0, stacks = 4 }, { "mushroom", x = 2, y = 3, stacks = 4 },
  { "wood", x = 9, y = 10, stacks = 1 }, { "stone", x = 3, y = 10, stacks = 6 }, { "coal", x = 29, y = 10, stacks = 5 },
  { "iron_ore", x = 34, y = 10, stacks = 5 },
}

local function settle(x, y)
  for n = 1, ward_folk + ward_guards do
    table.insert(creatures, {
      kind = "dwarf", at = { x + draw(2, 53), y + ({ 0, 7, 10 })[n % 3 + 1] }, gear = n > ward_folk and { "spear", "armour" } or nil,
      needs = { hunger = draw(0, 55), thirst = draw(0, 55), sleep = draw(0, 40) },
    })
  end
  for _, store in ipairs(provisions) do
    for n = 1, store.stacks do
      table.insert(items, { kind = store[1], at = { x + store.x + n, y + store.y }, count = 20 })
    end
  end
end

local function ward(x, hall, depth)
  local top = hall - hall_level
  local rooms = { dormitory, dormitory, dormitory, farm, farm, farm, spring }
  local function any() return table.remove(rooms, draw(1, #rooms)) end
  fill(x, top, ward_width, 26, "W")
  for _, floor in ipairs {
    { -12, 2, any(), any() }, { -9, 2, any(), any() }, { 0, 5, kitchens, tables },
    { 3, 2, larder, any() }, { 7, 3, masons, smelters }, { 10, 2, yard, bunker }, { -6, 2, any(), any() },
  } do
    furnish(floor[3], x + 2, hall + floor[1], floor[2])
    furnish(floor[4], x + 29, hall + floor[1], floor[2])
  end
  write(x, hall - 4, ("WWW........WWW"):rep(4)) -- the hall's vaults
  write(x, hall - 3, ("W............W"):rep(4))
  fill(x, hall - 2, 1, 3, ".")
  fill(x + ward_width - 1, hall - 2, 1, 3, ".")
  mine(x, top + 26)
  fill(x + 1, top + 1, 1, 24, "H")
  fill(x + 28, top + 1, 1, depth, "H")
  -- Each haul weighs every conveyor, so only the wards beside the well have one.
  if x == well + well_width then build("hoist", x + 28, top + 45, { x + 28, top + 24 }) end
  if x == well - ward_width then build("chute", x + 1, top + 2, { x + 1, hall }) end
  settle(x, hall)
end

-- The well, with a bridge for each tier and a lake at its foot. The first hearth is home.

build("hearth", middle, ground)
lode(middle, peak + 4, 7, ".")
fill(well, peak + 4, well_width, bottom - peak - 3, ".")
lode(middle, bottom - 6, 11, ".")
for y = bottom + 1, bottom + 5 do rows[y + 1] = rows[y + 1]:gsub("%.", "~") end
for tier = 1, #tiers + 1 do
  local y = hall_of(tier)
  fill(well, y + (tier > #tiers and 0 or 1), well_width, 1, tier > #tiers and "=" or "W")
  if tier <= #tiers then
    for _, dx in ipairs { 3, 10, 21, 28 } do build("torch", well + dx, y) end
    for _, dx in ipairs { 8, 23 } do build("statue", well + dx, y) end
    for n = 0, tiers[tier] - 1 do
      for _, x in ipairs { well - (n + 1) * ward_width, well + well_width + n * ward_width } do
        ward(x, y, tier < #tiers and tier_height or 45)
      end
    end
  end
  if tier < #tiers then
    local x = well + (tier % 2 == 0 and 5 or 26)
    write(x, y + 1, ".")
    build("lift", x, y + tier_height, { x, y })
  end
end
for _, x in ipairs { well, well + well_width - 1 } do fill(x, hall_of(1) + 1, 1, bottom - hall_of(1), "H") end

-- The gold lies beside the lake, and a gallery leads to each lode.

for _, way in ipairs { -1, 1 } do
  lode(middle + way * 46, bottom - 2, 4, "$")
  fill(middle + way * 26 - 11, bottom - 3, 22, 3, ".")
  fill(middle + way * 26 - 10, bottom, 20, 1, "W")
  build("torch", middle + way * 30, bottom - 1)
  lode(middle + way * (city - 12), height - 9, 4, "^")
end
for _, x in ipairs { well, well + well_width - 1 } do fill(x, bottom - 3, 1, 3, "H") end

-- The gates. The guard stands at the western one.

local gates = {}
for _, way in ipairs { -1, 1 } do
  local function at(out) return way < 0 and plain - out or width - plain + out - 1 end
  fill(math.min(at(1), at(plain)), ground - 3, plain, 4, ".")
  fill(math.min(at(1), at(30)), ground + 1, 30, 1, "W")
  fill(at(20), ground - 3, 1, 2, "W")
  fill(at(20), ground - 1, 1, 2, "+")
  for _, out in ipairs { 4, 11, 18, 22 } do build("torch", at(out), ground) end
  build("statue", at(26), ground)
  for out = 42, plain - 4, 3 do write(at(out + draw(0, 1)), ground, "T") end
  table.insert(gates, { at(plain - 1), ground })
end
order("guard %d,%d %d,%d", plain - 18, ground, plain + 10, ground)

local folk = #creatures
for _, fare in ipairs { "meal", "ale", "mushroom" } do order("keep %s %d priority 7", fare, 1.5 * folk) end
order("craft block 100000")
order("craft iron_bar 100000")
order("craft hammer %d", folk / 3)

local minute = 600
local statues, bearable = 2 * math.ceil(folk / 260), math.ceil(folk / 50)

return {
  about = "A city of three thousand dwarves at work. Raise its golden kings, and hold its gates against a host.",
  map = table.concat(rows, "\n"), sky = true, needs = true, home = { middle, ground },
  creatures = creatures, items = items, buildings = buildings, commands = commands,
  goals = {
    {
      id = "ready", text = "Make ready for the host",
      hint = "It marches at 4:00, or once gold is dug. Only the west gate has a guard. {zoom_out} shows the whole hold.",
      spoilers = {
        "Most of the host will come from the east. Press {guard} and mark the east gate: the armed are shared among the posts.",
        "The forges are using up the wood on hammers. Press {workshops} to order spears instead, or {build} to wall a gate up.",
      },
      when = function() return colony.tick() >= 4 * minute or colony.count("gold_ore") > 0 end,
      run = function()
        colony.fire("base:host", math.ceil(folk / 3), gates[1])
        colony.fire("base:host", math.ceil(folk * 2 / 3), gates[2])
      end,
    },
    {
      id = "host", text = "Break the host", follows = "ready", needs = { ["ended_base:host"] = 2 },
      hint = "Press {guard} to post the armed at a gate, or {attack} to send them at a foe.",
    },
    {
      id = "kings", text = ("Raise %d golden statues"):format(statues), from = 10, needs = { built_gold_statue = statues },
      announces = ("The hold is a thousand years old, and has vowed %d golden kings. Goblins have heard of the gold."):format(statues),
      hint = "Gold lies at the foot of the well. Press {vein} on it, and {build} for the statues. {workshops} orders the bars.",
      spoilers = { "Each takes two gold bars. Every smelter is busy with iron, so give the gold a higher priority." },
    },
    {
      text = ("Do both in 30 minutes, and lose under %d"):format(bearable), lapses = 30 * minute,
      needs = { met_host = 1, met_kings = 1 }, wins = "The host is broken, and the golden kings stand in the great hold.",
      fails = function() return colony.count("dwarf") <= folk - bearable end, loses = "The hold has broken its vow.",
    },
  },
}
