colony.mod "moles" {
  version = "1.0", api = 2,
  about = "Four moles lay in truffles for the winter, and the stoats smell them.",
}
-- A total conversion: a people, a world, a saga with its goals and events, and a start that joins them.

colony.creature "moles:mole" {
  about = "One of your own. Small, velvety and bad-tempered.",
  glyph = "m", color = "#d8b8c8", faction = "colony", tags = { "settler" }, body = { material = "flesh" },
  names = { first = { "Bur", "Clod", "Loam", "Mud", "Tuss", "Vel" }, last = { "kin", "nose", "ock", "paw", "vet" } },
  move = { speed = 4, rise = 2, gap = 1, fall = 6 }, weapon = { damage = 12, ticks = 9 },
  needs = { "hunger", "thirst", "sleep" },
  actions = { "dig", "harvest", "build", "remove", "haul", "craft", "rest", "stroll",
    "fight", "help", "stand_ground", "fight_back", "turn_at_bay", "flee", "lie_helpless", "rescue", "gather", "follow" },
}

colony.creature "moles:stoat" {
  about = "Quick and thin. Two moles are its match.",
  glyph = "s", color = "#f0a050", faction = "moles:stoats", fights = { "colony" }, toughness = 30, body = { material = "flesh" },
  move = { speed = 5 }, weapon = { damage = 4, ticks = 10 },
  actions = { "fight", "stand_ground", "hunt", "march", "idle" },
  on_death = function() colony.deed("moles:stoat_beaten") end,
}

colony.item "moles:truffle" { about = "Keeps all winter.", glyph = "o", color = "#e8d8a0" }

colony.tile "moles:truffle_bed" {
  about = "Leaves a truffle when it is dug.", solid = true, material = "earth", tags = { "ore" },
  glyph = "oo", color = "#e8d8a0", back = "#503820", dig = { work = 20, yields = { ["moles:truffle"] = 1 } },
}

colony.world "moles:meadow" {
  size = { 64, 36 }, names = { first = { "Clover", "Daisy", "Sorrel" }, last = { "bank", "hill", "mound" } },
  layers = { { tile = "dirt", thickness = 10 }, { tile = "clay", hollow = 15 } }, floor = "bedrock",
  veins = { { tile = "moles:truffle_bed", from = 5, to = 60, count = 20, length = 8, in_view = true } },
  plants = { { tile = "berry_bush", chance = 20, least = 6 }, { tile = "tree", chance = 8, least = 3 } },
  hearth = "hearth", founders = { ["moles:mole"] = 4 }, supplies = { berries = 40, wine = 15, wood = 20 },
}

colony.saga "moles:winter" { worth = { ["moles:truffle"] = 10 } }

colony.start "moles:meadow" {
  label = "Moles", about = "Dig truffles before the frost, and keep them from the stoats.",
  world = "moles:meadow", saga = "moles:winter",
}

local saga = { "moles:winter" }

colony.event "moles:stoats" {
  sagas = saga, only_fired = true, warning = 300, tracks = 100, leaders = { ["moles:stoat"] = 2 },
  warns = "Stoats have smelt the truffles, and are coming from the {side}.", alert = "Stoats from the {side}",
  arrives = "The stoats are here.",
}

colony.goal "moles:burrow" {
  sagas = saga, text = "Dig a burrow", hint = "Press {shaft} to sink a shaft of four tiles.", needs = { dig = 4 },
}

colony.goal "moles:larder" {
  sagas = saga, text = "Dig six truffles", hint = "Press {vein} on a truffle bed. The frost comes on day 4.",
  follows = "moles:burrow", lapses = 9000, loses = "The frost came, and the larder was bare.",
  when = function() return colony.count("moles:truffle") >= 6 end,
  run = function()
    colony.chronicle("The larder was full.")
    local coming = colony.fire("moles:stoats") -- not in a peaceful meadow
    if not coming then colony.win("The moles sleep sound until spring.") end
  end,
}

colony.goal "moles:stoats" {
  sagas = saga, text = "Beat the stoats", hint = "Press {attack} on each as it comes.", hostile = true,
  follows = "moles:larder", deeds = { ["moles:stoat_beaten"] = 2 }, wins = "The stoats are beaten, and the moles sleep until spring.",
}
