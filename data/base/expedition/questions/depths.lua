-- What is found far down.
local crew, effects, pulse = require "expedition.crew", require "expedition.questions.effects", require "expedition.pulse"
local question = require("expedition.questions.declare").question

local boons = require "expedition.boons"

question "tomb" {
  title = "A king's tomb", stages = { 1, 2 }, hostile = true, who = crew.deepest,
  text = "{who} has broken into a tomb. The inscription lists what is inside, and then what will happen to you.",
  options = {
    { text = "Wall it up again", cost = { stone = 15 }, hint = "The dead remember good manners.",
      story = "{who} broke into a king's tomb, and walled it up again untouched.", leads_to = "dead_king" },
    { text = "Rob it", gives = { steel_spear = 1, gold_bar = 2, gem = 2 }, hint = "Wraiths attack in a minute, in the deepest workings.",
      story = "{who} robbed a king's tomb.", run = function() effects.band("woken_dead") end },
    { text = "Tiptoe away", hint = "Nothing gained, and nothing woken." },
  },
}

question "dead_king" {
  title = "The king is obliged", sequel = true, hostile = true,
  text = "The dead king has come to admire your wall. Nobody has done him a kindness in an age, and he is not sure of the going rate.",
  options = {
    { text = "Ask him to haunt goblins", hint = "All later raids are a seventh weaker.", story = "A dead king went to haunt the goblins.", run = function() pulse.strengthen(0.86) end },
    { text = "Ask for his secret", cost = { bar = 5 }, hint = "Choose a boon. He must be paid, for form's sake.",
      story = "The dead king came to say thank you, and told them a secret.", run = function() boons.offer("A dead king has told his secret.") end },
    { text = "Ask him to leave", hint = "He tips you on the way out.",
      story = "The dead king came to say thank you, and was asked to leave.", gives = { gold_bar = 1 } },
  },
}

question "echo" {
  title = "The echo", stages = { 1, 3 }, who = crew.deepest,
  text = "{who} has found a crack whose echo answers before you speak. It seems to be good for one question.",
  options = {
    { text = "Where is the coal?", cost = { drink = 3 }, hint = "Twelve tiles of it. Steel and the Forge both eat coal.", run = function() effects.seam("coal_vein", 6) end },
    { text = "Where is everything?", cost = { drink = 5 }, hint = "Shows this layer, with its caves and ore.", run = function() effects.chart(0) end },
    { text = "Hello?", hint = "That was the question." },
  },
}

question "geode" {
  title = "A singing geode", stages = { 2, 3 }, who = crew.deepest,
  text = "{who} has found a geode the size of a bed. It sings one note, and all who hear it feel like getting on with things.",
  options = {
    { text = "Crack it", gives = { gem = 4 }, hint = "Caravans pay well for gems." },
    { text = "Bring everyone to listen", hint = "For six minutes all work half as fast again, and eat to match.", run = function() crew.all_gain("base:driven") end },
    { text = "Hum along", cost = { drink = 5 }, hint = "The rock answers: four tiles of mithril.", run = function() effects.seam("mithril_vein", 2) end },
    { text = "Stuff it with moss", hint = "Peace and quiet." },
  },
}

question "imp_in_a_jar" {
  title = "An imp in a jar", stages = { 2, 3 }, hostile = true, who = crew.newest,
  text = "{who} has caught a fire imp in a pickle jar. It is offering terms.",
  options = {
    { text = "Put it under the smelter", cost = { iron_ore = 5 }, gives = { steel_bar = 5 }, hint = "Its family will hear of this.",
      story = "{who} caught an imp in a jar, and put it to work under the smelter.", leads_to = "imps_family" },
    { text = "Free it for a secret", hint = "Imps attack in a minute. First it shows you twelve tiles of coal.",
      run = function()
        effects.seam("coal_vein", 6)
        effects.band("woken_imps")
      end },
    { text = "Drop it down a hole", hint = "With the lid on." },
  },
}

question "imps_family" {
  title = "A letter, on fire", sequel = true, hostile = true,
  text = "The Cinder King presents his compliments, and understands that you have his nephew under a smelter.",
  options = {
    { text = "Send it back with a gift", cost = { coal = 6 }, hint = "The matter is closed, and the next raid is four minutes later.",
      story = "It proved to be the Cinder King's nephew, and was sent home with a gift.", run = function() pulse.calm(2) end },
    { text = "One more batch", gives = { steel_bar = 3 }, hint = "Imps attack in a minute, in the deepest workings.",
      story = "The colony kept the Cinder King's nephew in a jar.", run = function() effects.band("woken_imps") end },
    { text = "Lose the letter", hint = "The imp escapes, and burns up to 12 wood.",
      story = "Its uncle wrote to complain. The letter was lost, and so was the imp.", run = function() effects.lose("wood", 12, "The imp burnt %d wood.") end },
  },
}

question "last_smith" {
  title = "The last smith", stages = { 3, 3 },
  text = "The ghost of the Forge's last smith has been waiting to hand over. He has three things put by, and can remember where one of them is.",
  options = {
    { text = "The fuel", cost = { drink = 6 }, gives = { coal = 16 }, hint = "All the coal that forgefire takes." },
    { text = "The metal", cost = { stone = 30 }, hint = "Six tiles of mithril, as much as forgefire takes.", run = function() effects.seam("mithril_vein", 3) end },
    { text = "His own armour", cost = { gem = 2 }, gives = { mithril_armour = 1 }, hint = "It stops seven tenths of each blow. It did not stop the last." },
    { text = "Let him rest", hint = "He has earned it." },
  },
}

question "eve_of_battle" {
  title = "Before the fire", stages = { 3, 3 }, who = crew.best_at("build"),
  text = "The rock is too warm to lean on. {who} says that there is time to do one thing properly before the Forge is lit.",
  options = {
    { text = "Sharpen everything", cost = { iron_bar = 4 }, gives = { steel_spear = 3 }, hint = "Steel for three more hands." },
    { text = "Strip the upper works", cost = { wood = 10 }, gives = { winch = 2, plank = 8, ["round_stone"] = 3 }, hint = "Two ballistas, and something to roll." },
    { text = "Feast", cost = { food = 10, drink = 6 }, hint = "All are healed, and heartened for two days.", story = "The colony feasted at the roots of the mountain.",
      run = function()
        crew.all_feel("base:heartened")
        for _, settler in ipairs(colony.all("settler")) do
          settler:heal(100)
        end
      end },
    { text = "Just get on", hint = "There will be time afterwards, or there will not." },
  },
}

question "rivals" {
  title = "Another expedition", stages = { 2, 3 },
  text = "A pick comes through the wall, and then a face. Another clan has been digging for the Forge, and is rather lost.",
  options = {
    { text = "Swap maps", cost = { food = 6 }, hint = "Shows this layer, with its caves and ore.", run = function() effects.chart(0) end },
    { text = "Poach their miner", cost = { gold_ore = 3 }, gives = { steel_pick = 1 }, hint = "A master miner joins.",
      run = function() crew.welcome { traits = { "stout" }, skills = { dig = 8 } } end },
    { text = "Misdirect them", hint = "All are ashamed for a day. You get their six tiles of gold.", story = "A rival clan was sent the wrong way.",
      run = function()
        effects.seam("gold_vein", 3)
        crew.all_feel("base:ashamed")
      end },
    { text = "Mend the wall", hint = "Good walls make good neighbours." },
  },
}
