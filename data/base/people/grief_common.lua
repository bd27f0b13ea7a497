-- What grief, wakes and burial share.

local common = {}

common.village = 60 -- In a colony of up to so many, everyone knows everyone.

function common.is_one_of_us(creature)
  return creature.faction == "colony" and (creature:is("settler") or creature:mood() ~= nil)
end

-- Each creature that a search meets costs steps, so in a throng nobody looks far.
local throng = 1000

function common.is_crowded()
  return colony.count("settler") > common.village or colony.count() > 10000
end

-- Returns the colony's people within some tiles, the nearest first.
function common.people_near(at, tiles, most)
  if colony.count("settler") > throng then tiles = math.min(tiles, 8) end
  local people = {}
  for i, creature in ipairs(colony.nearby(at, tiles, "creature")) do
    if #people == most or i > 4 * most then break end
    if common.is_one_of_us(creature) then people[#people + 1] = creature end
  end
  return people
end

-- Returns everyone in a village, and otherwise nil.
function common.villagers()
  local too_much_to_list = 30000
  if colony.count("settler") > common.village or colony.count() > too_much_to_list then return end
  local people = {}
  for _, settler in ipairs(colony.all("settler")) do
    if settler.faction == "colony" then people[#people + 1] = settler end
  end
  return people
end

-- Returns those who can be called to a place: all of a village, and else a crowd from near by.
function common.within_call(at)
  return common.villagers() or common.people_near(at, 30, common.village)
end

function common.foe_near(at)
  local most_looked_at = 60
  for i, creature in ipairs(colony.nearby(at, 8, "creature")) do
    if i > most_looked_at then return end
    if creature.hostile and colony.seen(creature) then return creature end
  end
end

-- The dead must wait while the last battle is fought.
function common.is_last_battle()
  return colony.deed_count("forge_lit") > 0 and colony.story().outcome == "playing"
end

-- Whether someone could go and stand by a body or a grave.
function common.can_visit(visitor, place, tiles)
  return place ~= nil and place.alive and visitor:distance(place) <= tiles and visitor:reaches(place)
    and not common.is_last_battle() and not common.foe_near(place)
end

return common
