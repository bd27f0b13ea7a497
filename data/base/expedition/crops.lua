-- The crops of an expedition, and what is made of them. The mushroom farm grows anywhere, but its fare soon palls.

local common = require "expedition.common"
local shorthand, time = require "shorthand", require "time"

local day = time.day
local crops = {}

-- Declares a plot that is built, and the ripe tile that it grows into.
local function crop(plot, ripe, spec)
  colony.tile(plot) {
    locked = true, needs_floor = true, tags = { "plant", "built" }, about = spec.about,
    glyph = spec.young, ascii = spec.ascii:lower(), color = spec.color,
    build = { work = 20, cost = spec.cost },
    grows = { into = ripe, after = spec.after, wants = spec.wants },
  }
  colony.tile(ripe) {
    needs_floor = true, tags = { "plant", "built" }, about = "Picked unasked, unless the colony has plenty.",
    glyph = spec.grown, ascii = spec.ascii, color = spec.color,
    crop = true, harvest = { work = 20, yields = spec.yields, becomes = plot },
  }
end

crop("barley_field", "base:ripe_barley", {
  about = "Grows barley under the open sky, for bread and beer. Raiders turn aside to trample it.",
  young = "╷╷", grown = "¥¥", ascii = "BB", color = "#e0c860",
  after = day, yields = { ["barley"] = 3 },
  wants = { { sky = true, text = "open sky above it" } },
})

crop("coppice", "base:ripe_coppice", {
  about = "Grows wood under the open sky. Plant it by the top of a chute, and nobody need walk to the far woods.",
  young = "╻╷", grown = "╨╨", ascii = "PP", color = "#88b050",
  cost = { wood = 2 }, after = 1.5 * day, yields = { wood = 4 },
  wants = { { sky = true, text = "open sky above it" } },
})

crop("damp_bed", "base:ripe_damp_bed", {
  about = "Grows three times the mushrooms of a farm, with water within three tiles.",
  young = "╻╻", grown = "♠╻", ascii = "DD", color = "#70c0c8",
  after = 2000, yields = { mushroom = 4 },
  wants = { { near = { "water" }, within = 3, text = "water within 3 tiles" } },
})

crop("lampcap_bed", "base:ripe_lampcaps", {
  about = "Grows lampcaps for stew, on granite or deeper rock, with a torch within three tiles.",
  young = "╻·", grown = "♠°", ascii = "LL", color = "#c8e070",
  after = day, yields = { ["lampcap"] = 2 },
  wants = {
    { near = { "granite", "slate", "basalt" }, within = 1, text = "granite, slate or basalt beside it" },
    { near = { "torch" }, within = 3, text = "a torch within 3 tiles" },
  },
})

crop("firepepper_bed", "base:ripe_firepeppers", {
  about = "Grows firepeppers for brandy, on slate or basalt, with lava or a smelter within four tiles.",
  young = "╷,", grown = "ƒƒ", ascii = "FF", color = "#f07848",
  after = day, yields = { ["firepepper"] = 2 },
  wants = {
    { near = { "slate", "basalt" }, within = 1, text = "slate or basalt beside it" },
    { near = { "lava", "smelter" }, within = 4, text = "lava or a smelter within 4 tiles" },
  },
})

-- Produce, dishes and drinks.

local function produce(id, spec)
  spec.body = { material = "timber" }
  colony.item(id)(spec)
end

produce("barley", { plural = "barley", tags = { "crop" }, glyph = "¥·", ascii = "%y", color = "#e0c860", about = "Baked into bread, or brewed into beer." })
produce("lampcap", { tags = { "crop" }, glyph = "♠'", ascii = "%l", color = "#c8e070", about = "Cooked into stew." })
produce("firepepper", { tags = { "crop" }, glyph = "ƒ·", ascii = "%f", color = "#f07848", about = "Brewed into brandy." })

produce("bread", {
  label = "loaf", plural = "loaves", tags = { "food", "dish" }, relieves = { hunger = 80 }, thought = "base:ate_bread",
  glyph = "∩", ascii = "%n", color = "#e0b070", about = "So filling that a miner comes home less often.",
})
produce("beer", {
  plural = "beer", tags = { "drink" }, relieves = { thirst = 85 }, thought = "base:drank_beer",
  glyph = "ü", ascii = "!b", color = "#e0c860", about = "It lasts longer than ale, and cheers more.",
})
produce("stew", {
  plural = "stew", tags = { "food", "dish" }, relieves = { hunger = 60 }, thought = "base:ate_stew",
  glyph = "∪", ascii = "%u", color = "#c8e070", about = "Whoever eats it works a third faster for a day.",
  on_consume = function(_, event) event.other:gain("base:well_stewed") end,
})
produce("brandy", {
  plural = "brandy", tags = { "drink" }, relieves = { thirst = 65 }, thought = "base:drank_brandy",
  glyph = "!▴", ascii = "!f", color = "#f07848", about = "Whoever drinks it heals by half, and for a day is quick and hardly tires.",
  on_consume = function(_, event)
    event.other:heal(50)
    event.other:gain("base:fired_up")
  end,
})

local function recipe(id, workshop, count, takes)
  colony.recipe(id) { locked = true, workshop = workshop, makes = { [id] = count }, takes = takes, work = 80 }
end

recipe("bread", "kitchen", 2, { ["barley"] = 3 })
recipe("beer", "brewery", 3, { ["barley"] = 3 })
recipe("stew", "kitchen", 2, { ["lampcap"] = 2, mushroom = 1 })
recipe("brandy", "brewery", 2, { ["firepepper"] = 2 })

colony.thought "base:ate_bread" { text = "ate fresh bread", mood = 7 }
colony.thought "base:drank_beer" { text = "drank beer", mood = 7 }
colony.thought "base:ate_stew" { text = "ate lampcap stew", mood = 9 }
colony.thought "base:drank_brandy" { text = "drank brandy", mood = 10 }

colony.trait "base:well_stewed" {
  about = "works a third faster", lasts = day, work = shorthand.every_labour(1.33),
}
colony.trait "base:fired_up" { about = "is quick, and hardly tires", lasts = day, move = { pace = 0.2 }, needs = { sleep = 0.3 } }

-- Mushrooms pall, as a meal or as ale, from the sixth helping in a row.

colony.thought "base:sick_of_mushrooms" { text = "is sick of mushrooms", mood = -12, lasts = day }

local of_mushrooms = { mushroom = true, meal = true, ale = true }

common.handler "base:taste" {
  on = "consume", kind = "settler",
  run = function(self, event)
    self.memory.mushrooms = of_mushrooms[event.other.kind] and (self.memory.mushrooms or 0) + 1 or 0
    if self.memory.mushrooms >= 6 then self:feel("base:sick_of_mushrooms") end
  end,
}

-- The saga unlocks barley, coppices and damp beds. The deep crops wait for a find.

local lore = {
  ["lampcap"] = { plot = "lampcap_bed", recipe = "stew" },
  ["firepepper"] = { plot = "firepepper_bed", recipe = "brandy" },
}

-- Lets the colony plant a crop, and use it.
function crops.learn(item)
  colony.unlock("tile", lore[item].plot)
  colony.unlock("recipe", lore[item].recipe)
end

return crops
