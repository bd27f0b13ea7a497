-- The fire pot melts a shaft in the ice beneath it, and bares a wall that holds ladders.

local deepest = 14 -- how far down its heat goes

local function is_ice(x, y)
  local tile = colony.declared("tile", colony.tile_at(x, y))
  return tile.material == "ice" and not tile.build
end

-- Returns the row of the next ice to melt. Heat passes through the floor, but through no other rock.
local function next_ice(self)
  local x, top = unpack(self:tile())
  for y = top + 2, top + deepest do
    if is_ice(x, y) then return y end
    if colony.solid(x, y) then return nil end
  end
end

-- Says what keeps it from burning. Melting can take away a stair, so it waits for those below.
local function hindrance(self)
  if not next_ice(self) then return "There is no ice under the fire pot's floor." end
  if colony.stock("wood") == 0 then return "The fire pot has no wood to burn." end
  for _, settler in ipairs(colony.all("settler")) do
    if settler:tile()[2] > self:tile()[2] + 1 and settler:distance(self) <= 2 * deepest then
      return "The fire pot waits for " .. settler.title .. " to come up, out of the way of its meltwater."
    end
  end
end

local function review(self)
  if not hindrance(self) then
    self:call_worker(6)
    return true
  end
  self:dismiss_worker()
  if next_ice(self) then self:after(50, "base:fire_pot_review") end
  return false
end

colony.handler "base:fire_pot_review" { on = "timer", run = review }

local function melt(self)
  local x, top = unpack(self:tile())
  colony.set_tile(x, next_ice(self), "water")
  for y = top + 2, (next_ice(self) or top + deepest + 1) - 1 do
    if colony.solid(x, y) then break end
    colony.set_back(x, y, "stone")
  end
  if not next_ice(self) then
    colony.log("The fire pot has melted its shaft. Remove it, pump out any water, and sink ladders there.", "good")
  end
end

colony.building "fire_pot" {
  about = "Melts a shaft in the ice under its floor, for a log a tile. Ladders hold there, once the water is out.",
  glyph = "╘╯", ascii = "U^", color = "#f09040", light = 4, locked = true,
  worked = { work = 80, doing = "stoking the fire pot" },
  build = { work = 40, cost = { stone = 3, wood = 1 } },
  on_spawn = review,
  on_turn = function(self)
    if review(self) and colony.take("wood", 1) then
      melt(self)
      review(self)
    end
  end,
  why = hindrance,
}

colony.picture "base:melted_shaft" {
  title = "Melting a shaft", of = { "fire_pot" }, legend = { i = "base:blue_ice", ["1"] = "fire_pot" },
  map = [[
    ...1...
    #######
    iii~iii
    iii~iii
    iiiiiii
  ]],
  caption = "When it has finished, pump the water out from its foot, and sink a shaft ({shaft}) there.",
}
