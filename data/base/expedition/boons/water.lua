-- Boons of water.

local kit, pumps = require "expedition.boons.kit", require "pumps"

local function wades(creature)
  return kit.depth("water", unpack(creature:tile())) >= 2 -- a drained floor keeps a film
end

colony.trait "base:gilled" { about = "cannot drown, and mends in water", immune = { "water" } }

kit.bodily("gills", "base:gilled", {
  about = "Your people cannot drown, and mend fast while they stand in water. Post the guards in a shallow pool.",
})

kit.each("base:mends_in_water", {
  boon = "gills", of = "settler", every = 10,
  run = function(self)
    if self:health() == 100 or not wades(self) then return end
    self:heal(2)
    kit.tell("Gills: wounds close in the water.")
  end,
})

colony.boon "bitter_water" {
  about = "Foes that wade even a quarter of a tile of water are chilled: hurt, and slowed by half. A shallow moat is a trap.",
}

colony.trait "base:chilled" { about = "is numb with cold, and walks at half speed", move = { pace = -0.5 }, lasts = 40 }

kit.each("base:chills", {
  boon = "bitter_water", of = "creature", every = 10,
  run = function(self)
    if not self.hostile or not wades(self) or not colony.seen(self) then return end
    self:gain("base:chilled")
    self:hurt(5, "froze to death", nil, "fluid")
    kit.tell("Bitter water: the cold bites a wading foe.")
  end,
})

colony.boon "rich_silt" {
  about = "Mushrooms spring up on any floor that water has drained from, as your people come by. Flood a hall, and let it out.",
  when = kit.before_finale,
}

colony.tile "base:silt_caps" {
  label = "silt mushrooms", about = "They grew where water drained. Picked unasked, and do not grow back.",
  glyph = "♣♣", ascii = "mm", color = "#a0d8c0",
  needs_floor = true, tags = { "plant", "slight" }, crop = true,
  harvest = { work = 10, yields = { mushroom = 2 } },
}

local function is_drained(x, y)
  if colony.tile_at(x, y) ~= "water" or not colony.solid(x, y + 1) then return false end
  for column = x - 1, x + 1 do
    if kit.depth("water", column, y) > 1 then return false end
  end
  return not colony.nearby(x, y, 1, "building")[1]
end

-- They drink the film that the water has left, so there is one crop to a flood.
kit.each("base:silt_sprouts", {
  boon = "rich_silt", of = "settler", every = 50,
  run = function(self)
    local middle, level = unpack(self:tile())
    for x = middle - 4, middle + 4 do
      for y = level - 1, level + 2 do
        if is_drained(x, y) then
          colony.set_tile(x, y, "air")
          colony.set_tile(x, y, "base:silt_caps")
          kit.tell("Rich silt: mushrooms spring up where the water was.")
        end
      end
    end
  end,
})

colony.boon "tireless_pumps" {
  about = "Pumps work themselves, twice as fast, and cost half. Wire one to a plate or a float, and it fights for you.",
  run = function() colony.scale_cost("pump", 50) end,
}

kit.each("base:pump_works_itself", {
  boon = "tireless_pumps", of = "pump", every = 3,
  run = function(pump)
    if not pump.memory.driven then kit.tell("Tireless pumps: a pump needs no worker.") end
    pumps.drive(pump)
  end,
})

colony.boon "weeping_statues" {
  about = "A statue in a basin, three to nine tiles wide between walls or gates, keeps it knee deep in water, without end.",
}

-- Returns how many tiles of floor lie between a tile and the wall on one side, or nil if water would run off first.
local function floor_to_wall(x, y, side)
  for out = 1, 9 do
    if colony.solid(x + side * out, y) then return out - 1 end
    if not colony.solid(x + side * out, y + 1) then return nil end
  end
end

kit.each("base:statue_weeps", {
  boon = "weeping_statues", of = "art", every = 30,
  run = function(statue)
    local x, y = unpack(statue:tile())
    local left, right = floor_to_wall(x, y, -1), floor_to_wall(x, y, 1)
    if not left or not right or left + right < 2 or left + right > 8 or not colony.solid(x, y + 1) then return end
    local held = 0
    for column = x - left, x + right do held = held + kit.depth("water", column, y) end
    if held >= 2 * (left + 1 + right) then return end
    colony.set_tile(x, y, "water")
    kit.tell("Weeping statues: a statue fills its basin.")
  end,
})
