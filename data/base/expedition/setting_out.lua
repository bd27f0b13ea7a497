-- The saga of the expedition, and the clans that can set out on it.

local common = require "expedition.common"
local pulse = require "expedition.pulse"
require "expedition.clay_golem"

local classic = colony.declared("saga", "deep_forge")

colony.saga "base:expedition" {
  worth = classic.worth, forge = require "expedition.finale.forge",
  unlocks = {
    { sort = "tile", id = "barley_field" }, { sort = "tile", id = "coppice" }, { sort = "tile", id = "damp_bed" },
    { sort = "recipe", id = "bread" }, { sort = "recipe", id = "beer" },
  },
}

-- The mountain is deep, and without this most of a day would go on the climb to food and bed.
colony.trait "base:seasoned" {
  word = "seasoned", about = "is quick on the road, and needs less food, drink and sleep",
  move = { pace = 0.25 }, needs = { hunger = 0.75, thirst = 0.75, sleep = 0.75 },
}
common.handler "base:season" { on = "spawn", kind = "settler", run = function(self) self:gain("base:seasoned") end }

-- Declares a start. Its `ways` are the traits of its founders, which every other newcomer takes up too.
local function clan(name, spec, ways, set_out)
  spec.world = "base:deep_mountain"
  spec.saga = "base:expedition"
  colony.start(name)(spec)
  if not ways then return end

  local function teach(settler)
    for _, trait in ipairs(ways) do settler:gain(trait) end
  end

  common.handler("base:found_" .. name) {
    starts = { name }, on = "start",
    run = function()
      local founders = colony.all("settler")
      for _, founder in ipairs(founders) do teach(founder) end
      if set_out then set_out(founders) end
    end,
  }

  common.handler("base:join_" .. name) {
    starts = { name }, on = "spawn", kind = "settler",
    run = function(self)
      if colony.tick() <= 1 then return end -- a founder
      storage.newcomers = (storage.newcomers or 0) + 1
      if storage.newcomers % 2 == 0 then return end
      teach(self)
      colony.log(self.title .. " takes up the ways of the clan.")
    end,
  }
end

clan("delvers", {
  about = "A balanced crew, with goals that teach the way down.",
  has = "Six good hands, and goals that teach the way down", suggested = true,
})

colony.trait "base:leaper" {
  word = "light-footed", about = "jumps a tile higher and drops three farther, but builds at half speed",
  move = { rise = 1, fall = 3 }, work = { build = 0.5 },
}

clan("leapers", {
  about = "They go where others need ladders, and have little to build those with.",
  has = "All sprint over gaps, jump higher and drop farther. A grapple",
  lacks = "Wood. They build at half speed",
  supplies = { meal = 20, ale = 18, wood = 6, grapple = 1 },
}, { "agile", "base:leaper" })

colony.trait "base:tinker" {
  word = "ingenious", about = "builds and crafts half as fast again, but its blows are a third weaker",
  work = { build = 1.5, craft = 1.5 }, blows = -33,
}

clan("wrights", {
  about = "They let traps and machines do the fighting.",
  has = "A golem, quick hands, and planks, bars and winches for machines",
  lacks = "Fighters: their blows are a third weaker",
  founders = { dwarf = 5, ["base:clay_golem"] = 1 },
  supplies = { meal = 17, ale = 15, wood = 20, stone = 8, plank = 12, copper_bar = 3, winch = 2 },
}, { "base:tinker" })

colony.trait "base:drilled" { word = "well-drilled", about = "strikes a third harder, and needs less sleep", blows = 33, needs = { sleep = 0.85 } }

clan("wardens", {
  about = "They can win a fight from the first day, and will have to.",
  has = "Hard blows, and a squad of three with iron spears and mail",
  lacks = "Hands: they are four. Raids come sooner, and more often",
  founders = { dwarf = 4 },
  supplies = { meal = 17, ale = 15, wood = 20, spear = 3, mail = 3 },
}, { "base:drilled" }, function(founders)
  for i = 1, math.min(3, #founders) do founders[i]:set_squad("Watch") end
  pulse.provoke(2)
  pulse.quicken(1.25)
  colony.log("The mountain knows that the wardens have come. Raids will be early, and frequent.")
end)
