-- For actions that wait for calm: no duty to do, no foe about and no raid due.

local shorthand, time = require "shorthand", require "time"

local calm = {}

calm.off_duty = shorthand.unless("on_duty", "is on guard, or the alarm is on")
calm.no_foes = shorthand.unless("danger_near", "foes are about")

function calm.no_raid_within(ticks)
  return { input = "raid_due", ticks = ticks, curve = "falling", unless = "a raid is due" }
end

-- Each of these returns the considerations that the calm will last so long, and then any others that it is given.

function calm.for_a_minute(...)
  return { calm.off_duty, calm.no_foes, calm.no_raid_within(time.minute), ... }
end

function calm.for_half_a_minute(...)
  return { calm.off_duty, calm.no_foes, calm.no_raid_within(time.minute / 2), ... }
end

-- Runs a node, and fails as soon as duty calls or foes come.
function calm.while_it_lasts(node)
  return shorthand.so_long_as(colony.sequence {
    colony.condition { input = "on_duty", curve = "falling" },
    colony.condition { input = "danger_near", curve = "falling" },
  }, node)
end

return calm
