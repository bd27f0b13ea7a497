-- The pump. It calls for a worker while it has water to move, and otherwise waits for an event.

local stroke = 2 -- the eighths of a tile that one turn moves
local widest = 48 -- how far along a floor it draws the last film of a pool
local few_pumps = 12 -- up to this many, each looks ahead before every stroke

local function water_at(x, y)
  local fluid = colony.fluid_at(x, y)
  return fluid and fluid.id == "water" and fluid.eighths or 0
end

-- Says what plainly keeps it from working. An event tells of any change in that.
local function hindrance(self)
  local intake, outlet = unpack(self:ends())
  local drawn, poured = colony.fluid_at(intake), colony.fluid_at(outlet)
  if self.memory.stopped then return "The pump has been stopped. Start it from its panel." end
  if self:wired() and not self.on then return "A wire holds the pump off." end
  if not drawn then return "The pump's intake is dry." end
  if drawn.id ~= "water" then return "The pump moves only water, and its intake is in " .. drawn.id .. "." end
  if poured and poured.id ~= "water" then return "The pump's outlet is in " .. poured.id .. "." end
  if poured and poured.eighths == 8 then return "The pump's outlet is under water." end
end

-- Says what would go wrong with the next stroke.
-- Looking ahead is costly, so among many pumps each does it only in its turn.
local function objection(self)
  local pumps, memory = colony.count("pump"), self.memory
  if pumps > few_pumps then
    if colony.tick() < (memory.next_look or 0) then return memory.objection end
    memory.next_look = colony.tick() + 10 * pumps
  end
  local pour = colony.foresee_pour(unpack(self:ends()))
  if pour.harm then return "The pump waits, as more water would " .. pour.harm .. "." end
  if pour.returns then return "The pump waits, as its water would only run back to the intake." end
end

-- No event tells when an objection has passed, so it looks again later. It waits longer after
-- each worker who has come for nothing, since the worker may be the one at risk.
local function hold(self, reason)
  local memory = self.memory
  if memory.delay == 0 then colony.log(reason) end
  if memory.delay == 0 or self:worker() then memory.delay = math.min(2 * memory.delay + 100, 3000) end
  memory.objection = reason
  self:dismiss_worker()
  self:after(memory.delay, "pump_review")
end

-- Calls for a worker or sends it away, and returns whether there is work.
local function review(self)
  local hindered = hindrance(self)
  local reason = not hindered and objection(self)
  if reason then
    hold(self, reason)
    return false
  end
  self.memory.objection = nil
  if hindered or self.memory.driven then self:dismiss_worker() else self:call_worker(self.memory.priority) end
  return not hindered
end

colony.handler "pump_review" { on = "timer", run = review }

-- A film does not flow, so that is drawn from its far ends, and the intake's own eighth goes last.
local function draw(intake, outlet)
  local x, y = unpack(intake)
  local moved = colony.move_fluid(intake, outlet, math.min(stroke, water_at(x, y) - 1))
  for side = -1, 1, 2 do
    local far = 0
    while moved < stroke and far < widest and water_at(x + side * (far + 1), y) > 0 do far = far + 1 end
    for out = far, math.max(1, far - stroke + 1), -1 do
      moved = moved + colony.move_fluid({ x + side * out, y }, outlet, math.min(1, stroke - moved))
    end
  end
  return moved > 0 or colony.move_fluid(intake, outlet, stroke) > 0
end

local function turn(self)
  if not review(self) then return end
  if draw(unpack(self:ends())) then self.memory.delay = 0 else hold(self, "The pump's outlet is blocked.") end
end

local function button(text, why, change)
  return {
    text = text, why = why,
    run = function(self)
      change(self.memory)
      review(self)
    end,
  }
end

colony.building "pump" {
  about = "It is worked from either end, to move water from its first corner to its second, through anything. "
    .. "It stops short of drowning anyone.",
  glyph = "╥╱", ascii = "P/", color = "#70c8e8", when_on = { glyph = "╥╲", ascii = "P\\" },
  ends = { way = "any", most = 12 }, signal = { target = true },
  worked = { work = 5, doing = "drawing water" },
  build = { work = 50, cost = { plank = 2, wood = 2, stone = 1 } },
  memory = { priority = 5, delay = 0 },
  on_spawn = review,
  on_switch = review,
  on_fluid = function(self)
    if not self:calling() and not self.memory.objection then review(self) end
  end,
  on_turn = turn,
  why = function(self) return not self:calling() and (hindrance(self) or self.memory.objection) end,
  lines = function(self) return "Priority " .. self.memory.priority .. "." end,
  buttons = {
    button("Stop", function(self) return self.memory.stopped and "It is stopped." end,
      function(memory) memory.stopped = true end),
    button("Start", function(self) return not self.memory.stopped and "It has not been stopped." end,
      function(memory) memory.stopped = nil end),
    button("Raise priority", function(self) return self.memory.priority == 9 and "It is at the highest." end,
      function(memory) memory.priority = memory.priority + 1 end),
    button("Lower priority", function(self) return self.memory.priority == 1 and "It is at the lowest." end,
      function(memory) memory.priority = memory.priority - 1 end),
  },
}

-- Works one stroke with no worker. A pump that is worked so calls for none again.
local function drive(pump)
  pump.memory.driven = true
  if not pump.memory.objection then turn(pump) end
end

return { drive = drive }
