-- Late raids have a second party. It breaks in far from the first, goes for the colony's works, and seeks no fight.

local common = require "expedition.common"
local raider = require "expedition.raiders.band"
local time = require "time"

local minute = time.minute
local saboteurs = {}

local deeds_each = 2 -- what one ruins before it runs
local range = 16 -- in tiles

local function smash(thing)
  colony.log("Saboteurs have destroyed " .. thing.title .. ".", "bad")
  thing:remove()
end

local function burn(stack)
  local kind = stack.kind
  local burnt = stack:take(10, "burnt")
  colony.log("Saboteurs have burnt " .. burnt .. " " .. colony.noun(kind, burnt) .. ".", "bad")
end

local function remoteness(thing) return thing:distance(colony.home()) end

local function size(stack) return stack.count end

-- Each aim has the `words` of its targets, the `worth` by which one is chosen to break in at, and how they are ruined.
local aims = {
  ["base:raid_on_machines"] = {
    words = { "hoist", "chute", "cart_line", "ropeway", "smelter" }, worth = remoteness, ruin = smash,
    alert = "Saboteurs at the works", warns = "Saboteurs are digging toward your hoists and smelters, to strike while you fight.",
  },
  ["base:raid_on_beds"] = {
    words = { "bed" }, worth = remoteness, ruin = smash,
    alert = "Saboteurs at the beds", warns = "Saboteurs are digging toward your farthest beds, to burn them while you fight.",
  },
  ["base:raid_on_stores"] = {
    words = { "coal", "wood", "dish", "drink" }, worth = size, ruin = burn,
    alert = "Saboteurs at the stores", warns = "Saboteurs are digging toward your fuel and food, to burn it while you fight.",
  },
}

local function target_near(self)
  local aim = aims[self.memory.aim or ""]
  if not aim or self.memory.deeds == deeds_each then return nil end
  for _, word in ipairs(aim.words) do
    for i, thing in ipairs(self:nearby(range, word)) do
      if i <= 6 and not thing:holder() and self:reaches(thing) then return thing end
    end
  end
end

colony.action "base:sabotage" {
  rank = "survival", shown = "attack", doing = "doing sabotage", weight = 10, committed = true, backoff = 5,
  sensor = colony.sense { as = "target", every = 20, unless = "sees nothing to ruin", target_near },
  tree = colony.sequence {
    function(self, board) return board.target ~= nil and self:go(board.target:tile()) end,
    colony.wait { ticks = 80 },
    function(self, board)
      if not board.target or not board.target.alive then return false end
      aims[self.memory.aim].ruin(board.target)
      self.memory.deeds = self.memory.deeds + 1
      if self.memory.deeds == deeds_each then self:after(10, "base:slips_away") end
    end,
  },
}

colony.handler "base:slips_away" { on = "timer", run = function(self) self:despawn() end }

raider("base:saboteur", {
  label = "goblin saboteur", toughness = 20, memory = { deeds = 0 },
  about = "Takes eight seconds to ruin a thing, and slips away once it has ruined two. One spike trap kills it.",
  glyph = "š", ascii = "z", color = "#f09060", move = { speed = 5, doors = true }, weapon = { damage = 5, ticks = 12 },
}, { "base:sabotage", "fight", "flee" })

colony.building "base:bolt_hole" {
  label = "saboteurs' hole", about = "Saboteurs will come out here. Post a few guards, or lay spike traps beside it.",
  needs_floor = false, tags = { "fleeting" }, glyph = "╲○", ascii = "\\o", color = "#ffe0b0", back = "#803030", light = 3,
}

local ids = { "base:raid_on_machines", "base:raid_on_beds", "base:raid_on_stores" }

for _, id in ipairs(ids) do
  common.event(id) {
    only_fired = true, warning = 2 * minute, tracks = minute, stays = 2 * minute,
    alert = aims[id].alert, warns = aims[id].warns, arrives = "The saboteurs have broken in.",
    story = "A bolt hole opened behind the defences, and let in {foes}.",
    leaders = { ["base:saboteur"] = 3 }, foes = { { kind = "goblin", cost = 10 } }, most = 4,
    run = function(arrival)
      for _, hole in ipairs(colony.all("base:bolt_hole")) do hole:despawn() end
      for _, foe in ipairs(arrival.foes) do foe.memory.aim = id end
    end,
  }
end

local function best_target(aim)
  local settler, best = colony.all("settler")[1], nil
  for _, word in ipairs(aim.words) do
    for _, thing in ipairs(colony.all(word)) do
      local is_better = not thing:holder() and (not best or aim.worth(thing) > aim.worth(best))
      if is_better and settler and colony.seen(thing) and settler:reaches(thing) then best = thing end
    end
  end
  return best
end

-- Returns the farthest bare floor within six tiles of a target, which leaves room for traps between.
local function hole_near(target)
  local x, y = unpack(target:tile())
  local hole, farthest = { x, y }, 0
  for side = -1, 1, 2 do
    for out = 1, 6 do
      local column = x + side * out
      if colony.solid(column, y) or colony.fluid_at(column, y) then break end
      local is_bare = colony.solid(column, y + 1) and not colony.nearby(column, y, 0, "building")[1]
      if is_bare and out > farthest then hole, farthest = { column, y }, out end
    end
  end
  return hole
end

storage.saboteurs = { turn = 0 } -- the aims are taken in turn

-- Returns the `event` and the `hole` of the next party, or nil if the colony has nothing to ruin.
function saboteurs.plan()
  for _ = 1, #ids do
    storage.saboteurs.turn = storage.saboteurs.turn % #ids + 1
    local id = ids[storage.saboteurs.turn]
    local target = best_target(aims[id])
    if target then return { event = id, hole = hole_near(target) } end
  end
end

-- Announces a party, with an escort of some strength.
function saboteurs.send(plan, strength)
  if not colony.fire(plan.event, strength, plan.hole) then return end
  colony.spawn("base:bolt_hole", plan.hole)
  colony.log("Two places at once: send a second squad to their hole, or lay spike traps.", "bad")
end

return saboteurs
