-- How foes turn the ground against the colony.

local when = require("shorthand").when
local sees_foe = when("sees_foe", "no foe is in sight")

local function side_of(from, to)
  return to < from and -1 or 1
end

-- A heavy foe picks, of those in its reach, whoever has a long drop behind them.

local function is_drop(x, y)
  for down = 0, 5 do
    local tile = colony.tile_at(x, y + down)
    if tile ~= "air" then return tile == "lava" end
  end
  return true
end

local function has_drop_behind(prey, side)
  local x, y = unpack(prey:tile())
  for out = 1, 2 do
    if colony.solid(x + side * out, y) then return false end
    if is_drop(x + side * out, y) then return true end
  end
  return false
end

local function prey_at_a_ledge(self)
  if not self:foe() then return nil end
  for _, prey in ipairs(self:nearby(1, "creature")) do
    local side = side_of(self:pos()[1], prey:pos()[1])
    if prey.faction == "colony" and prey:grounded() and self:sees(prey) and has_drop_behind(prey, side) then return prey end
  end
end

colony.action "hurl" {
  rank = "survival", shown = "attack", doing = "knocking its prey off a ledge", weight = 4, backoff = 5,
  sensor = colony.sense { as = "prey", every = 5, unless = "nobody in reach is at a ledge", prey_at_a_ledge },
  considerations = { sees_foe, when("bold", "too hurt") },
  tree = colony.strike { foe = "prey" },
}

-- A raider cuts a rope that its prey hangs from, or must cross to get home. The rope falls away.

local function is_rope(x, y)
  return colony.tile_at(x, y) == "rope"
end

-- Returns the first and last columns of the rope through a tile, up to 16 each way.
local function span(x, y)
  local left, right = x, x
  while x - left < 16 and is_rope(left - 1, y) do left = left - 1 end
  while right - x < 16 and is_rope(right + 1, y) do right = right + 1 end
  return left, right
end

local function is_worth_cutting(self, prey, x, y)
  local left, right = span(x, y)
  local function on_it(tile) return tile[1] >= left and tile[1] <= right and (tile[2] == y or tile[2] == y - 1) end
  if on_it(self:tile()) then return false end
  if on_it(prey:tile()) then return true end
  local way_home = prey:route(colony.home())
  for i, tile in ipairs(way_home and way_home.tiles or {}) do
    if i > 200 then break end -- the rope and the prey are both in sight
    if on_it(tile) then return true end
  end
  return false
end

-- Finds the first rope within a few tiles along a floor.
local function rope_beside(x, y, side)
  for at = x + side, x + 4 * side, side do
    if colony.solid(at - side, y) or not colony.solid(at - side, y + 1) then return nil end
    for row = y - 1, y + 1 do
      if is_rope(at, row) then return { at, row } end
    end
  end
end

local function rope_to_cut(self)
  local prey = self:foe()
  if not prey or prey.faction ~= "colony" then return nil end
  local x, y = unpack(self:tile())
  for side = -1, 1, 2 do
    local rope = rope_beside(x, y, side)
    if rope and is_worth_cutting(self, prey, unpack(rope)) then return rope end
  end
end

colony.action "cut_rope" {
  rank = "survival", shown = "attack", doing = "cutting a rope", weight = 4, committed = true, backoff = 30,
  sensor = colony.sense { as = "anchor", every = 5, unless = "no rope near it is in use", rope_to_cut },
  considerations = { sees_foe, { input = "foe_at_hand", curve = "falling", unless = "a foe is upon it" } },
  tree = colony.sequence {
    function(self, board)
      local x, y = unpack(self:tile())
      return self:go { board.anchor[1] - side_of(x, board.anchor[1]), y }
    end,
    function(self) colony.log("A raider is sawing at a rope!", "bad") end,
    colony.wait { ticks = 25 },
    function(self, board)
      local x, y = unpack(board.anchor)
      if self:distance(board.anchor) > 1 or not is_rope(x, y) then return false end
      local left, right = span(x, y)
      for column = left, right do colony.set_tile(column, y, "air") end
      colony.log("A rope has been cut by " .. self.title .. ".", "bad")
    end,
  },
}

-- Sappers and trolls break a shut gate that bars their way, more slowly than a door.

local function break_gate(name, rank, sensor)
  colony.action(name) {
    rank = rank, doing = "breaking down a gate", weight = 12, backoff = 60, committed = true,
    sensor = sensor,
    considerations = {
      when("bold", "too hurt"),
      { input = "barred", from = "goal", unless = "has a route" },
      { input = function() return colony.count("gate") > 0 end, unless = "there is no gate" },
    },
    tree = colony.sequence {
      colony.find_obstacle { toward = "goal", tag = "gate" },
      colony.move_to { to = "stand" },
      function(self) colony.log("A gate shakes under the blows of " .. self.title .. ".", "bad") end,
      colony.repeating {
        times = 30,
        colony.wait { ticks = 10 },
        function(self, board) return board.breach ~= nil and colony.solid(board.breach) and self:distance(board.breach) <= 2 end,
      },
      function(self, board)
        colony.log("A gate has been broken down by " .. self.title .. ".", "bad")
        board.breach:remove("was broken down")
      end,
    },
  }
end

break_gate("force_gate", "need", colony.trail { as = "goal" })
break_gate("storm_gate", "work", colony.march_goal { as = "goal" })
