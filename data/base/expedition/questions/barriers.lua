-- What comes up while a barrier is in the way. None of it crosses one.
local common, crew, effects = require "expedition.common", require "expedition.crew", require "expedition.questions.effects"
local question = require("expedition.questions.declare").question

-- Returns a condition: the colony has reached a barrier of a kind, or of any kind, and has not crossed it.
local function held_up_by(kind)
  return function()
    local barrier = colony.barriers()[common.stage() + 1]
    return barrier and barrier.reached and barrier.kind == (kind or barrier.kind)
  end
end

question "old_camp" {
  title = "Those who came before", stages = { 0, 2 }, when = held_up_by(), who = crew.deepest,
  text = "{who} has found the camp of a party that got this far. Their diary ends with \"Tomorrow we try it my way.\"",
  options = {
    { text = "Strip the camp", gives = { wood = 14, plank = 6 }, hint = "All are ashamed for a day. It is timber for the crossing.", run = function() crew.all_feel("base:ashamed") end },
    { text = "Bury them", cost = { stone = 10 }, hint = "One was lying on a map of the next layer.", story = "The colony buried those who had come before it.",
      run = function() effects.chart(1) end },
    { text = "Leave them be", hint = "And try it some other way." },
  },
}

question "frozen_dwarf" {
  title = "A face in the ice", urgent = true, when = held_up_by("glacier"),
  text = "There is a dwarf in the glacier, in very old armour. He appears to be in the middle of a sentence.",
  options = {
    { text = "Thaw him slowly", cost = { wood = 14 }, hint = "A stout and chatty dwarf joins. The armour falls to rust.",
      story = "A dwarf was thawed from the glacier, and finished his sentence.", run = function() crew.welcome { traits = { "stout", "chatty" }, skills = { dig = 5 } } end },
    { text = "Chip out the armour", gives = { armour = 1, spear = 1 }, hint = "Everyone is ashamed for a day.", run = function() crew.all_feel("base:ashamed") end },
    { text = "He will keep", hint = "He has so far." },
  },
}

question "sweet_water" {
  title = "Sweet water", urgent = true, when = held_up_by("aquifer"), who = crew.best_at("craft"),
  text = "While the rest curse the aquifer, {who} has tasted it, and has been panning the silt.",
  options = {
    { text = "Brew with it", cost = { food = 6 }, gives = { ale = 20 }, hint = "Drink for the whole crossing." },
    { text = "Build a sluice", cost = { wood = 8 }, gives = { gold_ore = 3, copper_ore = 5 }, hint = "That is wood which the pumps will not have." },
    { text = "Keep bailing", hint = "It is only water." },
  },
}

question "hot_work" {
  title = "A free furnace", urgent = true, when = held_up_by("magma_sill"), who = crew.best_at("craft"),
  text = "{who} thinks it a shame to waste all that lava, and has tied a ladle to a long stick. Others would rather look for water.",
  options = {
    { text = "Dip some iron", cost = { iron_bar = 3 }, gives = { steel_bar = 3 }, hint = "{who} is burnt. It is steel, with no coal.", run = function(who) crew.wound(who, 40) end },
    { text = "Follow the steam", cost = { ale = 3 }, hint = "Ten tiles of water are found above the sill. Water turns lava to rock.", run = effects.cistern },
    { text = "Keep well back", hint = "Beards burn." },
  },
}

question "knockers" {
  title = "Knocking", urgent = true, when = held_up_by("shale_field"), who = crew.deepest,
  text = "Something small lives in the shale, and knocks just before a roof falls. {who} has started to knock back.",
  options = {
    { text = "Leave out supper", cost = { meal = 4 }, gives = { wood = 16 }, hint = "They leave the props of those who did not." },
    { text = "Let {who} listen", hint = "{who} is laid up by a falling slab, and digs twice as fast for life.", story = "{who} learned the speech of the knockers.",
      run = function(who)
        who:gain("base:stone_eared")
        who:gain("base:laid_up")
      end },
    { text = "It is only the rock", hint = "It knocks twice, for no." },
  },
}

question "examiner" {
  title = "The examiner", urgent = true, when = held_up_by("trial"), who = crew.deepest,
  text = "A ghost with a slate sits at the door of the trial. It has failed every candidate for nine hundred years, and gives private lessons.",
  options = {
    { text = "A lesson in leaping", cost = { ore = 6 }, hint = "{who} jumps a tile higher and two farther, for life.", run = function(who) who:gain("base:long_legged") end },
    { text = "A lesson in landing", cost = { ale = 4 }, hint = "{who} can drop eight tiles farther, for life.", run = function(who) who:gain("base:cat_footed") end },
    { text = "Sit it unprepared", hint = "It makes a note." },
  },
}
