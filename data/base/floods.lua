-- Getting out of the way of water and lava. Routes keep out of the tiles that are about to flood,
-- so these actions are for those who are in or beyond them already.

local shorthand = require "shorthand"
local flood_coming = shorthand.when("flood_coming", "no flood is coming")

local run = colony.move_to { to = "refuge", reckless = true }

-- Anyone who lies helpless close by is taken along.
local run_with_the_wounded = colony.sequence {
  colony.find { sensor = "patient", within = 20, as = "patient" },
  colony.claim { thing = "patient" },
  colony.move_to { to = "patient" },
  colony.parallel { enough = 1, colony.bear { patient = "patient" }, colony.sequence { run, colony.wait { ticks = 3 } } },
}

-- `spare` is how many ticks before the flood a creature means to be past it.
local function escape(name, doing, spare, considerations)
  colony.action(name) {
    rank = "survival", shown = "flee", doing = doing, weight = 16, committed = true, backoff = 3,
    sensor = colony.flood_refuge { as = "refuge", spare = spare, every = 10, unless = "no flood is about to cut the way home" },
    considerations = considerations,
    tree = colony.sequence { colony.log_flood {}, colony.selector { run_with_the_wounded, run } },
  }
end

escape("escape_flood", "getting out before a flood cuts the way home", 300, {
  flood_coming, shorthand.not_moving,
})

-- An order to move is put off only at the last moment.
escape("outrun_flood", "running from a flood", 30, {
  flood_coming, shorthand.when("ordered_to_move", "has not been ordered to move"),
})

colony.action "wait_out_flood" {
  rank = "need", shown = "flee", doing = "waiting on dry ground for a flood to settle", weight = 20, committed = true,
  sensor = colony.flood_in_the_way { as = "flood", every = 10, unless = "no flood is in the way home" },
  considerations = { flood_coming },
  tree = colony.wait { ticks = 20 },
}
