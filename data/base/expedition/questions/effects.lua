-- What an answer can do to the mountain. Each of these says in the log what it has done.
local common, crew, pulse = require "expedition.common", require "expedition.crew", require "expedition.pulse"
local time = require "time"
require "expedition.questions.cast"

local effects = {}

local plain_rock = { stone = true, ["granite"] = true, slate = true, basalt = true }

-- Returns the first and the last row of the layer below so many barriers, clear of those and of the Forge's hall.
local function layer_rows(stage)
  local barriers = colony.barriers()
  local above, below = barriers[stage], barriers[stage + 1]
  return above and above.bottom + 2 or colony.home()[2] + 4, below and below.top - 4 or colony.size()[2] - 16
end

local function is_plain_rock(left, top, width, height)
  if left < 1 or left + width >= colony.size()[1] then return false end
  for x = left, left + width - 1 do
    for y = top, top + height - 1 do
      if not plain_rock[colony.tile_at(x, y)] then return false end
    end
  end
  return true
end

-- Finds the top left of a block of plain rock, in the colony's layer and to one side of its deepest worker.
local function find_rock(width, height, distance)
  local worker = crew.deepest()
  local x, y = unpack(worker and worker:tile() or colony.home())
  local top, bottom = layer_rows(common.stage())
  for try = 0, 59 do
    local away = distance + math.floor(try / 3)
    local left = try % 2 == 0 and x + away or x - away - width
    local row = math.max(math.min(y + colony.random(-try, try), bottom - height), top)
    if is_plain_rock(left, row, width, height) then return left, row end
  end
end

local function fill(tile, left, top, width, height)
  for x = left, left + width - 1 do
    for y = top, top + height - 1 do
      colony.set_tile(x, y, tile)
    end
  end
end

local function point_out(text, x, y)
  colony.reveal({ x, y }, 5)
  colony.log(text, "good")
  colony.alert("found", { text = text, tone = "good", at = { x, y }, ticks = 2 * time.minute })
  pulse.note("discovery")
end

-- Brings a seam of twice `length` tiles to light. If there is no rock for it, its ore is brought to the camp.
function effects.seam(vein, length)
  local ore = next(colony.declared("tile", vein).dig.yields)
  local x, y = find_rock(length, 2, 3)
  if not x then return colony.spawn(ore, crew.camp(), 2 * length) end
  fill(vein, x, y, length, 2)
  point_out("A seam of " .. colony.noun(ore, 2) .. " is found.", x + math.floor(length / 2), y)
end

-- Brings ten tiles of water to light, sealed in the rock.
function effects.cistern()
  local x, y = find_rock(7, 4, 8)
  if not x then return colony.log("The water has drained away, to somewhere out of reach.") end
  fill("water", x + 1, y + 1, 5, 2)
  point_out("Water is found in the rock.", x + 3, y + 1)
end

-- Shows the colony all of some rows.
local function reveal_rows(top, bottom)
  local radius = math.max(math.min(math.ceil((bottom - top) / 2), 32), 4)
  for x = radius, colony.size()[1] + radius - 1, 2 * radius + 1 do
    colony.reveal({ math.min(x, colony.size()[1] - 1), math.max(bottom - radius, 0) }, radius)
  end
  pulse.note("discovery")
end

-- Shows the layer that the colony is in, or with `ahead` of 1 the next.
function effects.chart(ahead)
  reveal_rows(layer_rows(math.min(common.stage() + ahead, #colony.barriers())))
  colony.log(ahead == 0 and "This layer is now on the map." or "The layer below is now on the map.", "good")
end

-- Shows the next barrier, and says how it might be crossed.
function effects.chart_barrier()
  local barrier = colony.barriers()[common.stage() + 1]
  if not barrier then return effects.chart(0) end
  reveal_rows(barrier.top, barrier.bottom)
  colony.log("Below lies " .. barrier.label .. ". You might " .. table.concat(colony.declared("barrier", barrier.kind).answers, ", or ") .. ".", "good")
end

-- Returns the row of the first tile under the sky that is not air.
local function first_row(x)
  local y = 0
  while y < colony.size()[2] - 1 and colony.tile_at(x, y) == "air" do
    y = y + 1
  end
  return y
end

-- Has plants spring up on bare ground, far enough from home to be out of the way.
function effects.plant(tile, count)
  local home, last = colony.home()[1], nil
  for try = 0, 49 do
    local x = home + (try % 2 * 2 - 1) * (14 + math.floor(try / 2))
    local y = x > 0 and x < colony.size()[1] - 1 and first_row(x) - 1
    if count > 0 and y and y > 0 and colony.solid(x, y + 1) and #colony.nearby({ x, y }, 2, "building") == 0 then
      colony.set_tile(x, y, tile)
      colony.reveal({ x, y }, 1)
      count, last = count - 1, { x, y }
    end
  end
  if last then point_out("There is something new to harvest.", unpack(last)) end
end

-- Brings on one of the bands in cast.lua. It is larger at each stage.
function effects.band(name)
  if colony.fire("base:" .. name, 20 + 15 * common.stage()) then pulse.note("threat") end
end

-- Takes up to so many of an item from the stock, and says how they were lost.
function effects.lose(item, most, how)
  local count = math.min(colony.stock(item), most)
  if count > 0 and colony.take(item, count) then colony.log(how:format(count), "bad") end
end

return effects
