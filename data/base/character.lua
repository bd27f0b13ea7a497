-- What sets one dwarf apart from the next: traits, wounds, and thoughts.

local time = require "time"

colony.trait "agile" { word = "agile", chance = 20, about = "sprints over gaps of four", move = { sprint = 4 } }
colony.trait "swift" { word = "swift", chance = 12, about = "walks faster", move = { pace = 0.25 }, excludes = { "stout" } }
colony.trait "stout" { word = "stout", chance = 12, about = "slow, but digs hard", move = { pace = -0.15 }, work = { dig = 1.4 } }
colony.trait "springy" { word = "springy", chance = 8, about = "can drop two tiles farther", move = { fall = 2 } }
colony.trait "handy" { word = "handy", chance = 15, about = "builds and crafts faster", work = { build = 1.3, craft = 1.3 } }
colony.trait "green_thumbed" { word = "green-thumbed", chance = 12, about = "harvests faster", work = { harvest = 1.6 } }
colony.trait "cheerful" { word = "cheerful", chance = 15, about = "is happier", mood = 8, excludes = { "gloomy" } }
colony.trait "gloomy" { word = "gloomy", chance = 12, about = "is harder to please", mood = -6 }
colony.trait "glutton" { word = "greedy", chance = 10, about = "eats and drinks more", needs = { hunger = 1.3, thirst = 1.3 } }
colony.trait "tireless" { word = "tireless", chance = 10, about = "needs less sleep", needs = { sleep = 0.7 } }
colony.trait "loner" { word = "solitary", chance = 10, about = "needs little company", needs = { company = 0.3 }, excludes = { "chatty" } }
colony.trait "chatty" { word = "talkative", chance = 12, about = "needs more company", needs = { company = 1.7 } }

colony.trait "lame" {
  about = "limps from a bad fall, and jumps poorly until it heals",
  falls = 35, lasts = 3000, mood = -5,
  move = { pace = -0.4, rise = -1, gap = -1, sprint = -12 },
}

local function thought(name, text, mood, days)
  colony.thought(name) { text = text, mood = mood, lasts = days * time.day }
end

thought("ate_raw", "ate raw mushrooms", -5, 1)
thought("ate_well", "ate a proper meal", 3, 1)
thought("ate_pie", "ate pie", 8, 1)
thought("feasted", "had a feast", 14, 2)
thought("ate_at_a_table", "ate at a table", 4, 1)
thought("drank_ale", "had a drink", 4, 1)
thought("drank_wine", "drank wine", 9, 1)
thought("slept_rough", "slept on the ground", -7, 1)
thought("slept_in_a_bed", "slept in a bed", 3, 1)
thought("slept_in_own_room", "slept in a room of their own", 10, 1)
thought("admired_art", "admired a statue", 6, 1)
thought("admired_gold", "admired a golden statue", 10, 3)

-- The Go code gives these by name.
thought("saw_a_friend", "talked with a friend", 5, 1)
thought("wish_granted", "had a wish come true", 15, 3)
thought("pride", "is proud of a skill", 6, 2)
thought("hurt", "was hurt", -8, 1)
