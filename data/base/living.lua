-- Needs, and the actions that each grants to a dwarf once it reaches the level `from`.

local comfort = require "people.comfort"
local calm = require "calm"
local optional = require("shorthand").optional

colony.need "hunger" {
  word = "hungry", per_day = 50, from = 30, mood = -20, kills = "has starved",
  actions = { "eat", "eat_raw", "eat_starving" },
}
colony.need "thirst" { word = "thirsty", per_day = 45, from = 40, mood = -15, actions = { "drink" } }
colony.need "sleep" { word = "tired", per_day = 65, from = 30, mood = -15, actions = { "sleep", "collapse", "snatch_sleep" } }
colony.need "company" { word = "lonely", per_day = 35, from = 20, mood = -12, actions = { "chat", "seek_company" } }

local function need_above(need, level, unless)
  return { input = "need", need = need, max = level, curve = "above", unless = unless }
end

-- Judges the level that the need will have on getting to `at`, so that a distant miner sets out in time.
-- A guard puts the trip off while a raid is coming in.
local function need_on_arrival_above(need, level, at, unless)
  return {
    { input = "heeds", need = need, from = level, unless = unless },
    { input = "need_on_arrival", need = need, at = at, max = level, curve = "above", unless = unless },
    { input = "raid_due", on_guard = true, ticks = 300, after = 900, curve = "falling", unless = "is on guard, and a raid is due" },
  }
end

-- Eating and drinking.

-- Fetches and consumes the item in "fare". An urgent claim may take it from someone else.
local function fetch_and_consume(options)
  return colony.sequence {
    colony.claim { thing = "fare", urgent = options.urgent or false },
    colony.subtree("fetch", { item = "fare" }),
    options.at_table and optional(colony.sequence {
      colony.selector {
        colony.find { sensor = "best_building", tag = "table", room = "base:dining_hall", within = 120, as = "table" },
        colony.find { sensor = "nearest_building", tag = "table", within = 40, as = "table" },
      },
      colony.move_to { to = "table" },
      colony.feel { thought = "ate_at_a_table" },
      comfort.by_grade("base:dining_hall", function(grade) return colony.feel { thought = comfort.dined[grade] } end),
    }) or colony.succeed {},
    colony.wait { ticks = 20 },
    colony.consume { item = "fare" },
  }
end

-- A dish is worth a walk past raw food, but a shorter one while there is work to do.
local wants_a_dish = need_on_arrival_above("hunger", 58, "fare", "not hungry enough")
table.insert(wants_a_dish, {
  input = "extra_walk", to = "fare", tag = "food", at_work = true, max = 120, curve = "below",
  unless = "a dish is too far from the work, and other food is nearer",
})
table.insert(wants_a_dish, {
  input = "extra_walk", to = "fare", tag = "food", max = 250, curve = "below",
  unless = "a dish is too far off, and other food is nearer",
})

colony.action "eat" {
  rank = "need", doing = "going to eat", weight = 3, committed = true,
  sensor = colony.nearest_item { tag = "dish", as = "fare", every = 30, unless = "no cooked food is in reach" },
  considerations = wants_a_dish,
  tree = fetch_and_consume { at_table = true },
}

colony.action "eat_raw" {
  rank = "need", shown = "eat", doing = "making do with raw food", weight = 1.2, committed = true,
  sensor = colony.nearest_item { tag = "food", as = "fare", every = 30, unless = "no food is in reach" },
  considerations = need_on_arrival_above("hunger", 70, "fare", "would rather wait for a dish"),
  tree = fetch_and_consume {},
}

colony.action "eat_starving" {
  rank = "survival", shown = "eat", doing = "starving, and going to eat", weight = 0.2, backoff = 5,
  sensor = colony.nearest_item { tag = "food", as = "fare", urgent = true, unless = "no food is in reach" },
  considerations = { need_above("hunger", 85, "not starving") },
  tree = fetch_and_consume { urgent = true },
}

colony.action "drink" {
  rank = "need", doing = "going for a drink", weight = 2, committed = true,
  sensor = colony.nearest_item { tag = "drink", as = "fare", every = 30, unless = "no drink is in reach" },
  considerations = need_on_arrival_above("thirst", 62, "fare", "not thirsty enough"),
  tree = fetch_and_consume {},
}

-- Company.

local converse = colony.sequence {
  colony.subtree("approach", { whom = "companion" }),
  colony.talk { with = "companion", need = "company", relief = 40 },
  colony.wait { ticks = 30 },
}

colony.action "chat" {
  rank = "leisure", doing = "chatting", weight = 2, committed = true, cooldown = 200,
  sensor = colony.companion { as = "companion", within = 60, priority = "low", unless = "nobody idle is near" },
  considerations = { { input = "need", need = "company", max = 50, unless = "not in want of company" } },
  tree = converse,
}

colony.action "seek_company" {
  rank = "need", shown = "chat", doing = "looking for company", tags = { "sociable" }, weight = 0.8, committed = true, backoff = 200,
  sensor = colony.companion { as = "companion", within = 400, even_at_work = true, every = 50, unless = "nobody is near" },
  considerations = { need_above("company", 70, "not lonely"), calm.off_duty },
  tree = converse,
}

-- Admiring statues, and leaving the colony in despair.

local admire = colony.sequence {
  colony.move_to { to = "art" },
  colony.wait { ticks = 30 },
  colony.feel { thought = "admired_art" },
  optional(colony.sequence {
    colony.find { sensor = "nearest_building", tag = "gold_statue", within = 1, as = "gold" },
    colony.feel { thought = "admired_gold" },
  }),
  colony.fulfil { wish = "statue" },
}

colony.action "admire" {
  rank = "leisure", doing = "admiring a statue", weight = 1.5, committed = true, cooldown = 2500,
  sensor = colony.nearest_building { tag = "art", as = "art", within = 150, priority = "low", unless = "no statue is near" },
  tree = admire,
}

colony.action "leave" {
  rank = "order", doing = "leaving the colony for good", backoff = 600,
  considerations = {
    { input = "days_in_despair", curve = "above", unless = "has not given up" },
    { input = "mood", max = 10, curve = "below", unless = "has hope again" },
    calm.no_foes,
    calm.off_duty,
  },
  tree = colony.sequence {
    colony.pick_exit { as = "exit" },
    colony.move_to { to = "exit" },
    colony.depart {},
  },
}

-- Wishes. A dwarf has one at a time, and it grants its own actions.

local function wish(name, text, action, hint)
  colony.wish(name) { text = text, actions = { action }, hint = hint, lasts = 15000, ignored = "base:embittered" }
end

wish("gem", "a gem to keep", "take_gem", "Mine a gem, and leave it in reach.")
wish("feast", "a feast", "take_feast", "Press {workshops}, and have a kitchen cook a feast.")
wish("fight", "a good fight", "spar", "Anyone nearby will do, once both are off duty.")
wish("room", "a room of their own", nil, "Press {build}, and put one bed behind a door, in a space two tiles high.")
wish("statue", "a statue to admire", "visit_statue", "Have a mason cut two blocks, then press {build} for a statue.")

local function wish_action(name, doing, sensor, tree)
  colony.action(name) {
    rank = "need", doing = doing, weight = 0.5, committed = true, backoff = 300,
    sensor = sensor, considerations = { calm.off_duty }, tree = tree,
  }
end

wish_action("take_gem", "fetching a gem to keep", colony.nearest_item { tag = "gem", as = "gem", every = 100 }, colony.sequence {
  colony.claim { thing = "gem" },
  colony.subtree("fetch", { item = "gem" }),
  colony.wear { item = "gem" },
  colony.fulfil { wish = "gem" },
})

wish_action("take_feast", "going to feast", colony.nearest_item { tag = "feast", as = "fare", every = 100, unless = "no feast is in reach" }, colony.sequence {
  fetch_and_consume { at_table = true },
  colony.fulfil { wish = "feast" },
})

wish_action("visit_statue", "going to see a statue", colony.nearest_building { tag = "art", as = "art", every = 100, unless = "no statue is in reach" }, admire)

wish_action("spar", "picking a friendly fight", colony.companion { as = "companion", within = 100, even_at_work = true, every = 100, unless = "nobody is near" }, colony.sequence {
  converse,
  colony.fulfil { wish = "fight" },
})
