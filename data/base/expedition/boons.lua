-- Boons. Each changes a rule for the whole colony.
local boons = {}

-- Offers a choice of one from three that the colony lacks. `occasion` is a sentence on what has earned it.
function boons.offer(occasion)
  colony.log(occasion, "good")
end

return boons
