-- The expedition: a run through three barriers, past two guardians, to the Cinder King.

local shared = {} -- how many of each sort every game has
for _, sort in ipairs { "creature", "building", "item", "tile", "trait" } do shared[sort] = #colony.ids(sort) end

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
local function own(...)
  local found = {}
  for _, sort in ipairs { ... } do
    local ids = colony.ids(sort)
    for i = shared[sort] + 1, #ids do found[#found + 1] = ids[i] end
  end
  return found
end
colony.extend("saga", "base:expedition", { kinds = own("creature", "building", "item"), tiles = own("tile"), traits = own("trait") })
