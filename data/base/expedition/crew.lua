-- Finds the colony's people, and brings in new ones.
local crew = {}

storage.crew = { names = {} } -- the latest that have been given out, whose bearers may be waiting, or dead

-- Returns the settler in good health with the highest score, or nil. A score of false leaves one out.
function crew.best(score)
  local best, highest = nil, -math.huge
  for i, settler in ipairs(colony.all("settler")) do
    if i > 60 then break end -- a score can be costly
    local points = settler:health() >= 70 and score(settler)
    if points and points > highest then best, highest = settler, points end
  end
  return best
end

-- Each of these returns a function that finds someone, for the `who` of a question.

function crew.best_at(labour)
  return function() return crew.best(function(settler) return settler:skill(labour) end) end
end

function crew.with(trait)
  return function() return crew.best(function(settler) return settler:is(trait) and 1 end) end
end

function crew.first(kind)
  return function() return colony.all(kind)[1] end
end

function crew.deepest() return crew.best(function(settler) return settler:tile()[2] end) end

function crew.newest() return crew.best(function(settler) return settler.id end) end

-- Returns the tile of the hearth that the settlers are nearest to.
function crew.camp()
  local camp, least = colony.home(), math.huge
  local settlers = colony.all("settler")
  for _, hearth in ipairs(colony.all("hearth")) do
    local distance = 0
    for _, settler in ipairs(settlers) do
      distance = distance + settler:distance(hearth)
    end
    if distance < least and settlers[1] and settlers[1]:reaches(hearth) then camp, least = hearth:tile(), distance end
  end
  return camp
end

function crew.spare_beds() return colony.count("bed") - colony.count("settler") end

-- Returns a name that is not to be taken for anyone else's.
function crew.new_name()
  local given = storage.crew.names
  local name = colony.new_name("dwarf", given)
  given[#given + 1] = name
  if #given > 40 then table.remove(given, 1) end
  return name
end

-- Raises someone's skill at a labour by as much practice as a level takes.
function crew.teach(pupil, labour, level) pupil:train(labour, 5 * level * level) end

function crew.teach_all(labour, level)
  for _, settler in ipairs(colony.all("settler")) do
    crew.teach(settler, labour, level)
  end
end

function crew.embitter(settler)
  settler:lose("cheerful")
  settler:gain("gloomy")
end

-- Hurts someone, but never so as to lay them low.
function crew.wound(victim, damage) victim:hurt(math.max(math.min(damage, victim:health() - 40), 0)) end

function crew.all_feel(thought)
  for _, settler in ipairs(colony.all("settler")) do
    settler:feel(thought)
  end
end

function crew.all_gain(trait)
  for _, settler in ipairs(colony.all("settler")) do
    settler:gain(trait)
  end
end

-- Brings a newcomer to the camp, and returns it. It may have a `kind`, a `name`, `traits`, and `skills` with their levels.
function crew.welcome(newcomer)
  local creature = colony.spawn(newcomer.kind or "dwarf", crew.camp())
  if not creature then return end
  creature:rename(newcomer.name or crew.new_name())
  for _, trait in ipairs(newcomer.traits or {}) do
    creature:gain(trait)
  end
  for labour, level in pairs(newcomer.skills or {}) do
    crew.teach(creature, labour, level)
  end
  colony.log(creature.title .. " has joined the colony.", "good")
  return creature
end

return crew
