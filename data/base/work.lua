-- The colony's work. The job sensor shows the job that has been found for this
-- worker; take_job accepts it, with everything that it needs already claimed.

local shorthand = require "shorthand"

local not_sulking = { input = "sulking", curve = "falling", unless = "too miserable to work" }

local function job(labour, doing, tree, tags)
  colony.action(labour) {
    rank = "work", doing = doing, tags = tags, committed = true, backoff = 3,
    sensor = colony.job { labour = labour, as = "site", every = 5, unless = "no job is open" },
    considerations = { not_sulking },
    tree = colony.sequence { colony.take_job {}, tree },
  }
end

local at_the_site = colony.sequence {
  colony.subtree("fetch_claimed"),
  colony.go_to_site {},
  colony.work_site {},
}

-- Before a trip, take on more of what lies near: the longer the trip, the wider the look.
local fill_load = colony.fill_load { within = 50, detour = 0.5, kinds = 4 }

-- Put the load on a conveyor, if that shortens its journey. Once one is picked the job ends there, come what may.
local function send(to)
  local load_it = colony.sequence {
    colony.subtree("fetch_claimed"),
    colony.move_to { to = "inlet" },
    colony.timeout { ticks = 600, colony.load_conveyor { to = to } },
  }
  return colony.sequence { colony.pick_conveyor { to = to, as = "inlet" }, colony.selector { load_it, colony.succeed {} } }
end

-- A builder keeps spare materials in hand while digging, which makes shafts quick.
job("dig", "digging", at_the_site, { "keeps_load" })
job("build", "building", colony.sequence { fill_load, colony.selector { send("stand"), at_the_site } }, { "keeps_load" })
job("harvest", "harvesting", at_the_site)
job("remove", "taking something down", at_the_site)
job("haul", "hauling", colony.sequence {
  fill_load,
  colony.selector { send("to"), colony.subtree("haul", { item = "thing", to = "to" }) },
})
job("craft", "crafting", colony.sequence {
  colony.move_to { to = "stand" },
  colony.operate { workshop = "thing" },
  colony.wait { ticks = 4 }, -- for the next batch, if the workshop has the ingredients
})

-- Gear that repays the walk outweighs a job. Other gear waits until no job is offered.
colony.action "equip" {
  rank = "work", doing = "fetching gear", weight = 4, committed = true,
  sensor = colony.better_gear { as = "gear", every = 50, unless = "no better gear is to be had" },
  considerations = {
    { input = "gear_payback", gear = "gear", per_worth = 150, at_hand = 30, curve = "above", floor = 0.05,
      unless = "it is not worth the walk while work waits" },
  },
  tree = colony.sequence {
    colony.claim { thing = "gear" },
    colony.subtree("fetch", { item = "gear" }),
    colony.wear { item = "gear" },
  },
}

-- An order outlasts a missed leap, or a way that is shut for a few seconds.
local go_to_post = colony.sequence { colony.move_to { to = "post", reckless = true }, colony.wait { ticks = 35 } }
local tries = { go_to_post }
for i = 2, 7 do
  tries[i] = colony.sequence { colony.wait { ticks = 10 }, go_to_post }
end

-- A move order grants this action, and the dismiss leaf revokes it.
colony.action "move" {
  rank = "order", doing = "following an order to move",
  sensor = colony.ordered_tile { as = "post", every = 5 },
  tree = colony.sequence { shorthand.optional(colony.selector(tries)), colony.dismiss {} },
}

-- With nothing to do, colonists go toward home and keep off building sites.

colony.action "rest" {
  rank = "leisure", shown = "idle", doing = "resting",
  considerations = {
    { input = "in_the_way", curve = "falling", floor = 0.05, unless = "standing in the way of work" },
    { input = "tiles_from_home", min = 8, max = 12, curve = "falling", floor = 0.05, unless = "far from home" },
  },
  tree = colony.parallel {
    enough = 1,
    colony.wait { ticks = 20, vary = 40 },
    colony.sequence {
      colony.wait { ticks = 5 },
      colony.invert { colony.repeating { colony.condition { input = "in_the_way", curve = "falling" } } },
    },
  },
}

colony.action "stroll" {
  rank = "leisure", shown = "idle", doing = "strolling near home", weight = 0.6, committed = true,
  tree = colony.sequence {
    colony.wait { ticks = 15 }, -- more work often opens up within a moment
    colony.pick_haunt { as = "spot" },
    colony.move_to { to = "spot" },
  },
}

-- For creatures that have no home.
colony.action "idle" {
  rank = "leisure", doing = "idling",
  tree = colony.sequence {
    colony.wait { ticks = 30, vary = 40 },
    colony.pick_nearby { as = "spot", within = 10 },
    colony.move_to { to = "spot" },
  },
}
