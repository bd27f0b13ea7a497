-- The great blows of the guardians and the Cinder King. Each is marked on the map before it lands.
-- An area is `{ left, top, right, bottom }`.

local common = require "expedition.common"
local when = require("shorthand").when

local blows = {}

local warning = 20 -- the ticks for which the marks show

colony.building "base:omen" {
  label = "coming blow", tags = { "fleeting" }, needs_floor = false,
  about = "A great blow is about to land here. Your people try to step clear, unless you have ordered them to attack.",
  glyph = "╳!", ascii = "><", color = "#ffe060", back = "#a01818", light = 1,
  on_spawn = function(self) self:after(warning, "base:omen_fades") end,
}

colony.handler "base:omen_fades" { on = "timer", run = function(self) self:despawn() end }

-- Returns the area that reaches some columns each way from a tile, and is as high as a jump.
function blows.around(tile, columns)
  return { left = tile[1] - columns, right = tile[1] + columns, top = tile[2] - 2, bottom = tile[2] }
end

-- Lists the colony's creatures in an area, or within some columns of it.
local function colonists_in(area, margin)
  local found = {}
  for _, creature in ipairs(colony.nearby(area.left, area.bottom, area.right - area.left + 3, "creature")) do
    local x, y = unpack(creature:tile())
    local inside = x >= area.left - margin and x <= area.right + margin and y >= area.top and y <= area.bottom
    if inside and creature.faction == "colony" then found[#found + 1] = creature end
  end
  return found
end

-- Marks an area, and has those in it and beside it keep clear.
function blows.mark(area)
  for x = area.left, area.right do
    for y = area.top, area.bottom do
      if not colony.solid(x, y) then colony.spawn("base:omen", x, y) end
    end
  end
  for _, colonist in ipairs(colonists_in(area, 2)) do
    colonist.memory.marked = { left = area.left, right = area.right }
    colonist:grant("base:dodge")
    colonist:after(warning + 1, "base:dodge_ends")
  end
end

colony.handler "base:dodge_ends" {
  on = "timer",
  run = function(self)
    self.memory.marked = nil
    self:revoke("base:dodge")
  end,
}

local function clear_ground(self)
  local marked = self.memory.marked
  if not marked then return nil end
  local x, y = unpack(self:tile())
  if x < marked.left or x > marked.right then return { x, y } end
  local near, far = marked.left - 1, marked.right + 1
  if far - x < x - near then near, far = far, near end
  for _, column in ipairs { near, far } do
    for row = y - 1, y + 1 do
      if colony.solid(column, row + 1) and self:reaches(column, row) then return { column, row } end
    end
  end
end

colony.action "base:dodge" {
  rank = "survival", shown = "flee", doing = "dodging a great blow", weight = 45, committed = true,
  sensors = {
    colony.sense { as = "clear", every = 3, unless = "has nowhere to dodge to", clear_ground },
    colony.ordered_foe { as = "target", optional = true },
  },
  considerations = { { input = "value", of = "target", curve = "falling", unless = "has been ordered to attack" } },
  tree = colony.sequence {
    colony.wait { ticks = 1, vary = 12 }, -- some are slow to see it
    colony.move_to { to = "clear" },
    function(self) return self.memory.marked and "running" or "success" end,
  },
}

-- Hits the colony's creatures in an area. A difficulty changes the damage by half as much as it does a raid.
function blows.land(attacker, area, damage, knock)
  for _, victim in ipairs(colonists_in(area, 0)) do
    attacker:strike(victim, { damage = math.floor(damage * (100 + common.raid_percent()) / 200), knock = knock })
  end
end

-- Declares a great blow. `aim(self, foe)` returns its area, and `after(self, area)` is whatever else it does.
function blows.declare(id, blow)
  colony.action(id) {
    rank = "survival", shown = "attack", doing = blow.doing, weight = 8, committed = true, cooldown = blow.every,
    sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" },
    considerations = {
      when("sees_foe", "no foe is in sight"),
      { input = "foe_distance", max = (blow.within or 12) + 1, curve = "below", unless = "no foe is near" },
    },
    tree = colony.sequence {
      function(self, board)
        if not board.foe then return false end
        local area = blow.aim(self, board.foe)
        self.memory.aim = area
        blows.mark(area)
        self:wind_up(warning - 1, { area.left, area.top }, { area.right, area.bottom })
        colony.log(blow.warns, "bad")
      end,
      colony.wait { ticks = warning - 1 },
      function(self)
        blows.land(self, self.memory.aim, blow.damage * (self:is("base:elder") and 1.3 or 1), blow.knock)
        if blow.after then blow.after(self, self.memory.aim) end
      end,
    },
  }
end

-- Gives a creature great blows that are a third heavier.
colony.component "base:elder" {}

return blows
