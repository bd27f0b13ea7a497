-- What earns a choice of boons: each barrier that is crossed, and each vault that is opened.

local boons, common = require "expedition.boons", require "expedition.common"

for stage = 1, 3 do
  common.event("base:crossing_reward_" .. stage) {
    when = function() return common.stage() >= stage end,
    run = function() boons.offer("The mountain gives way to those who have crossed " .. colony.barriers()[stage].label .. ".") end,
  }
end

common.handler "base:vault_reward" {
  on = "work",
  run = function(_, event)
    if event.labour == "harvest" and colony.tile_at(event.tile) == "bare_pedestal" then
      boons.offer("Runes were cut in the pedestal, under the relic.")
    end
  end,
}
