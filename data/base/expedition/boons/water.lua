-- Boons of water.

local common, kit, pumps = require "expedition.common", require "expedition.boons.kit", require "pumps"
local time = require "time"

local function wades(creature)
  return kit.depth("water", unpack(creature:tile())) >= 2 -- a drained floor keeps a film
end

-- The colony can put water where it wants, or soon must learn to.
local function can_lead_water()
  local aquifer = common.barrier("aquifer")
  local has_means = colony.count("pump") > 0 or colony.has_boon("weeping_statues") or aquifer ~= nil and aquifer.reached
  return has_means and kit.before_finale()
end

colony.trait "base:gilled" { word = "gilled", about = "cannot drown, and is soaked by any wade", immune = { "water" } }
colony.trait "base:soaked" { about = "mends even in a fight, and hardly thirsts", needs = { thirst = 0.1 }, lasts = 3 * time.minute }

kit.bodily("gills", "base:gilled", {
  about = "Nobody drowns. For three minutes after a wade, one mends even in a fight, and hardly thirsts. Put a puddle where all pass.",
  when = can_lead_water,
})

kit.each("base:mends_in_water", {
  boon = "gills", of = "settler", every = 5,
  run = function(self)
    if wades(self) then self:gain("base:soaked") end
    if self:health() == 100 or not self:is("base:soaked") then return end
    self:heal(wades(self) and 1 or 0.3)
    kit.tell("Gills: the water closes wounds.")
  end,
})

colony.boon "bitter_water" {
  about = "A foe that wades is chilled for half a minute: it is hurt, and walks and strikes half as well. Put a puddle before your guards.",
  when = can_lead_water,
}

colony.trait "base:chilled" { about = "is numb with cold, and walks and strikes half as well", move = { pace = -0.5 }, blows = -50, lasts = 300 }

kit.each("base:chills", {
  boon = "bitter_water", of = "creature", every = 5,
  run = function(self)
    if not self.hostile or self.faction == "fire" or not colony.seen(self) then return end
    if wades(self) then self:gain("base:chilled") end
    if not self:is("base:chilled") then return end
    self:hurt(wades(self) and 3 or 0.5, "froze to death", nil, "fluid")
    kit.tell("Bitter water: the cold bites a foe that has waded.")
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
