-- What the boons share.

local common = require "expedition.common"
local time = require "time"

local kit = {}

storage.boon_news = {} -- the tick at which each line was last logged

-- Logs that a boon has acted, unless the same has been said in the last five minutes.
function kit.tell(text)
  local told = storage.boon_news[text]
  if told and colony.tick() < told + 5 * time.minute then return end
  storage.boon_news[text] = colony.tick()
  colony.log(text, "good")
end

storage.boon_counts = {}

-- Counts some things, and returns how many more whole lots of them that makes.
function kit.lots(what, count, lot)
  local total = (storage.boon_counts[what] or 0) + count
  storage.boon_counts[what] = total % lot
  return math.floor(total / lot)
end

-- Returns whether a building is ready to act, and if so has it rest for some ticks.
function kit.ready(building, rest)
  if colony.tick() < (building.memory.rests_until or 0) then return false end
  building.memory.rests_until = colony.tick() + rest
  return true
end

-- Lists the colony's foes within some tiles of a place, the nearest first, that no wall hides from it.
function kit.foes_near(at, tiles)
  local foes = {}
  for _, creature in ipairs(colony.nearby(at, tiles, "creature")) do
    if #foes == 12 then break end -- a script has only so many steps
    if creature.hostile and colony.clear_line(at, creature) then foes[#foes + 1] = creature end
  end
  return foes
end

-- Returns the eighths of a fluid in a tile.
function kit.depth(fluid, x, y)
  local found = colony.fluid_at(x, y)
  return found and found.id == fluid and found.eighths or 0
end

-- The actions of a creature that fights for the colony, and does no work.
kit.guard_actions = { "fight", "help", "stand_ground", "fight_back", "press_in", "rest", "stroll", "follow", "escape_flood", "escape_cave_in" }

-- Returns -1 or 1: the way from one entity to another.
function kit.side(from, to)
  return to:pos()[1] < from:pos()[1] and -1 or 1
end

-- The ore and the bar that the colony works at each stage of a run.
local ores = { "copper_ore", "iron_ore", "iron_ore", "mithril_ore" }
local bars = { "copper_bar", "iron_bar", "steel_bar", "steel_bar" }

function kit.ore() return ores[math.min(common.stage() + 1, #ores)] end

function kit.bar() return bars[math.min(common.stage() + 1, #bars)] end

-- For the `when` of a boon that needs time to pay.
function kit.before_finale() return colony.count("lit_forge") == 0 end

local bodily = {} -- each such boon, with its trait

-- Brings a creature over to the colony, with all that its boons give.
function kit.recruit(creature)
  creature:set_faction("colony")
  for _, gift in ipairs(bodily) do
    if colony.has_boon(gift.boon) then creature:gain(gift.trait) end
  end
end

-- Declares a boon that gives a trait to all the colony's creatures, and to those who come later.
function kit.bodily(id, trait, spec)
  local function teach(creature)
    if creature.faction == "colony" or creature:is("settler") then creature:gain(trait) end
  end
  local run = spec.run
  spec.run = function()
    -- Each learns by a timer of its own, since one call could not teach a great colony.
    for _, creature in ipairs(colony.all("creature")) do creature:after(1, trait .. "_taught") end
    if run then run() end
  end
  colony.boon(id)(spec)
  table.insert(bodily, { boon = id, trait = trait })
  colony.handler(trait .. "_taught") { on = "timer", run = teach }
  colony.handler(trait .. "_comes") { boon = id, on = "spawn", kind = "creature", run = teach }
end

-- Declares a handler that calls a function for each entity of a kind, every so many ticks. One with a `kind`
-- would be visited for each of them in every game, and this costs nothing without the boon.
function kit.each(id, spec)
  colony.handler(id) {
    boon = spec.boon, on = "tick", every = spec.every,
    run = function()
      for _, entity in ipairs(colony.all(spec.of)) do entity:after(1, id .. "_turn") end
    end,
  }
  colony.handler(id .. "_turn") { on = "timer", run = spec.run }
end

return kit
