-- What the dwarves get into their heads.
local common, crew, effects = require "expedition.common", require "expedition.crew", require "expedition.questions.effects"
local question = require("expedition.questions.declare").question

local function slight(who) who:feel("base:slighted") end

storage.questions.mourned = 0 -- the tick of the latest death

common.handler "base:death_noted" {
  on = "death", kind = "settler",
  run = function() storage.questions.mourned = colony.tick() end,
}

question "rash_leap" {
  title = "A theory of falling", who = crew.with("agile"), stages = { 0, 2 },
  text = "{who} believes that falling is a skill like any other, and wants to practise.",
  options = {
    { text = "Pile up mushrooms", cost = { food = 6 }, hint = "{who} learns to drop eight tiles farther.", leads_to = "rasher_leap",
      run = function(who) who:gain("base:cat_footed") end },
    { text = "Stand well back", hint = "{who} is hurt, and laid up for five minutes, but learns it too.", leads_to = "rasher_leap",
      run = function(who)
        who:gain("base:cat_footed")
        who:gain("base:laid_up")
        crew.wound(who, 40)
      end },
    { text = "Forbid it", hint = "{who} sulks for a day.", run = slight },
  },
}

question "rasher_leap" {
  title = "A theory of rising", sequel = true, who = crew.with("base:cat_footed"),
  text = "Having mastered down, {who} has turned to up. There are drawings. One of them is of a spring.",
  options = {
    { text = "Build the stilts", cost = { wood = 8 }, hint = "{who} jumps a tile higher and two farther, for life.",
      story = "{who} learned to leap like a flea.", run = function(who) who:gain("base:long_legged") end },
    { text = "Suggest a rope", cost = { bar = 1 }, hint = "{who} hooks ledges six tiles off, with no grapple.", run = function(who) who:gain("base:line_thrower") end },
    { text = "Burn the drawings", hint = "{who} sulks for a day.", run = slight },
  },
}

question "blue_mushroom" {
  title = "A blue mushroom", who = crew.best_at("harvest"), stages = { 0, 1 },
  text = "{who} has found a mushroom that hums, and is holding it rather close to the mouth.",
  options = {
    { text = "Brew it", cost = { ale = 3 }, hint = "For six minutes all work half as fast again, and eat to match.", run = function() crew.all_gain("base:driven") end },
    { text = "Let {who} eat it", hint = "Five minutes laid up, and then hardly any need of sleep again.", story = "{who} ate the blue mushroom.", leads_to = "visions",
      run = function(who)
        who:gain("base:laid_up")
        who:gain("base:sleepless")
      end },
    { text = "Throw it out", hint = "A few more come up where it lands, and they are the eating kind.", run = function() effects.plant("glowcap", 2) end },
  },
}

question "visions" {
  title = "Visions", sequel = true, who = crew.with("base:sleepless"),
  text = "{who} has not slept since the mushroom, and claims to be able to see through the floor.",
  options = {
    { text = "Ask what glitters", hint = "{who} is laid up for five minutes. Four tiles of gems are found.",
      run = function(who)
        effects.seam("gem_vein", 2)
        who:gain("base:laid_up")
      end },
    { text = "Ask what lies below", cost = { ale = 4 }, hint = "Shows the next layer, with its caves and ore.", run = function() effects.chart(1) end },
    { text = "Insist on bed", hint = "{who} sleeps like anyone else again.", run = function(who) who:lose("base:sleepless") end },
  },
}

question "wake" {
  title = "An empty place", urgent = true, who = crew.saddest,
  when = function() return storage.questions.mourned > 0 and colony.tick() < storage.questions.mourned + 10 * common.minute end,
  text = "{who} has laid a place for one who will not come to supper, and asks what the colony means to do about it.",
  options = {
    { text = "Hold a wake", cost = { drink = 8 }, hint = "Everyone is heartened for two days.", story = "The colony drank to its dead.",
      run = function() crew.all_feel("base:heartened") end },
    { text = "Send word to the kin", cost = { bar = 2 }, hint = "A gloomy cousin joins, with a spear.", gives = { spear = 1 },
      run = function() crew.welcome { traits = { "gloomy" }, skills = { dig = 4 } } end },
    { text = "Work through it", hint = "{who} sulks for a day.", run = slight },
  },
}

question "strike" {
  title = "Tools down", urgent = true, who = crew.saddest,
  when = function() return crew.best(function(settler) return (settler:mood() or 100) < 35 and 1 end) and colony.tick() > 15 * common.minute end,
  text = "{who} is standing on a barrel, and has a list. The others have stopped to listen.",
  options = {
    { text = "Declare a holiday", hint = "All work at half speed for two minutes, and are heartened for two days.",
      run = function()
        crew.all_gain("base:resting")
        crew.all_feel("base:heartened")
      end },
    { text = "Promote {who}", cost = { bar = 2 }, hint = "With a badge, {who} is cheerful for life, and drives the rest for six minutes.",
      story = "{who} led a strike, and was made foreman.",
      run = function(who)
        who:lose("gloomy")
        who:gain("cheerful")
        crew.all_gain("base:driven")
      end },
    { text = "Take away the barrel", hint = "Everyone sulks for a day.", run = function() crew.all_feel("base:slighted") end },
  },
}

question "masterwork" {
  title = "A strange look", stages = { 1, 3 }, who = crew.best_at("craft"),
  when = function() return colony.count("forge") > 0 end,
  text = "{who} has woken with a strange look, and wants iron, and wants it now.",
  options = {
    { text = "Ask for a weapon", cost = { iron_bar = 4 }, gives = { mithril_spear = 1 }, hint = "It strikes over twice as hard as iron.",
      story = "{who} forged a spear that nobody could account for." },
    { text = "Ask how it is done", cost = { iron_bar = 2 }, hint = "Nothing is made, but {who} crafts twice as fast for life.", run = function(who) who:gain("base:gifted") end },
    { text = "Hide the iron", hint = "{who} sulks for a day.", run = slight },
  },
}

question "contest" {
  title = "A wager", who = crew.best_at("dig"),
  text = "{who} claims to be the best in the colony at everything, and the colony would like to see that settled.",
  options = {
    { text = "A digging match", cost = { ale = 4 }, hint = "The pit that they leave shows eight tiles of coal.", run = function() effects.seam("coal_vein", 4) end },
    { text = "A foot race", cost = { meal = 4 }, hint = "{who} trains hard, and walks faster for life.", run = function(who) who:gain("swift") end },
    { text = "An eating match", cost = { food = 10 }, hint = "{who} never wants much again: half rations, for life.", run = function(who) who:gain("base:iron_gut") end },
    { text = "Back to work", hint = "{who} sulks for a day.", run = slight },
  },
}
