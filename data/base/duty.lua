-- The player's orders for defence. `attack` and `guard` grant the actions of those names, and
-- the alarm grants `shelter` and `stay_home`.

local shorthand = require "shorthand"
local when, unless, so_long_as = shorthand.when, shorthand.unless, shorthand.so_long_as
local not_moving, until_moved = shorthand.not_moving, shorthand.until_moved

colony.action "attack" {
  rank = "order", doing = "following an order to attack", backoff = 5,
  sensor = colony.ordered_foe { as = "foe", every = 5, unless = "cannot get at the foe" },
  considerations = { not_moving },
  tree = until_moved(colony.repeating { colony.subtree("engage", { foe = "foe" }) }),
}

colony.action "gather" {
  rank = "order", shown = "attack", doing = "waiting for the others, to go in together", weight = 2.2, backoff = 1,
  considerations = { when("awaits_comrades", "has nobody to wait for"), not_moving },
  tree = until_moved(colony.invert { colony.repeating { colony.condition { input = "awaits_comrades" } } }),
}

-- A guard's needs outrank its post, and so does answering an attack.
colony.action "guard" {
  rank = "work", doing = "on guard", going = "going to the guard post", weight = 50, committed = true,
  sensor = colony.guard_post { as = "post", every = 5, unless = "cannot get to the guarded area" },
  tree = colony.sequence {
    colony.move_to { to = "post" },
    shorthand.optional(so_long_as(colony.condition { input = "at_post" }, colony.wait { ticks = 100 })),
  },
}

-- The alarm is an order until a dwarf is in the safe area. There it yields to the dwarf's needs.

local go_home = colony.sequence { colony.pick_haunt { as = "spot" }, colony.move_to { to = "spot" } }
local not_cut_off = unless("cut_off", "a foe is in the way home")

colony.action "shelter" {
  rank = "order", shown = "move", doing = "answering the alarm", weight = 0.4, backoff = 5,
  considerations = { unless("in_safe_area", "is in the safe area"), not_cut_off },
  tree = go_home,
}

colony.action "base:stay_home" {
  rank = "need", shown = "move", doing = "staying home for the alarm", going = "answering the alarm", weight = 0.1, backoff = 5,
  considerations = { not_cut_off },
  tree = colony.sequence { go_home, colony.wait { ticks = 200 } },
}

colony.action "rearm" {
  rank = "need", shown = "equip", doing = "taking better gear", weight = 0.9, committed = true,
  sensor = colony.better_gear { as = "gear", within = 60, every = 20, unless = "no better gear is near" },
  considerations = { when("on_duty", "is not on duty"), { input = "has_action", action = "equip", unless = "is not to fetch gear" } },
  tree = colony.sequence {
    colony.claim { thing = "gear" },
    colony.subtree("fetch", { item = "gear" }),
    colony.wear { item = "gear" },
  },
}

-- The squad of a dwarf whom the player leads.
colony.action "follow" {
  rank = "need", shown = "move", doing = "following the leader", weight = 0.4, backoff = 3,
  sensor = colony.leader { as = "leader", every = 5, unless = "its squad has no leader" },
  tree = colony.sequence { colony.subtree("approach", { whom = "leader" }), colony.wait { ticks = 2 } },
}
