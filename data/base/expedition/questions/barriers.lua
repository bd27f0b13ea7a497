-- What comes up while a barrier is in the way. None of it crosses one.
local common, crew, effects = require "expedition.common", require "expedition.crew", require "expedition.questions.effects"
local question = require("expedition.questions.declare").question
local boons, pulse = require "expedition.boons", require "expedition.pulse"

-- Returns a condition: the colony has reached a barrier of a kind, or of any kind, and has not crossed it.
local function held_up_by(kind)
  return function()
    local barrier = colony.barriers()[common.stage() + 1]
    return barrier and barrier.reached and barrier.kind == (kind or barrier.kind)
  end
end

question "old_camp" {
  title = "Those who came before", stages = { 0, 2 }, hostile = true, when = held_up_by(), who = crew.deepest,
  text = "{who} has found the camp of a party that got this far. Their diary ends with \"Tomorrow we try it my way.\"",
  options = {
    { text = "Strip the camp", gives = { grapple = 1, wood = 14 }, hint = "Its owners attack in a minute, as wraiths, in the deepest workings.",
      story = "{who} robbed those who had come before.", run = function() effects.band("woken_dead") end },
    { text = "Try it their way", hint = "All later raids are a fifth stronger, for it is very loud. Choose a boon.", story = "The colony took up a dead party's ways.",
      run = function()
        pulse.strengthen(1.2)
        boons.offer("The diary's last page is still legible.")
      end },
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
  title = "A free furnace", urgent = true, hostile = true, when = held_up_by("magma_sill"), who = crew.best_at("craft"),
  text = "{who} thinks it a shame to waste all that lava, and has tied a ladle to a long stick. Something down there is watching the ladle.",
  options = {
    { text = "Dip some iron", cost = { iron_bar = 3 }, gives = { steel_bar = 3 }, hint = "{who} is burnt. It is steel, with no coal.", run = function(who) crew.wound(who, 40) end },
    { text = "Dip the armoury", cost = { iron_bar = 5 }, gives = { steel_spear = 2, steel_armour = 2 },
      hint = "Imps attack in a minute, in the deepest workings, and {who} is burnt.", story = "{who} tempered steel in the magma sill.",
      run = function(who)
        crew.wound(who, 40)
        effects.band("woken_imps")
      end },
    { text = "Keep well back", hint = "Beards burn." },
  },
}

question "knockers" {
  title = "Knocking", urgent = true, when = held_up_by("shale_field"), who = crew.deepest,
  text = "Something small lives in the shale, and knocks just before a roof falls. {who} has started to knock back.",
  options = {
    { text = "Leave out supper", cost = { food = 4 }, gives = { wood = 16 }, hint = "They leave the props of those who did not." },
    { text = "Let {who} listen", hint = "{who} is laid up by a falling slab, and digs twice as fast for life.", story = "{who} learned the speech of the knockers.",
      run = function(who)
        who:gain("base:stone_eared")
        who:gain("base:laid_up")
      end },
    { text = "It is only the rock", hint = "It knocks twice, for no." },
  },
}
