-- What the parts of the expedition share.
local common = {}

common.sagas = { "base:expedition" }

-- Declares an event, a goal, a handler or a feature that belongs to the expedition.
local function scoped(sort)
  return function(id)
    return function(fields)
      fields.sagas = not fields.starts and common.sagas or nil
      colony[sort](id)(fields)
    end
  end
end

common.event = scoped("event")
common.goal = scoped("goal")
common.handler = scoped("handler")
common.feature = scoped("feature")

-- Returns the percentage by which the difficulty scales raids. A scenario has no difficulty.
function common.raid_percent()
  local difficulty = colony.story().difficulty
  return difficulty and colony.declared("difficulty", difficulty).raids or 100
end

-- Returns how many barriers have been crossed.
function common.stage()
  local crossed = 0
  for _, barrier in ipairs(colony.barriers()) do
    if barrier.crossed then crossed = crossed + 1 end
  end
  return crossed
end

-- Returns this world's barrier of a kind, or nil.
function common.barrier(kind)
  for _, barrier in ipairs(colony.barriers()) do
    if barrier.kind == kind then return barrier end
  end
end

return common
