-- The expedition: a run through three barriers, past two guardians, to the Cinder King.

local function creatures_and_buildings()
  local ids = colony.ids("creature")
  for _, id in ipairs(colony.ids("building")) do ids[#ids + 1] = id end
  return ids
end

local shared = {}
for _, id in ipairs(creatures_and_buildings()) do shared[id] = true end

require "expedition.setting_out"
require "expedition.mountain"
require "expedition.barriers.aquifer"
require "expedition.barriers.gulf"
require "expedition.barriers.glacier"
require "expedition.barriers.shale_field"
require "expedition.barriers.magma_sill"
require "expedition.barriers.trial"
require "expedition.barriers.stragglers"
require "expedition.boons"
require "expedition.rewards"
require "expedition.guardians"
require "expedition.questions"
require "expedition.director"
require "expedition.finale"
require "expedition.chapters"
require "expedition.goals"
require "expedition.ranks"

-- The help of other sagas leaves out those that were declared above.
local own = {}
for _, id in ipairs(creatures_and_buildings()) do
  if not shared[id] then own[#own + 1] = id end
end
colony.extend("saga", "base:expedition", { kinds = own })
