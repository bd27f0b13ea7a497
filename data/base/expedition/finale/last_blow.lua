-- A Cinder King who has the Forge to himself does not take six minutes over it.

local hall = require "expedition.finale.hall"

local last_blow = {}

local patience, notice = 300, 300 -- in ticks
local setback = 4 -- the percent of his health that he must lose in that time
local at_forge = 6 -- in tiles

local function is_opposed(king, unopposed)
  return not king or not unopposed or king.kind == "base:bare_king"
    or king:distance(hall.middle()) > at_forge or king:health() <= unopposed.health - setback
end

-- Each second, with the King if he is there.
function last_blow.judge(king)
  local unopposed, now = storage.finale.unopposed, colony.tick()
  if is_opposed(king, unopposed) then
    storage.finale.unopposed = king and { since = now, health = king:health() }
    return colony.clear_alert("last_blow")
  end
  if now >= unopposed.since + patience + notice then
    return colony.lose("Nobody could stop the Cinder King, and he broke the Deep Forge with one blow.")
  end
  if unopposed.warned or now < unopposed.since + patience then return end
  unopposed.warned = true
  colony.log("Nothing is hurting the Cinder King, and he gathers himself to break the Forge.", "bad")
  colony.alert("last_blow", {
    text = "The Forge breaks in {time}", hint = "Stop him: bare him with water, rock or the bellows.", ticks = notice, at = king,
  })
end

return last_blow
