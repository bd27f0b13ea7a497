-- What answers bring into a run: traits, thoughts, companions and bands of foes.
local common = require "expedition.common"
local shorthand, time = require "shorthand", require "time"

local minute = time.minute

local function trait(name, about, effect)
  effect.about = about
  colony.trait("base:" .. name)(effect)
end

trait("long_legged", "jumps a tile higher and two farther", { word = "long-legged", move = { rise = 1, gap = 2 } })
trait("cat_footed", "can drop eight tiles farther", { move = { fall = 8 } })
trait("line_thrower", "hooks a ledge six tiles off, with no grapple", { move = { grapple = 6 } })
trait("iron_gut", "needs half the food and drink", { needs = { hunger = 0.5, thirst = 0.5 } })
trait("sleepless", "hardly sleeps, and is the worse company for it", { word = "sleepless", needs = { sleep = 0.2 }, mood = -6 })
trait("stone_eared", "hears the grain of the rock, and digs twice as fast", { word = "stone-eared", work = { dig = 2 } })
trait("gifted", "crafts twice as fast", { word = "gifted", work = { craft = 2 } })
trait("limping", "walks slower, for good", { word = "limping", move = { pace = -0.15 } })
trait("overgrown", "walks a fifth faster, and eats half as much again", { word = "overgrown", move = { pace = 0.2 }, needs = { hunger = 1.5 } })
trait("stony", "digs and strikes a third better, and walks a fifth slower", { word = "stony", move = { pace = -0.2 }, work = { dig = 1.33 }, blows = 33 })
trait("coughing", "works and strikes a quarter less well, for six minutes", { lasts = 6 * minute, work = shorthand.every_labour(0.75), blows = -25 })
trait("laid_up", "walks and works at half speed, for five minutes", { lasts = 5 * minute, move = { pace = -0.5 }, work = shorthand.every_labour(0.5) })
trait("driven", "works half as fast again and eats to match, for six minutes", { lasts = 6 * minute, work = shorthand.every_labour(1.5), needs = { hunger = 1.5 } })
trait("fasting", "eats a third as much and works slower, for six minutes", { lasts = 6 * minute, work = shorthand.every_labour(0.8), needs = { hunger = 0.33 } })
trait("resting", "works at half speed, for two minutes", { lasts = 2 * minute, work = shorthand.every_labour(0.5) })

colony.thought "base:heartened" { text = "was heartened", mood = 12, lasts = 10 * minute }
colony.thought "base:slighted" { text = "was not listened to", mood = -10, lasts = 5 * minute }
colony.thought "base:ashamed" { text = "is ashamed of the colony", mood = -6, lasts = 5 * minute }

-- Companions climb ladders as dwarves do, so that none is left behind.
local function companion(name, spec, ...)
  spec.faction = "colony"
  spec.body = { material = "flesh" }
  spec.actions = { "rest", "stroll", "follow", "stand_ground", "flee", "escape_flood", "outrun_flood", "wait_out_flood", "escape_cave_in", ... }
  colony.creature("base:" .. name)(spec)
end

companion("turncoat", {
  label = "friendly goblin", about = "Hauls for the colony, and counts the spoons.",
  glyph = "q", ascii = "q", color = "#80e0ff", toughness = 60, move = { speed = 4.5 }, weapon = { damage = 8, ticks = 10 },
}, "haul", "keep_away")
companion("hound", {
  about = "A wolf that was raised among ladders. It fights for the colony.",
  glyph = "h", ascii = "h", color = "#80e0ff", toughness = 70, move = { speed = 6, gap = 3 }, weapon = { damage = 9, ticks = 8 },
}, "fight", "help")
companion("pack_goat", {
  about = "Hauls for the colony. Nobody has seen how it climbs the ladders.",
  glyph = "k", ascii = "k", color = "#80e0ff", toughness = 80, move = { speed = 5 },
}, "haul", "keep_away")
companion("trolling", {
  label = "young troll", about = "Small for a troll. It fights for the colony, throws its foes, and heals if left alone.",
  glyph = "ö", ascii = "r", color = "#80e0ff", toughness = 220, move = { speed = 3.5 }, weapon = { damage = 18, ticks = 16, knock = 4 },
}, "fight", "help", "regrow")

-- A band is as large as the strength that it is fired with.
local function band(name, from, foes, alert, warns, arrives)
  common.event("base:" .. name) {
    only_fired = true, from = from, foes = foes, most = 8, warning = minute, tracks = minute, stays = 4 * minute,
    alert = alert, warns = warns, arrives = arrives,
  }
end

band("grudge_band", "edge", { { kind = "goblin", cost = 10 }, { kind = "archer", cost = 14, least = 40 } }, "Goblins from the {side}",
  "Goblins with a grudge are a minute to the {side}. Arm, or get behind a door.", "The goblins have come to settle it.")
band("hungry_pack", "edge", { { kind = "wolf", cost = 10 } }, "Wolves from the {side}",
  "Wolves are a minute to the {side}. They cannot climb, or open doors.", "The pack is here.")
band("woken_bats", "depths", { { kind = "bat", cost = 4 } }, "Bats in the depths",
  "Wings stir in the deepest workings. Send someone armed.", "Bats pour out of the dark.")
band("woken_dead", "depths", { { kind = "wraith", cost = 16 } }, "The dead in the depths",
  "The deepest workings have turned cold. Wraiths are slow: gather, and meet them together.", "The dead have come for what is theirs.")
band("woken_imps", "depths", { { kind = "imp", cost = 18 } }, "Imps in the depths",
  "Sparks drift through the deepest workings. Crossbows bring down fliers.", "Fire imps are loose.")
