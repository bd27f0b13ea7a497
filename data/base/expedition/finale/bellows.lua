-- The bellows over the lit Forge, which have one blast for each assault.

local hall, king = require "expedition.finale.hall", require "expedition.finale.king"

local bellows = {}

local function why_not()
  if colony.count("base:king") == 0 then return "The Cinder King is not here." end
  return storage.finale.blown == storage.finale.assault and "They are spent until he comes again."
end

colony.building "base:bellows" {
  label = "great bellows", about = "Once in each assault, they hurl the Cinder King down the hall, and bare him.",
  glyph = "◄►", ascii = "<=", color = "#ffe0a0", back = "#704020", light = 3, needs_floor = false,
  buttons = { {
    text = "Blow", hint = "Best when he is at the Forge, and the traps have been set again.", why = why_not,
    run = function()
      storage.finale.blown = storage.finale.assault
      king.blow_back(colony.all("base:king")[1])
    end,
  } },
}

function bellows.raise()
  local x, y = hall.middle()
  colony.spawn("base:bellows", x, y - 2)
end

-- Points to them for a moment, if they can be blown.
function bellows.remind()
  local self = colony.all("base:bellows")[1]
  if not self or why_not() then return end
  colony.alert("bellows", { text = "The bellows are ready", hint = "They hurl the King back, once.", tone = "plain", ticks = 15, at = self })
end

return bellows
