-- One for each clan.
local crew, effects, pulse = require "expedition.crew", require "expedition.questions.effects", require "expedition.pulse"
local question = require("expedition.questions.declare").question

local function of_clan(clan)
  return function() return colony.story().start == clan end
end

question "parcel" {
  title = "A parcel from home", stages = { 0, 1 }, when = of_clan("delvers"),
  text = "The aunts have written to ask what you need, and whether you are wearing your vests.",
  options = {
    { text = "Ask for a grapple", cost = { stone = 10 }, gives = { grapple = 1 }, hint = "It hooks a ledge eight tiles off. They want stone for the postage." },
    { text = "Ask for a cousin", cost = { food = 6 }, hint = "A cheerful glutton joins.", run = function() crew.welcome { traits = { "cheerful", "glutton" } } end },
    { text = "Say that all is well", gives = { mail = 1 }, hint = "They send a vest." },
  },
}

question "tumbling_show" {
  title = "A paying audience", stages = { 0, 1 }, when = of_clan("leapers"), who = crew.newest,
  text = "Woodcutters have stopped to watch the clan get out of bed, and would pay to see it done from higher up.",
  options = {
    { text = "The usual show", gives = { wood = 14 }, hint = "All work at half speed for two minutes.", run = function() crew.all_gain("base:resting") end },
    { text = "The one with the knives", gives = { wood = 30, axe = 1 }, hint = "{who} is hurt, and limps for good.", story = "{who} very nearly did the one with the knives.",
      run = function(who)
        crew.wound(who, 40)
        who:gain("base:limping")
      end },
    { text = "It is not a show", hint = "They applaud anyway." },
  },
}

question "commission" {
  title = "A commission", stages = { 0, 1 }, when = of_clan("wrights"),
  text = "A baron wants a machine for getting out of the bath. He can pay in the one thing that the clan lacks.",
  options = {
    { text = "Build it for arms", cost = { plank = 4 }, gives = { crossbow = 2 }, hint = "Even a wright can point one." },
    { text = "Build it for his dog", cost = { wood = 10 }, hint = "A hound fights for you.", run = function() crew.welcome { kind = "base:hound", name = "Sprocket" } end },
    { text = "Decline", hint = "He stays in the bath." },
  },
}

question "challenge" {
  title = "A challenge", stages = { 0, 1 }, when = of_clan("wardens"), hostile = true,
  text = "Goblins have nailed a challenge to a tree. They stake a prisoner on it, and have spelt the clan's name wrong.",
  options = {
    { text = "Accept", hint = "Goblins attack in a minute. The prisoner, a miner, is sent ahead.", story = "The wardens took up a goblin challenge.",
      run = function()
        crew.welcome { traits = { "stout" }, skills = { dig = 4 } }
        effects.band("grudge_band")
      end },
    { text = "Correct the spelling", cost = { drink = 3 }, hint = "They go off to argue. The next raid is six minutes later.", run = function() pulse.calm(3) end },
    { text = "Ignore it", hint = "The next raid is two minutes sooner.", run = function() pulse.provoke(1) end },
  },
}
