-- Raids: which tactic comes next, and how strong it is. The director says when one is due.

local common = require "expedition.common"
local pulse = require "expedition.pulse"
local watch = require "expedition.watch"
local tactics = require "expedition.tactics"
local saboteurs = require "expedition.raiders.saboteurs"
local time = require "time"

local minute = time.minute
local raids = {}

storage.raids = {
  count = 0,
  announced = 0, -- the tick of the latest warning
  over_by = 0, -- a raider that is left in a pit cannot keep the next raid away
  recent = {}, -- the ids of the last two tactics
  beaten_by = false, -- what stopped the last raid, if it was "traps" or "walls"
  tally = { began = 0, came = 0, slain = 0, trapped = 0, stolen = 0 }, -- of the latest raid
}

-- What the goblins learn from a raid.

common.handler "base:raider_falls" {
  on = "death", kind = "creature",
  run = function(self, event)
    if not event.means or not self.memory.raider then return end
    local tally = storage.raids.tally
    local how = event.means == "weapon" and "slain" or "trapped"
    tally[how] = tally[how] + 1
  end,
}

common.handler "base:theft" {
  on = "death", kind = "item",
  run = function(item, event)
    if event.cause ~= "stolen" then return end
    storage.raids.tally.stolen = storage.raids.tally.stolen + 1
    colony.alert("theft " .. item.kind, {
      text = "Stolen: " .. item.title, hint = "Spike traps or a shut gate stop thieves.", at = event.tile, ticks = minute,
    })
  end,
}

local function judge(tally)
  if tally.trapped * 2 > tally.came then return "traps" end
  local was_fought = storage.watch.last_blow >= tally.began
  if not was_fought and tally.slain + tally.trapped + tally.stolen == 0 then return "walls" end
  return false
end

local lessons = {
  ["traps"] = "Word of your traps will spread. Some raiders can dig, fly or smash past them.",
  ["walls"] = "The raiders found nobody to fight. The next may make a way in.",
}

local function finish(arrival)
  local state = storage.raids
  if arrival.event ~= state.recent[1] then return end
  state.over_by = 0
  state.beaten_by = judge(state.tally)
  if state.beaten_by then colony.log(lessons[state.beaten_by]) end
end

local tactic_named = {}

for _, tactic in ipairs(tactics) do
  tactic_named[tactic.id] = tactic
  common.event(tactic.id) {
    only_fired = true, warning = 2 * minute, tracks = minute, stays = tactic.stays or 5 * minute,
    alert = tactic.alert, warns = tactic.warns, arrives = tactic.arrives, story = tactic.story,
    ends = tactic.ends or "The raid is over.",
    leaders = tactic.leaders, foes = tactic.foes, most = tactic.most or 26,
    on_end = finish,
    run = function(arrival)
      pulse.note("threat")
      storage.raids.tally = { began = colony.tick(), came = #arrival.foes, slain = 0, trapped = 0, stolen = 0 }
      for _, foe in ipairs(arrival.foes) do foe.memory.raider = true end
      if tactic.muster and #arrival.foes > 0 then tactic.muster(arrival.foes) end
    end,
  }
end

-- The next raid.

-- A colony that lingers meets the tactics of the layers below.
local function stage()
  return math.max(common.stage(), math.floor(colony.tick() / (35 * minute)))
end

local function choose()
  local state = storage.raids
  if state.count == 0 then return tactics[1] end
  local fresh, answers = {}, {}
  for _, tactic in ipairs(tactics) do
    if tactic.stage <= stage() and tactic.id ~= state.recent[1] then
      fresh[tactic.id] = tactic.id == state.recent[2] and tactic.odds / 2 or tactic.odds
      answers[tactic.id] = tactic.beats[state.beaten_by] and fresh[tactic.id] or nil
    end
  end
  return tactic_named[colony.pick(answers) or colony.pick(fresh)]
end

-- A goblin costs 10.
local strength_at_stage = { [0] = 12, 65, 140, 200 }
local strongest = 300 -- unless the colony lingers

local function strength()
  local earned = strength_at_stage[common.stage()] + 0.7 * colony.tick() / minute + colony.wealth() / 50
  local mercy = math.max(0.6, math.min(watch.fullness() + 0.2, 1))
  return (math.min(earned, strongest) * mercy + 6 * watch.minutes_overdue()) * storage.pulse.strength
end

local escort_share = 0.2 -- of a late raid's strength, which goes with the saboteurs

local function whole(points) return math.max(1, math.min(math.floor(points), 10000)) end

-- Announces a raid, and returns whether it could.
function raids.send()
  local state, tactic = storage.raids, choose()
  local points = strength() * tactic.share
  local aim = stage() >= 2 and saboteurs.plan()
  local place = tactic.place and tactic.place()
  if not colony.fire(tactic.id, whole(aim and points * (1 - escort_share) or points), place) then return false end
  if tactic.mark then tactic.mark(place) end
  colony.log(tactic.advice, "bad")
  if aim then saboteurs.send(aim, whole(points * escort_share)) end
  state.count = state.count + 1
  state.announced = colony.tick()
  state.over_by = colony.tick() + 8 * minute
  state.beaten_by = false
  state.recent = { tactic.id, state.recent[1] }
  pulse.note("threat")
  return true
end

-- A raid has been announced, and is not over.
function raids.is_under_way()
  return colony.tick() < storage.raids.over_by
end

return raids
