-- The trial: warded halls, each with a lever at the end of a course that suits one kind of body.
-- Springboards in the sockets make up for what the crew lacks.

local common = require "expedition.common"
local far_lever = require "expedition.barriers.far_lever"

colony.tile "base:trial_wall" {
  solid = true, tags = { "barrier" }, about = "Runes forbid all building, except over a socket.",
  glyph = "╬╫", ascii = "V#", color = "#c8a0ff", back = "#5c4090",
  backing = { refusal = "runes forbid all building but a springboard in the open tile above a socket" },
}

colony.tile "base:socket" {
  solid = true, material = "rock", tags = { "barrier", "patterned" }, about = "A springboard can be built on it.",
  glyph = "╙╜", ascii = "U_", color = "#fff0a0", back = "#b08838", light = 3,
  backing = { holds = { "springboard" }, refusal = "only a springboard fits the socket" },
}

colony.tile "base:rungs" {
  ladder = true, material = "metal", about = "A ladder, cut in the warded wall.",
  glyph = "╠╢", ascii = "H|", color = "#d8c0ff", light = 3,
}

colony.tile "base:seal" {
  solid = true, material = "rock", tags = { "patterned" }, about = "It opens when someone gets to this hall's lever.",
  glyph = "◙◙", ascii = "@@", color = "#fff0a0", back = "#8458c0", light = 3,
}

colony.tile "base:wild_cap" {
  solid = true, soft = true, material = "sponge", tags = { "patterned" }, about = "No fall onto it does harm.",
  glyph = "▟█", ascii = "/M", color = "#f07090", back = "#602840",
}

colony.tile "base:puffball" {
  about = "Throws whoever leaps from it over a gap of five.",
  glyph = "◌◌", ascii = "oO", color = "#90f0b0", light = 4,
  spring = { rise = 1, gap = 5 },
}

colony.tile "base:updraft" {
  about = "Throws whoever jumps from it onto a ledge nearby, up to eight tiles high.",
  glyph = "↑↑", ascii = "^'", color = "#a0e0ff", light = 4,
  spring = { rise = 8, gap = 1 }, wind = { way = "up", speed = 5, reach = 8 },
}

-- A lever is at one end of its hall, and the seal is in the floor at the other.
local function break_seal(lever)
  local x, floor = lever:tile()[1], common.barrier("trial").bottom
  local side = colony.solid(x + 1, lever:tile()[2]) and -1 or 1
  while colony.tile_at(x, floor) == "vault_wall" do x = x + side end
  colony.set_tile(x, floor - 1, "base:rungs")
  colony.set_tile(x, floor, "base:rungs")
  colony.deed("base:trial_passed")
end

local function rune_lever(id, label, rune, takes)
  far_lever(id, {
    label = label, tags = { "rune_lever" }, about = "Whoever gets here opens the seal under this hall's rungs, for all.",
    glyph = "╲" .. rune, ascii = "\\" .. rune, color = "#fff0a0", when_on = { glyph = rune .. "╱", ascii = rune .. "/" },
  }, { takes = function() return takes end, open = break_seal, feat = "passed the trial" })
end

rune_lever("base:lever_of_gaps", "lever of gaps", ">", "an agile body, a grapple or springboards")
rune_lever("base:lever_of_steps", "lever of steps", "^", "jumps three high, a grapple or springboards")
rune_lever("base:lever_of_the_drop", "lever of the drop", "v", "a springy body, boots or a grapple")

colony.barrier "trial" {
  about = "Warded halls, which cannot be dug. The lever at the end of each opens its seal.",
  answers = { "send or lead someone who can make its jumps", "build springboards on its sockets" },
  rumour = "The old kings let none go deeper who could not dance.",
  maps = require "expedition.barriers.trial_maps",
  back = "base:trial_wall",
  key = {
    { letter = "H", one_of = { "base:rungs" } },
    { letter = "*", one_of = { "base:seal" } },
    { letter = "Q", one_of = { "base:wild_cap" } },
    { letter = "p", one_of = { "base:puffball" } },
    { letter = "u", one_of = { "base:updraft" } },
    { letter = "O", one_of = { "base:socket" } },
    { letter = "o", back = "base:socket" },
    { letter = "G", building = "base:lever_of_gaps" },
    { letter = "S", building = "base:lever_of_steps" },
    { letter = "D", building = "base:lever_of_the_drop" },
  },
}

common.goal "base:pass_the_trial" {
  text = "Reach a hall's lever", priority = 2, after = "reached_trial", deeds = { ["base:trial_passed"] = 1 },
  hint = "Each lever is out of common reach. It takes the right dwarf, or springboards.",
  spoilers = {
    "Shaft ({shaft}) to a hall's rungs. Lead ({lead}) a jumper, or build ({build}) springboards on the sockets.",
  },
}

common.goal "base:cross_the_trial" {
  text = "Get below the trial", priority = 2, follows = "base:pass_the_trial", needs = { crossed_trial = 1 },
  hint = "The seal is open. Sink a shaft ({shaft}) on from the foot of the rungs.",
}
