-- How creatures fight and flee. Dwarves and their foes share most of it.

-- Considerations that an input is true, or is false. The reason is shown when they are not met.
local function when(input, reason)
  return { input = input, unless = reason }
end

local function unless(input, reason)
  return { input = input, curve = "falling", unless = reason }
end

local sees_foe = when("sees_foe", "no foe is in sight")
local foe_sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" }

colony.tree "engage" {
  ports = { "foe" },
  root = colony.sequence { colony.close_in { foe = "foe" }, colony.strike { foe = "foe" } },
}

-- The tree ends after one strike, so a fighter decides again between strikes.
colony.action "fight" {
  rank = "survival", shown = "attack", doing = "fighting", backoff = 1,
  sensor = foe_sensor,
  considerations = { sees_foe, when("bold", "unarmed or hurt"), when("can_attack", "cannot get at the foe") },
  tree = colony.subtree("engage", { foe = "foe" }),
}

-- Anyone who is cornered hits back.
colony.action "stand_ground" {
  rank = "survival", shown = "attack", doing = "cornered, and fighting", weight = 0.4, backoff = 1,
  sensor = foe_sensor,
  considerations = { sees_foe, when("foe_at_hand", "no foe is in reach") },
  tree = colony.strike { foe = "foe" },
}

local afraid = { sees_foe, unless("bold", "fit to fight"), when("threatened", "the foe cannot get here") }

colony.action "flee" {
  rank = "survival", doing = "fleeing", weight = 3, backoff = 5,
  sensor = colony.refuge { as = "refuge", every = 5, unless = "there is nowhere to run" },
  considerations = afraid,
  tree = colony.sequence {
    colony.take_fright { ticks = 600 },
    colony.move_to { to = "refuge", reckless = true },
  },
}

colony.action "cower" {
  rank = "survival", shown = "flee", doing = "at bay, with nowhere to run", weight = 0.05,
  considerations = afraid,
  tree = colony.wait { ticks = 3 },
}

-- A dash through up to three foes in a row, a return, and a pause.
colony.action "lunge" {
  rank = "survival", doing = "lunging", weight = 5, committed = true, cooldown = 25,
  sensor = colony.foes_ahead { tiles = 4, least = 2, most = 3, as = "last", every = 5, unless = "no two foes are in line" },
  considerations = { sees_foe, { input = "wields", tag = "spear", unless = "has no spear" }, when("bold", "too hurt") },
  tree = colony.sequence {
    colony.note_tile { as = "start" },
    colony.dash { to = "last", speed = 12, pierce = 3 },
    colony.dash { to = "start", speed = 10 },
    colony.wait { ticks = 6 },
  },
}

-- The player's attack, alarm and guard orders grant these three.

colony.action "attack" {
  rank = "order", doing = "following an order to attack", backoff = 5,
  sensor = colony.ordered_foe { as = "foe", every = 5, unless = "cannot get at the foe" },
  tree = colony.repeating { colony.subtree("engage", { foe = "foe" }) },
}

colony.action "shelter" {
  rank = "order", shown = "move", doing = "answering the alarm", weight = 0.4, backoff = 5,
  tree = colony.sequence {
    colony.pick_haunt { as = "spot" },
    colony.move_to { to = "spot" },
    colony.wait { ticks = 200 },
  },
}

colony.action "guard" {
  rank = "work", doing = "on guard", weight = 50, committed = true,
  sensor = colony.guard_post { as = "post", unless = "cannot get to the guarded area" },
  tree = colony.sequence { colony.move_to { to = "post" }, colony.wait { ticks = 100 } },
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
