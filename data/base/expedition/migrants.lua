-- Migrants. The director says when they are due.
local common = require "expedition.common"

local migrants = {}

common.event "base:migrants" {
  only_fired = true, migrants = { dwarf = 2 }, lodging = "bed",
  arrives = "Migrants have come to join the colony: {who}.",
  declines = "Migrants passed the colony by. They look for spare beds.",
}

-- Sends some, and returns whether it could.
function migrants.send()
  return colony.fire("base:migrants")
end

return migrants
