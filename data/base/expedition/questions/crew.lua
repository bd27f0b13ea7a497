-- What the dwarves get into their heads.
local crew, effects = require "expedition.crew", require "expedition.questions.effects"
local question = require("expedition.questions.declare").question

question "blue_mushroom" {
  title = "A blue mushroom", who = crew.best_at("harvest"), stages = { 0, 1 },
  text = "{who} has found a mushroom that hums, and is holding it rather close to the mouth.",
  options = {
    { text = "Brew it", cost = { drink = 3 }, hint = "For six minutes all work half as fast again, and eat to match.", run = function() crew.all_gain("base:driven") end },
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
      story = "The visions that followed led {who} to gems.",
      run = function(who)
        effects.seam("gem_vein", 2)
        who:gain("base:laid_up")
      end },
    { text = "Ask what lies below", cost = { drink = 4 }, hint = "Shows the next layer, with its caves and ore.",
      story = "The visions that followed showed {who} the layer below.", run = function() effects.chart(1) end },
    { text = "Insist on bed", hint = "{who} sleeps like anyone else again.",
      story = "The visions that followed were cured by a night in bed.", run = function(who) who:lose("base:sleepless") end },
  },
}

question "masterwork" {
  title = "A strange look", stages = { 1, 3 }, who = crew.best_at("craft"),
  when = function() return colony.count("forge") > 0 and colony.stock("iron_bar") >= 4 end,
  text = "{who} has woken with a strange look, and wants iron, and wants it now.",
  options = {
    { text = "Ask for a weapon", cost = { iron_bar = 4 }, gives = { mithril_spear = 1 }, hint = "It strikes over twice as hard as iron.",
      story = "{who} forged a spear that nobody could account for." },
    { text = "Ask how it is done", cost = { iron_bar = 2 }, hint = "Nothing is made, but {who} crafts twice as fast for life.", run = function(who) who:gain("base:gifted") end },
    { text = "Hide the iron", hint = "{who} is gloomy for life.", run = crew.embitter },
  },
}
