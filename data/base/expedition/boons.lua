-- Boons. Each changes a rule for the whole colony. This is the offer, and the boons are in boons/.

local pulse = require "expedition.pulse"
local time = require "time"

require "expedition.boons.bodies"
require "expedition.boons.falls"
require "expedition.boons.stones"
require "expedition.boons.water"
require "expedition.boons.fire"
require "expedition.boons.machines"
require "expedition.boons.hearth"

local boons = {}

local choices = 3

-- Offers are made one at a time, so that no boon is in two. The first of these is open.
storage.boon_occasions = {}

storage.boons_offered = {} -- by id

-- Those that have been passed over only make up the number.
local function draw()
  local fresh, passed, drawn = {}, {}, {}
  for _, boon in ipairs(colony.open_boons()) do
    table.insert(storage.boons_offered[boon.id] and passed or fresh, boon)
  end
  while #fresh + #passed > 0 and #drawn < choices do
    local open = #fresh > 0 and fresh or passed
    local boon = table.remove(open, colony.random(1, #open))
    storage.boons_offered[boon.id] = true
    drawn[#drawn + 1] = { text = boon.label, hint = boon.about, value = boon.id }
  end
  return drawn
end

local function ask_next()
  local occasions = storage.boon_occasions
  while occasions[1] do
    local options = draw()
    if #options > 1 then
      pulse.note("question")
      return colony.ask {
        title = "A boon", text = occasions[1] .. " Choose one, for the rest of the run.",
        options = options, default = 1, ticks = 3 * time.minute, handler = "base:boon_chosen",
      }
    end
    colony.log(table.remove(occasions, 1), "good")
    if options[1] then colony.gain_boon(options[1].value) end
  end
end

colony.handler "base:boon_chosen" {
  on = "answer",
  run = function(_, event)
    colony.gain_boon(event.value)
    table.remove(storage.boon_occasions, 1)
    ask_next()
  end,
}

-- Offers a choice of one from three that the colony lacks. `occasion` is a sentence on what has earned it.
function boons.offer(occasion)
  table.insert(storage.boon_occasions, occasion)
  if #storage.boon_occasions == 1 then ask_next() end
end

return boons
