-- Says why a barrier does not count as crossed, although someone is below it.

local common = require "expedition.common"

local every = 100

storage.stragglers = { below = 0 } -- the looks in a row that have found someone there

local function one_below(barrier)
  for _, settler in ipairs(colony.all("settler")) do
    if settler:tile()[2] > barrier.bottom then return settler end
  end
end

common.handler "base:most_cannot_follow" {
  on = "tick", every = every,
  run = function()
    local state, barrier = storage.stragglers, colony.barriers()[common.stage() + 1]
    local pioneer = barrier and one_below(barrier)
    state.below = pioneer and state.below + 1 or 0
    if state.below < 2 then return end -- a true crossing takes a moment to be noticed
    colony.alert("most_cannot_follow", {
      text = "Most cannot follow", hint = "A barrier is crossed when most can get below it and back. Look for a drop or a gap.",
      at = pioneer:tile(), ticks = 3 * every,
    })
  end,
}
