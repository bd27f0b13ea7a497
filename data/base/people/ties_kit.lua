-- What ties, deeds and wounds share.

local kit = {}

function kit.chance(percent) return colony.random(100) <= percent end

function kit.is_crowded() return colony.count("settler") > 60 end

-- Whether it is one of the colony's people, in a game in which they have lives beyond their work.
function kit.has_a_life(creature)
  return creature.alive and creature.faction == "colony" and creature:mood() ~= nil and colony.story().needs
end

function kit.toughness(creature) return colony.declared("creature", creature.kind).toughness or 100 end

-- Logs news of someone's private life. Among hundreds, that would push all else out of the log.
function kit.gossip(text, tone)
  if colony.count("settler") <= 300 then colony.log(text, tone) end
end

-- Logs a sentence about someone, and keeps `told`, its past tense, for the chronicle. A crowd would swamp that.
function kit.announce(text, tone, who, told)
  kit.gossip(text, tone)
  if not kit.is_crowded() then colony.chronicle(told or text, { weight = 1, who = who }) end
end

function kit.tie_between(one, other)
  for _, tie in ipairs(one:ties()) do
    if tie.with == other then return tie.tie end
  end
end

-- Ties two as equals, and has each remember it. In the line, %s stands for the other.
function kit.bind(one, other, tie, line, weight)
  if not one:tie(other, tie) then return false end
  one:remember(line:format(other.title), weight)
  other:remember(line:format(one.title), weight)
  return true
end

local labours = { "dig", "build", "craft", "harvest", "haul", "remove" }

-- Returns the labour at which a teacher is farthest ahead, and by how many levels.
function kit.greatest_lead(teacher, pupil)
  local best, most = nil, -math.huge
  for _, labour in ipairs(labours) do
    local lead = teacher:skill(labour) - pupil:skill(labour)
    if lead > most then best, most = labour, lead end
  end
  return best, most
end

return kit
