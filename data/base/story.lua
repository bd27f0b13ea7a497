-- The pacing of a run, and its end.

local time = require "time"
local minute, day, nightfall = time.minute, time.day, time.nightfall

colony.difficulty "peaceful" { foes = 0, raids = 0, about = "No foes at all. Hunger, falls, water and lava still kill." }
colony.difficulty "gentle" { foes = 60, raids = 60, about = "Fewer foes, and smaller raids. For a first colony." }
colony.difficulty "normal" { about = "Raids grow with wealth and depth. Arm the colony before it digs deep." }
colony.difficulty "harsh" { foes = 140, raids = 150, about = "More foes in the caves, and raids half as strong again." }

-- The Deep Forge is a workshop with one recipe.

colony.building "deep_forge" {
  label = "Deep Forge", size = { 3, 2 }, workshop = true, actions = { "produce" },
  about = "Cold for an age. Order forgefire to relight it, once you can hold it.",
}

colony.building "lit_forge" {
  label = "burning Deep Forge", size = { 3, 2 },
  about = "Fire creatures that get near it tear it down. If it falls, all is lost.",
}

colony.item "forgefire" {
  plural = "forgefire", body = { material = "metal" },
  about = "Relights the Deep Forge, and begins the last siege.",
}

colony.recipe "forgefire" {
  workshop = "deep_forge", makes = { forgefire = 1 }, work = 900,
  takes = { mithril_bar = 6, gold_bar = 2, coal = 16 },
}

colony.saga "deep_forge" {
  difficulty = "normal",
  worth = { ore = 1, dish = 1, bar = 4, gold_bar = 15, mithril_bar = 20, gem = 15, gear = 8, ring = 40, workshop = 15, bed = 5, table = 5, art = 20, gold_statue = 60 },
  forge = { cold = "deep_forge", lit = "lit_forge", spark = "forgefire", footing = "bedrock", strength = 240, reach = 3, hold = 14 * minute },
}

-- The events and goals below belong to that saga, so a start with another has none of them.
local saga = { "deep_forge" }

-- The first start is the default. It names no world or saga, so that a mod can replace either.
colony.start "classic" { about = "Dig deep. Relight the Forge. Hold it." }

colony.restyle {
  kinds = {
    deep_forge = { glyph = "╔╩══╩╗\n╣▄██▄╠", ascii = "/-^^-\\\n[DEEP]", color = "#90a8d0", back = "#242c44", light = 3 },
    lit_forge = { glyph = "╔▲▲▲▲╗\n╣▄██▄╠", ascii = "/&&&&\\\n[DEEP]", color = "#ffe080", back = "#a03410", light = 12 },
    forgefire = { glyph = "▲°", ascii = "&^", color = "#ffe080" },
  },
}

-- Events that come from the edge of the map.

colony.event "scout" {
  sagas = saga,
  first = 8 * minute, warning = minute, stays = 2 * minute, leaders = { goblin_scout = 1 },
  warns = "Goblin tracks lie to the {side}. A scout is a minute away.", alert = "A scout from the {side}",
  arrives = "A goblin scout creeps in from the {side}.", ends = "The scout is gone. Others will follow it.",
}

colony.creature "goblin_scout" {
  faction = "goblins", fights = { "colony" }, toughness = 25, body = { material = "flesh" },
  about = "Weak and alone. Anyone with a club is more than its match.",
  weapon = { damage = 4, ticks = 12 },
  actions = { "fight", "stand_ground", "flee", "hunt", "march", "retreat", "idle" },
}
colony.restyle { kinds = { goblin_scout = { glyph = "ġ", ascii = "o", color = "#b8d890" } } }

colony.event "raid" {
  sagas = saga,
  first = 22 * minute, every = 13 * minute, vary = 4 * minute, warning = 2 * minute, stays = 12 * minute, tracks = 2 * minute,
  strength = 10, per_wealth = 5, per_depth = 3, per_visit = 8, most = 20,
  leaders = { sapper = 1 },
  foes = {
    { kind = "goblin", cost = 10 },
    { kind = "archer", cost = 14, least = 40 },
    { kind = "sapper", cost = 10, least = 60 },
    { kind = "shaman", cost = 22, least = 80 },
    { kind = "troll", cost = 55, least = 110 },
  },
  warns = "War drums sound in the {side}. Goblins will raid in two minutes.", alert = "A raid from the {side}",
  arrives = "Goblins are raiding from the {side}, and they have brought picks.", ends = "The raid is over.",
  story = "A raid came from the {side}, with picks: {foes}.",
}

colony.event "wolves" {
  sagas = saga,
  first = 2 * day + nightfall, every = 3 * day, warning = minute, stays = 800,
  strength = 10, per_visit = 3, most = 4, leaders = { wolf = 1 }, foes = { { kind = "wolf", cost = 12 } },
  warns = "Wolves howl in the {side}. They come by night, but cannot climb or open doors.", alert = "Wolves from the {side}",
  arrives = "Wolves are on the prowl, from the {side}.",
}

local function welcome(arrival) colony.announce("base:visitors", "Migrants have come.", arrival.tile) end

colony.event "newcomer" {
  sagas = saga, run = welcome,
  first = 10 * minute - 150, migrants = { dwarf = 1 },
  arrives = "{who}, a wanderer, joins the colony with a tale of a lost forge.",
}

colony.event "migrants" {
  sagas = saga, run = welcome,
  first = 18 * minute, every = 7 * minute, migrants = { dwarf = 3 }, lodging = "bed", wealth_each = 25,
  arrives = "Migrants have come to join the colony: {who}.",
  declines = "Migrants passed the colony by. They look for spare beds, and for wealth.",
}

-- Events in the depths. Each waits until a dwarf has been `depth` percent of the way down.

local function omen(name, depth, chapter, words)
  colony.event(name) { sagas = saga, from = "depths", depth = depth, arrives = words, run = function() colony.chapter(chapter) end }
end

colony.handler "base:first_chapter" { sagas = saga, on = "start", run = function() colony.chapter("Setting out") end }

omen("omen_of_caves", 12, "The first caves", "The rock rings hollow. Caves lie below, and they may not be empty.")
omen("omen_of_caverns", 40, "The deep caverns", "A cold wind rises from the deep caverns. Go armed, and in armour.")
omen("omen_of_roots", 70, "The roots of the mountain", "The rock is warm. Below are lava and the things that live by it.")

colony.event "bats" {
  sagas = saga,
  from = "depths", depth = 20, first = 14 * minute, every = 19 * minute, vary = 6 * minute, warning = minute, stays = 2 * minute,
  strength = 8, per_depth = 1, most = 6, leaders = { bat = 1 }, foes = { { kind = "bat", cost = 4 } },
  warns = "The digging has woken a roost. Wings stir in the deepest workings.", alert = "Bats in the depths",
  arrives = "Bats pour out of the dark.",
}

colony.event "geode" {
  sagas = saga,
  from = "depths", depth = 35, every = 25 * minute, vary = 10 * minute, gifts = { gem = 2 },
  arrives = "A tremor cracks a geode, and gems roll to a miner's feet.",
}

colony.event "troll" {
  sagas = saga,
  from = "depths", depth = 55, first = 50 * minute, every = 30 * minute, vary = 10 * minute, warning = 2 * minute, stays = 4 * minute,
  leaders = { troll = 1 },
  warns = "Heavy steps shake the deepest workings. A low tunnel would stop a troll.", alert = "A troll in the depths",
  arrives = "A troll has come to see about the noise.",
}

colony.event "lost_miner" {
  sagas = saga,
  from = "depths", depth = 60, gifts = { steel_pick = 1, grapple = 1 },
  arrives = "The pack of a miner who sought the Forge is found, with its tools whole.",
}

colony.event "imps" {
  sagas = saga,
  from = "depths", depth = 80, first = 60 * minute, every = 16 * minute, vary = 6 * minute, warning = minute, stays = 3 * minute,
  strength = 10, per_visit = 5, most = 3, leaders = { imp = 1 }, foes = { { kind = "imp", cost = 15 } },
  warns = "Sparks drift up through the deepest workings. Crossbows bring down fliers.", alert = "Imps in the depths",
  arrives = "Fire imps are loose in the depths.",
}

-- The waves of the last siege. Their times count from the lighting of the Deep Forge.

local function wave(name, first, strength, giants, warns)
  colony.event(name) {
    sagas = saga,
    from = "forge", first = first, warning = 1.5 * minute, strength = strength, per_wealth = 1, most = 10,
    leaders = { cinder_giant = giants }, foes = { { kind = "imp", cost = 15 } },
    warns = warns, alert = "A wave of fire", arrives = "Fire creatures burst from the rock, and make for the Deep Forge.",
    story = "A wave of fire broke on the Forge: {foes}.",
  }
end

wave("first_wave", 1.5 * minute, 45, nil, "The roots wake. Fire creatures are coming for the Deep Forge: guard it.")
wave("second_wave", 4 * minute, 30, 1, "A cinder giant stirs. It will melt its way through any wall.")
wave("last_wave", 7 * minute, 60, 2, "The mountain roars. The last and greatest wave is coming.")

-- Goals. The sidebar shows the first that is open.

colony.goal "dig" {
  sagas = saga,
  text = "Dig two tiles", hint = "Press {dig}, and {confirm} at each corner of some ground.",
  needs = { dig = 2 }, lapses = 3 * minute,
}
colony.goal "ladder" {
  sagas = saga,
  text = "Build two ladders", hint = "Press {shaft} to dig a shaft with ladders. Ore lies below.",
  needs = { built_ladder = 2 }, lapses = 5 * minute,
}
colony.goal "stockpile" {
  sagas = saga,
  text = "Fill a stockpile", hint = "Press {stockpile}, and mark some floor. Dwarves haul goods to it.",
  needs = { haul = 1 }, lapses = 6 * minute,
}
colony.goal "scout" {
  sagas = saga,
  text = "See off the scout", hint = "Press {attack} to attack it when it comes, or {alarm} to go home. Clubs help.",
  needs = { ended_scout = 1 }, from = 7 * minute, lapses = 12 * minute, hostile = true,
}
colony.goal "food" {
  sagas = saga,
  text = "Build three farms", hint = "Press {build} for mushroom farms, and {harvest} to harvest berries.",
  needs = { built_farm = 3 }, lapses = 20 * minute,
}
colony.goal "workshop" {
  sagas = saga,
  text = "Build a workshop", hint = "Press {build} for a kitchen. It is 3 wide and 2 high.",
  needs = { built_workshop = 1 }, lapses = 20 * minute,
}
colony.goal "keep" {
  sagas = saga,
  text = "Give a keep order", hint = "Press {workshops} to keep meals in stock. Ale needs a brewery.",
  needs = { keep_order = 1 }, lapses = 20 * minute,
}
colony.goal "ale" {
  sagas = saga,
  text = "Brew some ale", hint = "Build a brewery. Press {workshops}, and keep more ale than you have.",
  needs = { made_ale = 1 }, lapses = 30 * minute,
}
colony.goal "arms" {
  sagas = saga,
  text = "Make five clubs", hint = "Build a carpenter, and order them with {workshops}. Armed dwarves fight.",
  needs = { made_club = 5 }, lapses = 24 * minute, hostile = true,
}
colony.goal "copper" {
  sagas = saga,
  text = "Smelt copper", hint = "Press {vein} on the ore, build a smelter, and order bars with {workshops}.",
  needs = { made_copper_bar = 1 }, lapses = 30 * minute,
}
colony.goal "beds" {
  sagas = saga,
  text = "Build seven beds", hint = "Press {build}. Spare beds and wealth draw migrants.",
  needs = { built_bed = 7 }, lapses = 40 * minute,
}
colony.goal "smithy" {
  sagas = saga,
  text = "Build a forge", hint = "Press {build}. A forge turns bars into tools, weapons and mail.",
  needs = { built_forge = 1 }, lapses = 45 * minute,
}
colony.goal "mauls" {
  sagas = saga,
  text = "Forge three mauls", hint = "Press {workshops} to order mauls, and mail too. The depths have foes.",
  needs = { made_maul = 3 }, lapses = 50 * minute, hostile = true,
}
colony.goal "find_forge" {
  sagas = saga,
  text = "Find the Deep Forge", hint = "It lies deepest of all. Press {shaft} to sink shafts, and go armed.",
  needs = { forge_found = 1 }, from = 10 * minute,
  announces = "Word comes of the Deep Forge, cold at the mountain's roots. Relight it.",
}
colony.goal "light_forge" {
  sagas = saga,
  text = "Relight the Forge", hint = "Dig a way to it. When armed, press {workshops} and order forgefire.",
  needs = { forge_lit = 1 }, after = "forge_found",
}
colony.goal "hold_forge" {
  sagas = saga,
  text = "Hold the Forge", hint = "Press {guard} to post guards at it.",
  needs = { forge_held = 1 }, after = "forge_lit",
}

-- For scenarios, which fire these by hand.
colony.event "base:war_party" {
  only_fired = true, warning = 100, tracks = 10, leaders = { goblin = 3 },
  warns = "Goblins are coming, from the {side}.", alert = "Goblins from the {side}", arrives = "The goblins are here.",
}

colony.event "base:host" {
  only_fired = true, warning = 2 * minute, stays = 12 * minute, tracks = 2 * minute, strength = 400, most = 500,
  leaders = { sapper = 2 },
  foes = { { kind = "goblin", cost = 10 }, { kind = "archer", cost = 14 }, { kind = "sapper", cost = 10 }, { kind = "shaman", cost = 22 } },
  warns = "A host of goblins is on the march in the {side}, two minutes away.", alert = "A host from the {side}",
  arrives = "A host of goblins has come, from the {side}.", ends = "A host is broken.", story = "A host came from the {side}: {foes}.",
}
