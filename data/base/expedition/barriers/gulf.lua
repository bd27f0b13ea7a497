-- The gulf: a void with no wall to build on. One who gets to a pillar can fix a line for the
-- rest. A seam of sand pours a ramp for anyone, slowly. A lift goes anywhere, for iron.

local common = require "expedition.common"
local far_lever = require "expedition.barriers.far_lever"

colony.tile "base:void" {
  label = "the void", solid = true, tags = { "barrier" }, about = "The far side of the gulf is out of sight.",
  glyph = "  ", ascii = "  ", color = "#202838", back = "#141a2c",
  backing = { holds = { "lift", "hoist", "chute", "torch" }, refusal = "only a lift, a hoist or a chute holds in the void" },
}

colony.tile "base:crag" {
  solid = true, tags = { "barrier" }, about = "Sound rock, which holds a ladder.",
  glyph = "▒▲", ascii = "#^", color = "#a09888", back = "#686058",
}

-- The line.

colony.tile "base:fixed_line" {
  rope = true, material = "timber", about = "A chain from pier to pillar. Anyone who climbs can cross by it.",
  glyph = "∞∞", ascii = "88", color = "#ffd890", light = 2,
}

-- Returns the columns of the gap between an anchor's pillar and the floor on one side, if that is near.
local function gap_beside(x, y, side)
  local gap = {}
  for column = x + side, x + 10 * side, side do
    if not colony.solid(column, y + 1) then
      gap[#gap + 1] = column
    elseif #gap > 0 then
      return gap
    end
  end
end

local function gap_before(anchor)
  local x, y = unpack(anchor:tile())
  return gap_beside(x, y, -1) or gap_beside(x, y, 1) or {}
end

local function what_it_takes(anchor)
  local jump = #gap_before(anchor) <= 4 and "an agile body or a grapple" or "a grapple"
  return jump .. " from the pier, or boots from the roof"
end

local function fix_line(anchor)
  for _, column in ipairs(gap_before(anchor)) do
    colony.set_tile(column, anchor:tile()[2], "base:fixed_line")
  end
  colony.deed("base:gulf_spanned")
end

far_lever("base:anchor", {
  about = "Whoever gets here throws a line back for all: by a sprint, a grapple, or a drop of six from the roof, in boots.",
  glyph = "Ѱ ", ascii = "T'", color = "#ffd890", when_on = { color = "#a09070" },
}, { takes = what_it_takes, open = fix_line, feat = "fixed a line across the gulf" })

-- The ramp. Each grain is a timer, which goes with it from tile to tile.

local ticks_per_grain, grains_in_a_seam = 20, 130

colony.tile "base:sand_seam" {
  solid = true, material = "earth", tags = { "patterned" }, light = 4,
  about = "Sink a shaft through it, and sand pours for three minutes, into a ramp up to the hole.",
  glyph = "▼▼", ascii = "vv", color = "#fff0a0", back = "#b89850",
  dig = { work = 60, becomes = "base:pouring_sand" },
}

colony.tile "base:pouring_sand" {
  tags = { "slight" }, about = "It slides until it finds a place to lie.",
  glyph = "⁚⁚", ascii = ":.", color = "#f0d890", light = 3,
}

-- Returns the column in which a grain goes down a row, or nil if it has come to rest.
local function way_down(x, y)
  if not colony.solid(x, y + 1) then return x end
  local first = colony.pick { -1, 1 }
  for _, side in ipairs { first, -first } do
    if not colony.solid(x + side, y) and not colony.solid(x + side, y + 1) then return x + side end
  end
end

local function put_grain(x, y)
  if colony.tile_at(x, y) == "air" then colony.set_tile(x, y, "base:pouring_sand") end
  colony.after(1, "base:sand_slides", { x, y })
end

common.handler "base:sand_slides" {
  on = "timer",
  run = function(_, event)
    local x, y = unpack(event.tile)
    if colony.tile_at(x, y) == "base:pouring_sand" then colony.set_tile(x, y, "air") end
    if y >= common.barrier("gulf").bottom then return end -- it must not choke a shaft
    local column = way_down(x, y)
    if column then
      put_grain(column, y + 1)
    elseif #colony.nearby(event.tile, 0, "creature") == 0 then
      colony.set_tile(x, y, "sand")
    end
  end,
}

-- The event's tile is the one under the hole, which is left open.
common.handler "base:sand_pours" {
  on = "timer",
  run = function(_, event)
    local x, y = unpack(event.tile)
    storage.sand_seams[x] = storage.sand_seams[x] - 1
    if colony.solid(x, y + 1) or storage.sand_seams[x] < 0 then
      colony.log("The sand has stopped pouring into the gulf.", "good")
      colony.deed("base:gulf_spanned")
      return
    end
    put_grain(x, y)
    colony.after(ticks_per_grain, "base:sand_pours", event.tile)
  end,
}

common.handler "base:seam_opened" {
  on = "work",
  run = function(_, event)
    if event.labour ~= "dig" or colony.tile_at(event.tile) ~= "base:pouring_sand" then return end
    colony.set_tile(event.tile, "air")
    storage.sand_seams = storage.sand_seams or {}
    storage.sand_seams[event.tile[1]] = grains_in_a_seam
    colony.log("Sand is pouring into the gulf.", "good")
    colony.after(1, "base:sand_pours", { event.tile[1], event.tile[2] + 1 })
  end,
}

colony.barrier "gulf" {
  about = "A great void, in which no ladder or platform holds.",
  answers = {
    "sink a shaft down a pier and get someone to the anchor on its pillar",
    "dig through a seam of sand to pour a ramp",
    "hang a lift",
  },
  rumour = "A stone dropped in the old well was never heard to land.",
  maps = require "expedition.barriers.gulf_maps",
  back = "base:crag",
  key = {
    { letter = ".", back = "base:void" },
    { letter = "a", building = "base:anchor", back = "base:void" },
    { letter = "p", one_of = { "base:sand_seam" } },
  },
}

common.goal "base:span_the_gulf" {
  text = "Span the gulf", priority = 2, after = "reached_gulf",
  hint = "No ladder or platform holds in the gulf. It takes a line, a ramp of sand or a lift.",
  spoilers = {
    "Shaft ({shaft}) through a seam of sand, for a ramp. Or down a pier, and lead ({lead}) a jumper to the anchor.",
  },
  -- A lift crosses it with no line or ramp.
  when = function() return colony.deed_count("base:gulf_spanned") + colony.deed_count("crossed_gulf") > 0 end,
}

common.goal "base:cross_the_gulf" {
  text = "Get below the gulf", priority = 2, after = "base:gulf_spanned", needs = { crossed_gulf = 1 },
  hint = "Sink a shaft ({shaft}) down the pillar's core, or through the floor of the gulf.",
}

colony.picture "base:over_the_gulf" {
  title = "Over the gulf", of = { "base:anchor", "base:fixed_line" }, legend = { a = "base:anchor", l = "base:fixed_line" },
  map = [[
    XHX............
    XH.............
    XH...llll..a...
    XXXXX....XXXHX.
    .........XXXHX.
  ]],
  caption = "A shaft down the pier, one good jump to the anchor, and a shaft down the pillar's core.",
}

colony.picture "base:gulf_lift" {
  title = "A lift in the gulf", of = { "base:void" }, legend = { L = "lift" },
  map = [[
    ##H###
    ##HL##
    ......
    ......
    ######
  ]],
  caption = "Dig out the tile beside the foot of your ladder, and build a lift from there to the floor.",
}
