-- The saga of the expedition, and the clans that can set out on it.

local classic = colony.declared("saga", "deep_forge")

colony.saga "base:expedition" { worth = classic.worth, forge = require "expedition.finale.forge" }

local function clan(name, spec)
  spec.world = "base:deep_mountain"
  spec.saga = "base:expedition"
  colony.start(name)(spec)
end

clan("delvers", { about = "A balanced crew, with goals that teach the way down." })
clan("leapers", {
  about = "Agile, and they have a grapple. They bring little wood, and build poorly.",
  supplies = { meal = 17, ale = 15, wood = 6, grapple = 1 },
})
clan("wrights", {
  about = "They bring the parts for machines, and a golem. They are no fighters.",
  supplies = { meal = 17, ale = 15, wood = 20, plank = 12, winch = 2 },
})
clan("wardens", {
  about = "A drilled squad, but few hands. The mountain knows that they are coming.",
  founders = { dwarf = 4 }, supplies = { meal = 17, ale = 15, wood = 20, spear = 3, mail = 3 },
})
