-- Animals, and what comes of keeping them.
local crew, effects = require "expedition.crew", require "expedition.questions.effects"
local question = require("expedition.questions.declare").question

question "wolf_cub" {
  title = "A wolf cub", stages = { 0, 1 }, hostile = true, who = crew.newest,
  text = "{who} has found a dog. Everyone else has pointed out that it is a wolf.",
  options = {
    { text = "Keep it", cost = { food = 4 }, hint = "A hound fights for you. Its mother will come looking.", leads_to = "wolf_mother",
      story = "{who} raised a wolf.", run = function() crew.welcome { kind = "base:hound", name = "Biscuit" } end },
    { text = "Follow it home", hint = "Wolves attack in a minute. Their den is among eight berry bushes.",
      run = function()
        effects.plant("berry_bush", 8)
        effects.band("hungry_pack")
      end },
    { text = "Put it back", hint = "{who} sulks for a day.", run = function(who) who:feel("base:slighted") end },
  },
}

question "wolf_mother" {
  title = "The mother", sequel = true, hostile = true, who = crew.first("base:hound"),
  text = "A grey wolf has sat at the edge of the firelight for three nights, looking at {who}. The pack sits behind her.",
  options = {
    { text = "Lay another place", cost = { food = 8 }, hint = "She stays too, and the pack goes.", story = "A she-wolf followed her cub into the colony.",
      run = function() crew.welcome { kind = "base:hound", name = "Madam" } end },
    { text = "Throw a stone", hint = "The pack attacks in a minute. You keep {who}.",
      story = "The pack came for {who}, and was answered with a stone.", run = function() effects.band("hungry_pack") end },
    { text = "Let {who} go", hint = "There is no fight, and no hound.", story = "{who} went back to the wolves.", run = function(who) who:despawn() end },
  },
}

question "goat" {
  title = "A goat", stages = { 0, 1 },
  text = "A goat is standing on the hearth. It wears a pack saddle, and is eating the label.",
  options = {
    { text = "Put it to work", cost = { food = 4 }, hint = "It hauls for you. It is sure to be somebody's.",
      story = "A stray goat was put to work, and nobody asked whose it was.", leads_to = "goatherd",
      run = function() crew.welcome { kind = "base:pack_goat", name = "Clerk" } end },
    { text = "Put it in a pie", gives = { pie = 8 }, hint = "Food for a few days." },
    { text = "Chase it off", hint = "It takes up to 2 meals with it.", run = function() effects.lose("meal", 2, "The goat ate %d of the meals.") end },
  },
}

question "goatherd" {
  title = "The goatherd", sequel = true, who = crew.first("base:pack_goat"),
  text = "A goatherd says that {who} is hers. {who} is pretending not to know her. She has another outside, and is tired of both.",
  options = {
    { text = "Buy the pair", cost = { stone = 20, drink = 4 }, hint = "A second goat hauls for you.",
      story = "A goatherd came for {who}, and was talked into selling another.", run = function() crew.welcome { kind = "base:pack_goat", name = "Bailiff" } end },
    { text = "Claim a reward", gives = { grapple = 1 }, hint = "She takes {who}, and leaves what she catches it with.",
      story = "A goatherd came for {who}, and was made to pay a reward.", run = function(who) who:despawn() end },
    { text = "Say nothing", hint = "She takes {who}.",
      story = "A goatherd came, and took {who} home.", run = function(who) who:despawn() end },
  },
}

question "warm_boulder" {
  title = "A warm boulder", stages = { 1, 2 }, who = crew.deepest,
  text = "{who} has dug out a boulder that is warm, speckled with iron, and now and then hiccups.",
  options = {
    { text = "Break it up", gives = { iron_ore = 6 }, hint = "It is good ore, whatever else it was." },
    { text = "Keep it by the fire", cost = { coal = 4 }, hint = "Something large will hatch, and want feeding.",
      story = "{who} dug out a boulder that hiccuped, and kept it warm by the fire.", leads_to = "hatching" },
    { text = "Put it back", hint = "Quietly." },
  },
}

question "hatching" {
  title = "It has hatched", sequel = true,
  text = "The boulder was a troll. It is knee high, has eaten the poker, and believes that the hearth is its mother.",
  options = {
    { text = "Raise it", cost = { stone = 30, food = 5 }, hint = "A young troll fights for you, and throws its foes.",
      story = "It hatched into a troll, which they raised and called Pebble.", run = function() crew.welcome { kind = "base:trolling", name = "Pebble" } end },
    { text = "Let it burrow off", cost = { stone = 5 }, hint = "It has a nose for gold, and you can follow it.",
      story = "It hatched into a troll, which burrowed off and led them to gold.", run = function() effects.seam("gold_vein", 3) end },
    { text = "Shoo it out", hint = "It eats up to 15 stone on the way.",
      story = "It hatched into a troll, and was shown the door.", run = function() effects.lose("stone", 15, "The young troll ate %d stone.") end },
  },
}
