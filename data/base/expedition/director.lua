-- The director paces a run. Every ten seconds it looks at the colony, and may call for one thing.

local common = require "expedition.common"
local pulse = require "expedition.pulse"
local watch = require "expedition.watch"
local raids = require "expedition.raids"
local finds = require "expedition.finds"
local questions = require "expedition.questions"
local caravans = require "expedition.caravans"
local migrants = require "expedition.migrants"
local time = require "time"

local minute = time.minute
local step = 100 -- ticks between looks

-- The tick from which each can next come.
storage.director = { question = 2 * minute, find = 6 * minute, migrants = 9 * minute, caravan = 15 * minute }

-- Returns how much tension rises in a minute. A raid is announced at 10.
local function pressure()
  if watch.is_shaken() then return 0 end -- let it bury its dead
  local rate = 1
  if watch.is_safe() then rate = rate + 0.25 end
  if watch.is_idle() then rate = rate + 0.75 end
  if watch.minutes_overdue() > 0 then rate = rate + 0.5 end
  return rate * storage.pulse.pace * (100 + common.raid_percent()) / 200
end

local function raid_is_due()
  local has_room = colony.tick() >= 7 * minute and not watch.is_shaken() and not watch.is_fighting()
  return has_room and storage.pulse.tension >= 10
end

local function is_due(what)
  return colony.tick() >= storage.director[what]
end

-- Calls for something. If it comes, the next is due in some minutes, and otherwise soon.
local function call(what, send, kind, minutes)
  local came = send()
  storage.director[what] = colony.tick() + (came and minutes * minute + colony.random(0, minute) or minute / 2)
  if came then pulse.note(kind) end
  return came
end

local function send_raid()
  local came = raids.send()
  if came then storage.pulse.tension = 0 end
  return came
end

-- Returns how long the player has had nothing to decide. A small find does not count.
local function minutes_of_lull()
  return (colony.tick() - math.max(storage.pulse.last.question, storage.raids.announced)) / minute
end

-- Asks a question or, when none is left that suits, sends a raid. Returns whether either came.
local function end_lull()
  if call("question", questions.ask_one, "question", 3.25) then return true end
  return common.raid_percent() > 0 and not raids.is_under_way() and send_raid()
end

local function direct()
  if colony.deed_count("forge_lit") > 0 or colony.story().outcome ~= "playing" then return end
  watch.update(step / minute)

  if common.raid_percent() > 0 and not raids.is_under_way() then
    storage.pulse.tension = storage.pulse.tension + pressure() * step / minute
    if raid_is_due() and send_raid() then return end
  end

  if minutes_of_lull() >= 4.5 and end_lull() then return end
  if pulse.minutes_quiet() < 0.5 or watch.is_fighting() then return end -- one thing at a time

  if is_due("question") then return call("question", questions.ask_one, "question", 3.25) end
  if is_due("migrants") and watch.has_room() then return call("migrants", migrants.send, "discovery", 6) end
  if is_due("caravan") and not raids.is_under_way() then return call("caravan", caravans.send, "discovery", 15) end
  if is_due("find") then return call("find", finds.send, "discovery", 7) end
end

common.handler "base:direct" { on = "tick", every = step, run = direct }
