-- How creatures fight and flee. Dwarves and their foes share most of it.

local shorthand = require "shorthand"
local when, unless, so_long_as = shorthand.when, shorthand.unless, shorthand.so_long_as

local sees_foe = when("sees_foe", "no foe is in sight")
local foe_sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" }
local under_attack = when("under_attack", "is not under attack")
local bold = when("bold", "unarmed or hurt")

-- Orders outrank eagerness: `move` and the alarm call a dwarf away from any fight that it can leave.
local not_recalled, until_recalled = shorthand.not_recalled, shorthand.until_recalled
local not_moving = shorthand.not_moving

-- Odds of 1 are an even fight. A guard, and a dwarf who is sent in, do not weigh them.
-- Nor does a creature that has no way to fall back.
local hopeless_odds = 0.4
local has_a_chance = { input = "odds", only_with = "withdraw", max = hopeless_odds, curve = "above", unless = "is outmatched" }
local outmatched = { input = "odds", max = hopeless_odds, curve = "below", unless = "has a chance in a fight" }

colony.tree "engage" {
  ports = { "foe" },
  root = colony.sequence { colony.close_in { foe = "foe" }, colony.strike { foe = "foe" } },
}

local engage = colony.subtree("engage", { foe = "foe" })
local not_gathering = unless("awaits_comrades", "is waiting for the others")

-- Fighting. Each tree ends after one strike, so a fighter decides again between strikes.

colony.action "fight" {
  rank = "survival", shown = "attack", doing = "fighting", backoff = 1,
  sensor = foe_sensor,
  considerations = { sees_foe, bold, not_recalled, when("can_attack", "cannot get at the foe"), not_gathering, has_a_chance },
  tree = until_recalled(engage),
}

-- A dash through up to three foes in a row, a return, and a pause.
colony.action "lunge" {
  rank = "survival", doing = "lunging", tags = { "attacks" }, weight = 15, committed = true, cooldown = 25,
  sensor = colony.foes_ahead { tiles = 4, least = 2, most = 3, as = "last", every = 5, unless = "no two foes are in line" },
  considerations = {
    sees_foe, { input = "wields", tag = "spear", unless = "has no spear" }, when("bold", "too hurt"), not_recalled,
  },
  tree = colony.sequence {
    colony.note_tile { as = "start" },
    colony.dash { to = "last", speed = 12, pierce = 3 },
    colony.dash { to = "start", speed = 10 },
    colony.wait { ticks = 6 },
  },
}

-- A dwarf who is hit calls the armed ones near it, who need not see the foe to come.
colony.action "help" {
  rank = "order", shown = "attack", doing = "answering an attack", weight = 2.5, backoff = 5,
  sensor = colony.provoker { as = "foe", every = 5, unless = "nobody near is under an attack that can be answered" },
  considerations = { when("can_answer", "nobody near is under an attack that can be answered"), bold, not_recalled, has_a_chance },
  tree = until_recalled(engage),
}

-- Anyone who is cornered hits back.
colony.action "stand_ground" {
  rank = "survival", shown = "attack", doing = "cornered, and fighting", weight = 0.4, backoff = 1,
  sensor = foe_sensor,
  considerations = { sees_foe, when("foe_at_hand", "no foe is in reach"), not_recalled },
  tree = colony.strike { foe = "foe" },
}

-- With nowhere to run or hide, even a bare-handed dwarf goes for whoever is shooting.
colony.action "fight_back" {
  rank = "survival", shown = "attack", doing = "fighting back", weight = 0.3, backoff = 1,
  sensor = colony.provoker { as = "foe", every = 5, unless = "cannot get at the attacker" },
  considerations = { when("under_fire", "is not being shot at"), not_moving, not_recalled },
  tree = until_recalled(engage),
}

-- Running from a faster foe only lets it strike unanswered, whatever the orders.
colony.action "turn_at_bay" {
  rank = "survival", shown = "attack", doing = "fighting off a faster foe", weight = 7, backoff = 1,
  sensor = foe_sensor,
  considerations = { under_attack, bold, unless("can_escape", "could get away"), when("foe_at_hand", "no foe is in reach") },
  tree = colony.strike { foe = "foe" },
}

-- A fight that goes nowhere: a dwarf first tries from close by, and then gives up.

local function stalled_for(seconds)
  return { input = "stalled_seconds", max = seconds, curve = "above", unless = "no fight has stalled" }
end

colony.action "press_in" {
  rank = "survival", shown = "attack", doing = "moving in for a clear shot", weight = 2.5, backoff = 5,
  sensor = foe_sensor,
  considerations = { stalled_for(6), bold, not_recalled, when("can_attack", "cannot get at the foe") },
  tree = until_recalled(colony.sequence { colony.close_in { foe = "foe", tiles = 0 }, colony.strike { foe = "foe" } }),
}

colony.action "give_up" {
  rank = "survival", shown = "flee", doing = "giving up a fight that goes nowhere", weight = 40,
  considerations = { stalled_for(20) },
  tree = colony.give_up { ticks = 600 },
}

-- Getting away. A dwarf then shuns the foe until it has not seen it for a minute.

local refuge = colony.refuge { as = "refuge", every = 5, unless = "there is nowhere to run" }
local threatened = when("threatened", "the foe cannot get here")
local not_bold = unless("bold", "fit to fight")
local run = colony.sequence {
  colony.take_fright { ticks = 600 },
  colony.shun { ticks = 600 },
  colony.move_to { to = "refuge", reckless = true },
}

colony.action "flee" {
  rank = "survival", doing = "fleeing", weight = 3, backoff = 5,
  sensor = refuge, considerations = { sees_foe, not_bold, threatened }, tree = run,
}

local run_until_moved = shorthand.until_moved(run)

colony.action "withdraw" {
  rank = "survival", shown = "flee", doing = "outmatched, and falling back", weight = 3, backoff = 5,
  sensor = refuge, considerations = { sees_foe, bold, not_moving, threatened, outmatched }, tree = run_until_moved,
}

colony.action "take_cover" {
  rank = "survival", shown = "flee", doing = "taking cover", weight = 3, backoff = 5,
  sensor = refuge,
  considerations = { under_attack, not_moving, unless("can_answer", "can get at the attacker") },
  tree = run_until_moved,
}

-- Cowering saves no life, so it puts off no order.
colony.action "cower" {
  rank = "survival", shown = "flee", doing = "at bay, with nowhere to run", weight = 0.05,
  considerations = { sees_foe, not_bold, threatened, not_moving },
  tree = colony.wait { ticks = 3 },
}

local not_in_melee = colony.selector {
  colony.condition { input = "under_fire" },
  colony.condition { input = "under_attack", curve = "falling" },
}

-- With nowhere to run, a dwarf who has been sent somewhere goes, past the foe if need be. It is committed, or each step
-- would make a refuge of the corner that it has left. It ends in failure, so that `move` has its turn and ends the order.
colony.action "base:break_out" {
  rank = "survival", shown = "move", doing = "following an order to move past a foe", weight = 0.2, committed = true, backoff = 40,
  sensor = colony.ordered_tile { as = "post", every = 5, unless = "has not been ordered to move" },
  considerations = { sees_foe, not_bold, threatened },
  tree = colony.sequence {
    so_long_as(
      colony.sequence { colony.condition { input = "sees_foe" }, not_in_melee, colony.find { sensor = "ordered_tile", as = "post" } },
      colony.move_to { to = "post", reckless = true }
    ),
    colony.invert { colony.succeed {} },
  },
}

-- It outranks work and strolling, and yields to any need that can be met on this side of the foe.
colony.action "keep_away" {
  rank = "need", shown = "flee", doing = "keeping out of a foe's reach", weight = 0.5, backoff = 5, tags = { "wary" },
  sensor = colony.safe_spot { as = "spot", every = 5, unless = "no foe is between here and home" },
  tree = colony.sequence {
    colony.move_to { to = "spot" },
    shorthand.optional(so_long_as(colony.condition { input = "cut_off" }, colony.wait { ticks = 100 })),
  },
}

-- The downed, and their rescue.

colony.action "lie_helpless" {
  rank = "survival", shown = "downed", doing = "lying helpless", weight = 100, committed = true, backoff = 0,
  considerations = { when("downed", "is on their feet") },
  tree = colony.repeating { colony.condition { input = "downed" } },
}

colony.action "rescue" {
  rank = "need", doing = "carrying the wounded to bed", weight = 8, committed = true, backoff = 50,
  sensor = colony.patient { as = "patient", every = 20, unless = "nobody is down" },
  tree = colony.sequence {
    colony.find { sensor = "vacant_bed", as = "bed" },
    colony.claim { thing = "bed" },
    colony.claim { thing = "patient" },
    colony.move_to { to = "patient" },
    colony.parallel {
      enough = 1,
      colony.bear { patient = "patient" },
      colony.sequence { colony.move_to { to = "bed" }, colony.wait { ticks = 3 } },
    },
  },
}

-- What foes do when they have nobody in reach to attack.

colony.action "hunt" {
  rank = "need", doing = "hunting", backoff = 20,
  sensor = colony.trail { as = "trail", unless = "has no trail to follow" },
  considerations = { when("bold", "too hurt") },
  tree = colony.sequence { colony.move_to { to = "trail" }, colony.lose_trail {} },
}

colony.action "march" {
  rank = "work", doing = "marching on the colony", backoff = 30,
  sensor = colony.march_goal { as = "goal", unless = "is on no raid" },
  considerations = { when("bold", "too hurt") },
  tree = colony.sequence { colony.move_to { to = "goal" }, colony.pick_nearby { as = "spot", within = 60 }, colony.move_to { to = "spot" } },
}

-- Declares an action that breaks through a door or rock, for a foe with no route to its goal.
local function breach(name, doing, rank, sensor, find, ticks, ladder)
  colony.action(name) {
    rank = rank, doing = doing, weight = 4, backoff = 60, committed = true,
    sensor = sensor,
    considerations = { when("bold", "too hurt"), { input = "barred", from = "goal", unless = "has a route" } },
    tree = colony.sequence {
      find { toward = "goal" },
      colony.move_to { to = "stand" },
      colony.break_through { ticks = ticks, ladder = ladder },
    },
  }
end

local trail = colony.trail { as = "goal" }
local march_goal = colony.march_goal { as = "goal" }
breach("batter", "breaking down a door", "need", trail, colony.find_door, 150)
breach("storm", "breaking down a door", "work", march_goal, colony.find_door, 150)
breach("smash", "smashing a door", "need", trail, colony.find_door, 40)
breach("burrow", "digging toward a noise", "need", trail, colony.find_sap_head, 120, "ladder")
breach("sap", "digging toward the colony", "work", march_goal, colony.find_sap_head, 120, "ladder")

colony.action "steal" {
  rank = "need", doing = "stealing", weight = 0.8, committed = true, backoff = 200,
  sensor = colony.nearest_item { tag = "bar", as = "loot", within = 30, every = 20, unless = "sees nothing worth taking" },
  tree = colony.sequence {
    colony.subtree("fetch", { item = "loot" }),
    colony.pick_exit { as = "exit" },
    colony.move_to { to = "exit" },
    colony.make_off {},
  },
}

colony.action "retreat" {
  rank = "need", shown = "flee", doing = "beaten, and going home", weight = 2, backoff = 200,
  sensor = colony.march_goal { as = "goal", unless = "is on no raid" },
  considerations = { unless("bold", "fit to fight") },
  tree = colony.sequence { colony.pick_exit { as = "exit" }, colony.move_to { to = "exit" }, colony.make_off {} },
}

-- Missiles. An arrow needs no tree: it flies in its arc until it hits something.

colony.missile "arrow" { speed = 16, about = "Flies in an arc." }
colony.missile "quarrel" { speed = 40, about = "Shot by a ballista." }
colony.missile "boulder" { speed = 60, width = 0.6, about = "Dropped by a trap." }
colony.missile "bolt" { speed = 7, guided = true, actions = { "home_in" }, about = "Seeks its prey until it burns out." }
colony.missile "ember" { speed = 9, guided = true, actions = { "home_in" }, about = "Seeks its prey until it burns out." }

colony.action "home_in" {
  doing = "seeking",
  tree = colony.sequence {
    colony.parallel {
      enough = 1,
      colony.repeating {
        colony.scan_cone { as = "prey", tiles = 10, cosine = 0.7 },
        colony.invert { colony.steer { toward = "prey", turn = 0.35 } },
      },
      colony.fly_on {},
      colony.leave_trail {},
      colony.wait { ticks = 30 },
    },
    colony.vanish {},
  },
}
