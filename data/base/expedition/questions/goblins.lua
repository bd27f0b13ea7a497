-- Dealings with goblins. None of these is asked on a peaceful difficulty.
local crew, effects, pulse = require "expedition.crew", require "expedition.questions.effects", require "expedition.pulse"
local question = require("expedition.questions.declare").question

local snik = crew.first("base:turncoat")

question "stranded_goblin" {
  title = "A stranded goblin", stages = { 0, 1 }, hostile = true,
  text = "A goblin has been stuck up a tree since its raid left without it. It says that its name is Snik, and that it never liked them.",
  options = {
    { text = "Feed it", cost = { food = 3 }, hint = "Snik hauls for you, for now. It may be grateful, and it may be a goblin.", leads_to = "sniks_price",
      story = "The colony took in a goblin.", run = function() crew.welcome { kind = "base:turncoat", name = "Snik" } end },
    { text = "Send it home with a lie", hint = "The next raid is four minutes later. They will come to check.",
      story = "A stranded goblin was sent home with a tale of a hundred spears.",
      leads_to = "bluff_called", run = function() pulse.calm(2) end },
    { text = "Leave it there", hint = "The next raid is two minutes sooner. It has a fine view from there.", run = function() pulse.provoke(1) end },
  },
}

question "sniks_price" {
  title = "Snik has a grievance", sequel = true, hostile = true, who = snik,
  text = "{who} has hauled for days, and has noticed that everyone else gets ale. It has begun to pace out the way to the door.",
  options = {
    { text = "Give it a full share", cost = { drink = 6 }, hint = "It stays for good, and may tell you what it knows.",
      story = "{who} asked for a full share of the ale, and got it.", leads_to = "sniks_secret" },
    { text = "Pay it off", cost = { food = 2 }, hint = "It leaves, and draws you the next barrier on its way.",
      story = "{who} was paid off, and drew them a map on the way out.",
      run = function(who)
        who:despawn()
        effects.chart_barrier()
      end },
    { text = "It is only a goblin", hint = "It will turn on you, and bring the next raid on.", story = "{who} was slighted, and betrayed the colony.",
      run = function(who)
        who:become("goblin")
        pulse.provoke(1)
      end },
  },
}

question "sniks_secret" {
  title = "Snik turns guide", sequel = true, hostile = true, who = snik,
  text = "{who} has had its ale, and is weeping about friendship. It knows the goblin roads, and will show you one.",
  options = {
    { text = "The road down", hint = "Shows the next layer, with its caves and ore.", story = "{who} guided the colony down.", run = function() effects.chart(1) end },
    { text = "The road to their armoury", gives = { crossbow = 2, mail = 2 }, hint = "Goblins attack in a minute, to ask for it back.",
      story = "{who} robbed its own chief for the colony.", run = function() effects.band("grudge_band") end },
    { text = "Put it to bed", hint = "It will remember none of this." },
  },
}

question "bluff_called" {
  title = "A hundred spears", sequel = true, hostile = true,
  text = "A goblin envoy has come to count your hundred spears. It can only count to twelve, but it has brought a friend.",
  options = {
    { text = "Make dummies", cost = { wood = 14 }, hint = "The lie holds. The next raid is six minutes later.",
      story = "An army of firewood frightened the goblins off.", run = function() pulse.calm(3) end },
    { text = "Rob the envoy", gives = { iron_bar = 3 }, hint = "Goblins attack in a minute.",
      story = "An envoy came to count the spears, and was robbed.", run = function() effects.band("grudge_band") end },
    { text = "Own up", hint = "The next raid is four minutes sooner.",
      story = "An envoy came to count the spears, and they owned up.", run = function() pulse.provoke(2) end },
  },
}

question "ransom" {
  title = "A ransom", stages = { 1, 2 }, hostile = true,
  text = "Goblins hold a mason from another hold. Their note asks for metal, and adds that he will not stop criticising the cage.",
  options = {
    { text = "Pay", cost = { bar = 4 }, hint = "A handy builder joins. The goblins learn that you pay.", leads_to = "tribute",
      story = "A mason was ransomed from the goblins.", run = function() crew.welcome { traits = { "handy" }, skills = { build = 6 } } end },
    { text = "Steal him by night", hint = "Goblins attack in a minute. He joins, with a limp.", story = "A mason was stolen from the goblins.",
      run = function()
        crew.welcome { traits = { "handy", "base:limping" }, skills = { build = 6 } }
        effects.band("grudge_band")
      end },
    { text = "He is not ours", hint = "Everyone is ashamed for a day.", run = function() crew.all_feel("base:ashamed") end },
  },
}

question "tribute" {
  title = "A standing arrangement", sequel = true, hostile = true,
  text = "The goblin chief was so pleased with the ransom that he would like another. He does not see why there has to be a prisoner.",
  options = {
    { text = "Send bars", cost = { bar = 3 }, hint = "All raids are a tenth stronger, but the next is six minutes later.",
      story = "The chief liked the ransom so well that he asked for another, and got it.",
      run = function()
        pulse.calm(3)
        pulse.strengthen(1.1)
      end },
    { text = "Send a chest of bees", cost = { wood = 4 }, hint = "Goblins attack in a minute, but all later raids are a seventh weaker.",
      story = "The goblin chief was sent a chest of bees.",
      run = function()
        effects.band("grudge_band")
        pulse.strengthen(0.86)
      end },
    { text = "Send nothing", hint = "The next raid is two minutes sooner.",
      story = "The chief asked for a second ransom, and got nothing.", run = function() pulse.provoke(1) end },
  },
}

question "pretender" {
  title = "The chief's brother", stages = { 2, 3 }, hostile = true,
  text = "The goblin chief has a brother, who has ideas. With a little backing he could keep the tribe busy for weeks.",
  options = {
    { text = "Back him with gold", cost = { gold_ore = 4 }, hint = "All later raids are a fifth weaker.",
      story = "The colony paid for a war among the goblins.", run = function() pulse.strengthen(0.8) end },
    { text = "Sell him to the chief", gives = { steel_bar = 3 }, hint = "All raids are a tenth stronger, now that he has no rival.",
      story = "A goblin prince was sold to his brother.", run = function() pulse.strengthen(1.1) end },
    { text = "Keep out of it", hint = "Families are difficult." },
  },
}
