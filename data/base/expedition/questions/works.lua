-- Stone, workshops and machines.
local crew, effects, pulse = require "expedition.crew", require "expedition.questions.effects", require "expedition.pulse"
local question = require("expedition.questions.declare").question
local boons = require "expedition.boons"

question "idle_stone" {
  title = "A great deal of stone", when = function() return colony.stock("stone") >= 100 end, stages = { 0, 3 },
  text = "An abbot is building a tower to get away from people, and has noticed that you are knee deep in the makings.",
  options = {
    { text = "Sell it for timber", cost = { stone = 40 }, gives = { wood = 20, plank = 10 }, hint = "For ladders, props and machines." },
    { text = "Give it freely", cost = { stone = 50 }, hint = "A tower sees a long way, and he will owe you.", leads_to = "tower", story = "The colony gave the stone for an abbot's tower." },
    { text = "Keep it", hint = "You are used to climbing over it." },
  },
}

question "tower" {
  title = "The abbot's thanks", sequel = true,
  text = "The tower is finished, and the abbot has shouted down that you may ask one favour.",
  options = {
    { text = "A blessing", hint = "Choose a boon. He needs an offering to work with.",
      story = "The abbot blessed them from the top of it.", cost = { drink = 10 },
      run = function() boons.offer("The abbot has blessed the colony, from a distance.") end },
    { text = "A novice", hint = "A tireless loner joins.",
      story = "The abbot sent them a novice by way of thanks.", run = function() crew.welcome { traits = { "tireless", "loner" }, skills = { haul = 5 } } end },
    { text = "Nothing", hint = "He lowers a basket anyway.",
      story = "They asked nothing for it, and the abbot lowered a basket anyway.", gives = { wine = 6 } },
  },
}

question "sore_backs" {
  title = "Sore backs", stages = { 1, 2 }, who = crew.best_at("haul"),
  when = function() return colony.count("hoist") + colony.count("chute") == 0 end,
  text = "{who} has worked out how far the colony has carried rocks up ladders, and has had to sit down.",
  options = {
    { text = "Order parts", cost = { ore = 5 }, gives = { wood = 15, stone = 6 }, hint = "Enough for three hoists and two chutes, which haul by themselves." },
    { text = "Hire a goat", cost = { food = 8 }, hint = "It hauls for you, ladders and all.", run = function() crew.welcome { kind = "base:pack_goat" } end },
    { text = "It builds character", hint = "{who} is laid up for five minutes.", run = function(who) who:gain("base:laid_up") end },
  },
}

question "blasting" {
  title = "Black powder", stages = { 1, 2 }, hostile = true, who = crew.best_at("craft"),
  text = "{who} has mixed coal with something scraped off the bats, and wants everyone to cover their ears.",
  options = {
    { text = "A small bang", cost = { coal = 2 }, hint = "It wakes the bats, and lays bare six tiles of iron.",
      run = function()
        effects.seam("iron_vein", 3)
        effects.band("woken_bats")
      end },
    { text = "A large bang", cost = { coal = 5 }, hint = "{who} is hurt, and the next raid is four minutes sooner. Eighteen tiles of iron.",
      story = "{who} invented blasting, and was found some way off.",
      run = function(who)
        effects.seam("iron_vein", 9)
        crew.wound(who, 45)
        pulse.provoke(2)
      end },
    { text = "No bang", hint = "{who} sulks for a day.", run = function(who) who:feel("base:slighted") end },
  },
}

question "old_cart" {
  title = "A wreck on the road", stages = { 0, 0 },
  text = "An earlier expedition got as far as the first bend. Its cart hangs over the drop, and will bear one trip.",
  options = {
    { text = "Save the timber", gives = { wood = 12, plank = 6 }, hint = "For ladders, props and pumps." },
    { text = "Save the tool chest", gives = { copper_pick = 2, mallet = 1 }, hint = "Faster digging and building, from the start." },
    { text = "Save the arms", gives = { maul = 1, mail = 1 }, hint = "A maul knocks foes into pits." },
    { text = "Leave it", hint = "It goes over by itself." },
  },
}

question "armourer" {
  title = "An armourer retires", stages = { 2, 3 },
  text = "An armourer is giving up the trade, since none of her customers come back. She takes gold or gems, as they are dug.",
  options = {
    { text = "Her plate", cost = { gold_ore = 5 }, gives = { steel_armour = 2 }, hint = "It stops over half of each blow." },
    { text = "Her siege parts", cost = { gem = 2 }, gives = { winch = 3, plank = 12 }, hint = "Enough for three ballistas." },
    { text = "Her scrap", cost = { stone = 30 }, gives = { iron_bar = 4 }, hint = "She wants a rockery." },
    { text = "Nothing", hint = "She says that they all say that." },
  },
}
