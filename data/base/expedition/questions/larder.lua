-- Food, drink and wood.
local crew, effects = require "expedition.crew", require "expedition.questions.effects"
local time = require "time"
local question = require("expedition.questions.declare").question
local pulse = require "expedition.pulse"

local function is_short(word, each)
  return function() return colony.tick() > 5 * time.minute and colony.stock(word) < each * colony.count("settler") end
end

question "hunger" {
  title = "The bottom of the barrel", urgent = true, when = is_short("food", 1), who = crew.best_at("harvest"),
  text = "The cook has served the same bone three days running. {who} knows of a valley with berries, a long way off.",
  options = {
    { text = "Send {who}", gives = { berries = 30 }, hint = "{who} is laid up for five minutes afterwards.", run = function(who) who:gain("base:laid_up") end },
    { text = "Buy from the shepherds", cost = { stone = 25 }, gives = { meal = 14 }, hint = "They are building a fold." },
    { text = "Tighten belts", hint = "For six minutes all eat a third as much, and work slower.", run = function() crew.all_gain("base:fasting") end },
  },
}

question "no_wood" {
  title = "The last log", urgent = true, hostile = true, when = is_short("wood", 1),
  text = "There is so little wood that someone has been seen looking thoughtfully at the beds. The nearest timber is sacred to goblins.",
  options = {
    { text = "Send everyone farther", gives = { wood = 25 }, hint = "All come back footsore, and work at half speed for two minutes.",
      run = function() crew.all_gain("base:resting") end },
    { text = "Fell the sacred grove", gives = { wood = 50, plank = 10 }, hint = "The next raid is four minutes sooner, and all are a tenth stronger.",
      story = "The colony felled the goblins' sacred grove.",
      run = function()
        pulse.provoke(2)
        pulse.strengthen(1.1)
      end },
    { text = "Gather sticks", gives = { wood = 4 }, hint = "It is something." },
  },
}

question "seed_pedlar" {
  title = "A bag of seeds", stages = { 0, 0 },
  text = "A hedge witch sells seeds that come up overnight. She asks you not to stand over them.",
  options = {
    { text = "Acorns", cost = { food = 3 }, hint = "Six trees near home: wood for ladders and machines.",
      story = "A hedge witch sold them acorns that were trees by morning.", run = function() effects.plant("tree", 6) end, leads_to = "witch" },
    { text = "Brambles", cost = { wood = 6 }, hint = "Eight berry bushes near home: food that needs no farm.",
      story = "A hedge witch sold them brambles that bore fruit by morning.", run = function() effects.plant("berry_bush", 8) end, leads_to = "witch" },
    { text = "No, thank you", hint = "Be polite about it." },
  },
}

question "witch" {
  title = "The witch's other stock", sequel = true,
  text = "The hedge witch is pleased with how things came up, and wonders whether it would work on dwarves. She is standing rather near the ale.",
  options = {
    { text = "The green bottle", cost = { drink = 4 }, hint = "All who are here eat half as much again, and walk a fifth faster, for life.",
      story = "The witch came back and dosed the ale, and the whole colony grew a foot in one night.", run = function() crew.all_gain("base:overgrown") end },
    { text = "The grey bottle", cost = { drink = 4 }, hint = "All who are here walk a fifth slower, and dig and strike a third better, for life.",
      story = "The witch came back and dosed the ale, and the whole colony turned a little to stone.", run = function() crew.all_gain("base:stony") end },
    { text = "Cover the ale", hint = "She can wait.",
      story = "The witch came back to try the same on them, and they covered the ale." },
  },
}

question "refugees" {
  title = "A hold has fallen", stages = { 2, 3 },
  text = "Survivors of another expedition file past, with all that they could carry. It was not food.",
  options = {
    { text = "Trade them supper", cost = { food = 14 }, gives = { steel_armour = 2 }, hint = "They will not be needing these." },
    { text = "Take in their captain", cost = { food = 8, drink = 8 }, gives = { steel_spear = 1 }, hint = "A tireless dwarf joins.",
      story = "The captain of a fallen hold took service.", run = function() crew.welcome { traits = { "tireless" }, skills = { build = 5 } } end },
    { text = "Let them pass", hint = "Everyone is ashamed for a day.", run = function() crew.all_feel("base:ashamed") end },
  },
}
