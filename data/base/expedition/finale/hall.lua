-- The hall of the Deep Forge, and the three ways by which the Cinder King breaks into it.

local blows = require "expedition.blows"

local hall = {}

-- It keeps a cistern's water from driving the guards off the floor.
colony.tile "base:hearthstone" {
  label = "hearthstone", solid = true, material = "rock", tags = { "rock" }, boils = "water",
  about = "Warm from below. Water that lies on it boils away.",
  glyph = "▒·", ascii = "#,", color = "#c89070", back = "#684838",
  dig = { work = 40, yields = { stone = 1 } },
}

-- The roof is high enough for falling-rock traps, and has two cisterns whose gates have lost their wires.
local map = [[
  ????????????RRRRR?????????RRRRR????????????
  ????????????R~~~R?????????R~~~R????????????
  RRRRRRRRRRRRR~~~RRRRRRRRRRR~~~RRRRRRRRRRRRR
  RRRRRRRRRRRRRRGRRRRRRRRRRRRRGRRRRRRRRRRRRRR
  RRR.....................................RRR
  RRR.....................................RRR
  RRR.......9.....................9.......RRR
  RRR.....................................RRR
  RRR.....................................RRR
  RRRZ................D..................ZRRR
  RRRhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhRRR
  ???RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR???
]]

-- Columns from the middle of the Forge, and rows above its floor.
hall.wall = 19
local hole, roof, vent, cistern = 13, 6, 10, 7

function hall.site(layer)
  local key = { { letter = "G", building = "gate" }, { letter = "h", one_of = { "base:hearthstone" } } }
  return { map = map, layer = layer, goal = true, back = "old_masonry", key = key }
end

-- Returns the column and the row of the middle of the Forge, once it is lit.
function hall.middle()
  return unpack(storage.finale.middle)
end

-- Takes the rock, walls, doors and gates out of an area.
function hall.melt(area)
  for x = area.left, area.right do
    for y = area.top, area.bottom do
      for _, gate in ipairs(colony.nearby(x, y, 0, "gate")) do gate:remove("has melted") end
      local tile = colony.tile_at(x, y)
      if tile == "door" or colony.solid(x, y) and tile ~= "bedrock" then colony.set_tile(x, y, "air") end
    end
  end
end

-- Fills each cistern whose gate is shut.
function hall.fill_cisterns()
  local x, y = hall.middle()
  for gate = x - cistern, x + cistern, 2 * cistern do
    for column = gate - 1, gate + 1 do
      for row = y - roof - 2, y - roof - 1 do
        if colony.solid(gate, y - roof) and not colony.solid(column, row) then colony.set_tile(column, row, "water") end
      end
    end
  end
end

local function fill_vents(tile)
  local x, y = hall.middle()
  for _, column in ipairs { x - vent - 1, x - vent, x + vent, x + vent + 1 } do
    colony.set_tile(column, y + 1, tile)
  end
end

function hall.cool()
  if storage.finale.molten then fill_vents("obsidian") end
end

-- Each way in has the columns from the Forge at which he comes, and the rows above the floor at which a crack
-- shows beforehand. `open(x, y)` is given the floor there, breaks in, and returns the tile where he appears.

hall.through_the_wall = {
  out = hall.wall - 1, crack = 1,
  open = function(x, y)
    hall.melt { left = x - 2, right = x + 2, top = y - 3, bottom = y }
    return { x, y }
  end,
}

hall.through_the_roof = {
  out = hole, crack = roof - 1,
  open = function(x, y)
    hall.melt { left = x - 1, right = x + 1, top = y - roof, bottom = y }
    for column = x - 1, x + 1 do colony.spawn("stone", column, y - roof) end
    return { x, y - roof + 1 }
  end,
}

hall.through_the_floor = {
  out = vent - 1, crack = 1,
  open = function(x, y)
    storage.finale.molten = true
    fill_vents("lava")
    hall.melt(blows.around({ x, y }, 0))
    return { x, y }
  end,
}

-- Marks the ground that a way in is about to wreck.
function hall.mark(way, x, y)
  if way ~= hall.through_the_floor then return blows.mark(blows.around({ x, y }, 2)) end
  local middle = hall.middle()
  for side = -1, 1, 2 do blows.mark(blows.around({ middle + side * vent, y }, 2)) end
end

return hall
