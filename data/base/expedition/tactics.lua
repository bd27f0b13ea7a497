-- The tactics of raids. Each is an event, with what the director needs to know in order to choose it.

local crawlers = require "expedition.raiders.crawlers"
local time = require "time"
require "expedition.raiders.band"
require "expedition.raiders.tunneller"
require "expedition.raiders.thief"
require "expedition.raiders.drencher"
require "expedition.raiders.ram"

local minute = time.minute

local goblin = { kind = "goblin", cost = 10 }
local band = {
  goblin,
  { kind = "archer", cost = 14, least = 50 },
  { kind = "base:ironclad", cost = 24, least = 70 },
  { kind = "base:ironclad", cost = 24, least = 130 }, -- twice as likely, in a strong raid
  { kind = "shaman", cost = 22, least = 130 },
}

-- Returns the tile of the lowest settler who stands on solid ground, or else home.
local function lowest_floor()
  local lowest = colony.home()
  for _, settler in ipairs(colony.all("settler")) do
    local x, y = unpack(settler:tile())
    if y > lowest[2] and colony.solid(x, y + 1) then lowest = { x, y } end
  end
  return lowest
end

-- Returns the ground some way to one side of home.
local function ground_near_home()
  local width, height = unpack(colony.size())
  local x = math.max(1, math.min(colony.home()[1] + colony.pick { -22, 22 }, width - 2))
  local hit = colony.raycast({ x, 0 }, { x, height - 1 })
  return { x, hit and math.max(0, hit.tile[2] - 1) or 0 }
end

-- Returns where a tunnel should come out: at the first bed or workshop that is a little way underground, or else under home.
local function room_to_breach()
  local x, y = unpack(colony.home())
  for _, word in ipairs { "bed", "workshop" } do
    for _, building in ipairs(colony.all(word)) do
      local depth = building:tile()[2] - y
      if depth >= 3 and depth <= 20 then return building:tile() end
    end
  end
  return { x, math.min(y + 5, colony.size()[2] - 1) }
end

colony.handler "base:stop_leading" { on = "timer", run = function(self) self.memory.leading = false end }

-- Has the others keep behind the first, for a time at most.
local function follow_first(foes, ticks)
  foes[1].memory.leading = true
  foes[1]:after(ticks, "base:stop_leading")
  for i = 2, #foes do
    foes[i].memory.leader = foes[1]
    foes[i]:grant("base:keep_behind")
  end
end

-- `stage` is how many barriers must have been crossed, unless the colony has lingered. `odds` is how often it is chosen,
-- and `share` scales its strength. `beats` lists the defences that it gets round. `place` returns where it comes in,
-- `mark` shows that on the map, and `muster` gives its foes their parts. The `advice` fits on the last line of the screen.
return {
  {
    id = "base:raid_war_party", stage = 0, odds = 4, share = 1, beats = {},
    alert = "A war party from the {side}",
    warns = "War drums sound in the {side}. A war party will walk in, and trample any barley.",
    advice = "A pit trap on their way, or a maul at a ledge, spares you the fight.",
    arrives = "The war party is here, from the {side}.",
    story = "A war party came from the {side} with its drums: {foes}.",
    leaders = { sapper = 1 }, foes = band,
    muster = function(foes)
      for _, foe in ipairs(foes) do foe:grant("base:trample") end
    end,
  },
  {
    id = "base:raid_thieves", stage = 0, odds = 2, share = 0.5, beats = {},
    alert = "Thieves from the {side}",
    warns = "Thieves are coming from the {side}, for your bars and food.",
    advice = "They pick locks and outrun guards. Spike traps or a shut gate stop them.",
    arrives = "The thieves are here. Kill one, and it drops its loot.",
    story = "A band of thieves crept in from the {side}: {foes}.",
    leaders = { ["base:thief"] = 2 }, foes = { { kind = "base:thief", cost = 20 } }, most = 4,
  },
  {
    id = "base:raid_sappers", stage = 0, odds = 1, share = 0.8, beats = { traps = true, walls = true }, place = ground_near_home,
    alert = "Sappers to the {side}",
    warns = "Sappers will tunnel in from the {side}, under your defences.",
    advice = "Send a squad to kill the digger, or meet them where the tunnel comes out.",
    arrives = "The sappers have begun to dig, to the {side}.",
    story = "A tunnel was driven in under the defences by {foes}.",
    leaders = { ["base:tunneller"] = 1 }, foes = band,
    muster = function(foes)
      foes[1].memory.face = foes[1]:tile()
      foes[1].memory.target = room_to_breach()
      follow_first(foes, 3 * minute)
    end,
  },
  {
    id = "base:raid_fliers", stage = 1, odds = 1, share = 0.7, beats = { traps = true },
    alert = "Shrikes from the {side}",
    warns = "Shrikes are gathering in the {side}. They knock climbers off ladders.",
    advice = "They fly over pits. Shut them out with doors, or shoot them down.",
    arrives = "The shrikes are here. Keep off the ladders.",
    story = "The sky darkened in the {side}, and down came {foes}.",
    leaders = { ["base:shrike"] = 1 }, foes = { { kind = "base:shrike", cost = 11 } }, stays = 3 * minute,
  },
  {
    id = "base:raid_flood", stage = 1, odds = 3, share = 0.8, beats = {},
    alert = "Drenchers from the {side}",
    warns = "Goblins are rolling casks from the {side}, to flood your shaft.",
    advice = "Trap them on their way, or hold the water with a door in the shaft.",
    arrives = "The drenchers are here, and make for the shaft.",
    story = "The goblins rolled up casks to drown the shaft. There were {foes}.",
    leaders = { ["base:drencher"] = 2 }, foes = band,
    muster = function(foes)
      for _, foe in ipairs(foes) do foe.memory.target = lowest_floor() end
    end,
  },
  {
    id = "base:raid_from_below", stage = 1, odds = 1, share = 0.7, beats = { traps = true, walls = true },
    place = function() return crawlers.deepest_floor() or lowest_floor() end,
    alert = "Crawlers from below",
    warns = "A floor cracks, deep in your works. Crawlers will break out there, a few at a time.",
    advice = "Get the miners out, and post a squad with mauls at a ladder's top.",
    arrives = "Crawlers burst out of the floor, and make for home.",
    story = "A floor cracked deep in the works, and out came {foes}.",
    leaders = { ["base:crawler"] = 1 }, foes = crawlers.brood, most = 2,
    ends = "The first of the crawlers are gone. More come while the floor is cracked.",
    mark = crawlers.mark, muster = crawlers.muster,
  },
  {
    id = "base:raid_ram", stage = 2, odds = 3, share = 0.65, beats = { traps = true, walls = true },
    alert = "A ram from the {side}",
    warns = "A troll bears a ram from the {side}, to smash your walls and plates.",
    advice = "Roll a stone at the troll, or open a pit by lever: it cannot jump.",
    arrives = "The troll and its ram are here, with a band behind.",
    story = "A ram was brought against the walls by {foes}.",
    leaders = { ["base:ram_troll"] = 1 }, foes = band,
    muster = function(foes) follow_first(foes, minute) end,
  },
}
