-- How a run feels just now. Any part of the expedition may write to it, and the director reads it.

local time = require "time"

local pulse = {}

storage.pulse = {
  last = { question = 0, threat = 0, discovery = 0 }, -- the tick of the latest of each
  tension = -2, -- it rises by about 1 a minute, and a raid comes at 10
  strength = 1, -- multiplies the strength of raids
  pace = 1, -- multiplies how fast tension rises
}

-- Records that a "question", a "threat" or a "discovery" has just come.
function pulse.note(kind)
  assert(storage.pulse.last[kind], "pulse.note takes question, threat or discovery")
  storage.pulse.last[kind] = colony.tick()
end

-- Returns how long it is since any of those came.
function pulse.minutes_quiet()
  local last = storage.pulse.last
  return (colony.tick() - math.max(last.question, last.threat, last.discovery)) / time.minute
end

-- Brings the next raid on by about two minutes for each of `amount`.
function pulse.provoke(amount)
  storage.pulse.tension = storage.pulse.tension + 2 * amount
end

-- Holds it off by as much.
function pulse.calm(amount)
  pulse.provoke(-amount)
end

-- Multiplies the strength of every later raid.
function pulse.strengthen(factor)
  storage.pulse.strength = storage.pulse.strength * factor
end

-- Multiplies how often raids come, for the rest of the run.
function pulse.quicken(factor)
  storage.pulse.pace = storage.pulse.pace * factor
end

return pulse
