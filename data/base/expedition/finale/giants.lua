-- The King does not wait for ever. While the Forge stays cold late in a run, he makes giants for his assaults.

local common = require "expedition.common"
local time = require "time"

local giants = {}

local day = time.day
local warned_from, first, between, most = 17 * day, 20 * day, day / 2, 15

storage.giants = { made = 0 }

local function show(text)
  colony.alert("giants", { text = text, hint = "He makes two a day from day 21, until the Forge is lit.", ticks = time.minute })
end

common.handler "base:make_giant" {
  on = "tick", every = time.minute,
  run = function()
    local now, state = colony.tick(), storage.giants
    if now < warned_from or colony.deed_count("forge_lit") > 0 or common.raid_percent() == 0 then return end
    if not state.warned then
      state.warned = true
      colony.log("Hammers ring far below. From day 21 the Cinder King will make two giants a day, until the Forge is lit.", "bad")
      show("The King is arming")
    end
    local due = math.min(math.floor(((now - first) / between + 1) * common.raid_percent() / 100), most)
    if due > state.made then
      state.made = due
      colony.log("The Cinder King has made another giant. He will bring " .. due .. " to the Forge.", "bad")
      show("The King's giants: " .. due)
    end
  end,
}

-- Brings in one assault's share of them, the most with the last.
function giants.send(assault, assaults, entrance)
  for _ = 1, math.floor((storage.giants.made + assault - 1) / assaults) do
    colony.spawn("cinder_giant", entrance)
  end
end

return giants
