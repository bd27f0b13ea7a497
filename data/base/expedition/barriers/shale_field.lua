-- The shale field. Ladders hold only in its dykes, and those do not meet, so a long gallery must
-- join two of them under a roof that falls. Or a jumper can bring down a hall's roof, as a stair.

local common = require "expedition.common"

colony.tile "base:rotten_shale" {
  solid = true, tags = { "barrier" }, about = "A wall that crumbles at a touch.",
  glyph = "≡-", ascii = "S:", color = "#888070", back = "#504a44",
  backing = { holds = { "prop", "torch" }, refusal = "a ladder holds only in a dyke, and only props stand in the rotten shale" },
}

colony.tile "base:dyke" {
  solid = true, material = "rock", tags = { "rock", "barrier", "patterned" },
  about = "A wall of sound rock through the shale. A shaft can be sunk in it.",
  glyph = "║║", ascii = "|#", color = "#f0b890", back = "#a06848", light = 2,
  dig = { work = 45, yields = { stone = 1 } },
}

colony.tile "base:slab" {
  label = "slab of shale", solid = true, material = "rock", tags = { "rock", "patterned" },
  about = "One old prop holds it up. Remove that by force, and it falls as a stair. Only a sprinter or a grapple gets there.",
  glyph = "══", ascii = "S=", color = "#f0e0b0", back = "#6c665c", light = 6,
  weak = { span = 4, after = 60, into = "scree", damage = 55 },
}

colony.barrier "shale_field" {
  about = "Shale, which falls over a span of seven, and holds ladders only in its dykes of sound rock.",
  answers = {
    "prop a gallery from an upper dyke to a lower",
    "step that gallery down a row every few tiles",
    "have a jumper remove the old prop in a hall to drop its roof",
  },
  rumour = "The last to dig here were found under their own roof.",
  maps = require "expedition.barriers.shale_field_maps",
  back = "base:rotten_shale",
  key = {
    { letter = "o", one_of = { "base:dyke" }, back = "base:dyke" },
    { letter = "b", one_of = { "base:slab" } },
    { letter = "s", one_of = { "shale" } },
    { letter = "r", one_of = { "scree" } },
    { letter = "|", one_of = { "prop" } },
  },
}

local function is_inside()
  local field = common.barrier("shale_field")
  for _, settler in ipairs(colony.all("settler")) do
    if settler:tile()[2] > field.top + 3 then return true end
  end
end

common.goal "base:enter_the_shale" {
  text = "Go down a dyke", priority = 2, after = "reached_shale_field", when = is_inside,
  hint = "Ladders hold only in the striped dykes. One of them ends in a propped hall.",
  spoilers = {
    "Shaft ({shaft}) down a striped dyke. One ends in a hall, where a jumper can remove a prop, by force.",
  },
}

common.goal "base:cross_the_shale" {
  text = "Get to a lower dyke", priority = 2, follows = "base:enter_the_shale", needs = { crossed_shale_field = 1 },
  hint = "The dykes do not meet, and a wide roof of shale falls. Prop it, or zigzag.",
  spoilers = {
    "Dig ({dig}) across, with a prop ({build}) every sixth tile, or a step down every fifth. Then shaft.",
  },
}

colony.picture "base:galleries" {
  title = "Two galleries", of = { "base:dyke" }, legend = { s = "shale", p = "prop" },
  map = [[
    sHssssssssssssssss
    sH....p.....p....s
    ssssssssssssssssss
    sHssssssssssssssss
    sHsss......sssssss
    sH....ssss......ss
    ssssssssssssssssss
  ]],
  caption = "One has props. The other needs none, since it never runs more than six tiles in one row.",
}
