-- The wrights' golem. It moves as a settler does, so that the same ways serve both.

colony.creature "base:clay_golem" {
  label = "clay golem", about = "Digs and hauls, and never eats or sleeps. It cannot build or fight, and water does it no harm.",
  glyph = "Ω", ascii = "C", color = "#e09868", light = 4,
  faction = "colony", toughness = 260, immune = { "water" }, body = { material = "earth", sinks = true },
  move = { speed = 3.5 },
  actions = { "dig", "haul", "rest", "stroll", "flee", "take_cover", "cower", "keep_away",
    "escape_flood", "outrun_flood", "wait_out_flood", "escape_cave_in" },
}
