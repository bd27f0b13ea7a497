-- Defences. A trap is a trigger area with an action, and only a foe sets it off.
-- Once it is wired, only the signal does.

local floor_trigger = { trigger = true, width = 1, height = 1, touches = { "creature" } }

colony.building "spike_trap" {
  about = "Stabs a foe that steps on it, and takes four seconds to reset.",
  faction = "colony", body = floor_trigger, weapon = { damage = 30, ticks = 1 }, actions = { "stab" },
  signal = { target = true }, when_on = { glyph = "ΛΛ", ascii = "AA" },
  build = { work = 40, cost = { copper_bar = 1, wood = 1 } },
}

colony.action "stab" {
  doing = "lying in wait", cooldown = 40, backoff = 1,
  tree = colony.sequence { colony.await_intruder { as = "foe" }, colony.strike { foe = "foe" } },
}

colony.building "rock_trap" {
  label = "falling-rock trap", about = "Drops a boulder from the ceiling, and takes a minute to reset. The higher the ceiling, the worse.",
  faction = "colony", body = floor_trigger, weapon = { damage = 20, ticks = 1 }, actions = { "drop_rock" },
  signal = { target = true }, when_on = { glyph = "↓↓", ascii = "vv" },
  build = { work = 40, cost = { stone = 3, wood = 1 } },
}

colony.action "drop_rock" {
  doing = "lying in wait", cooldown = 600, backoff = 1,
  tree = colony.sequence { colony.await_intruder { as = "foe", or_signal = true }, colony.drop_from_above { missile = "boulder", on = "foe" } },
}

colony.building "ballista" {
  about = "Shoots any foe that it sees within twelve tiles.",
  faction = "colony", weapon = { damage = 35, ticks = 45, reach = 12, knock = 2, missile = "quarrel" }, actions = { "loose" },
  signal = { target = true }, when_on = { glyph = "}►", ascii = "}>" },
  build = { work = 50, cost = { plank = 4, winch = 1 } },
}

colony.action "loose" {
  doing = "taking aim", backoff = 1,
  sensor = colony.foe { as = "foe", priority = "high", unless = "no foe is in sight" },
  considerations = { { input = "held_off", curve = "falling", unless = "its wires are off" } },
  tree = colony.strike { foe = "foe" },
}
