-- Those who come to the door.
local common, crew, effects = require "expedition.common", require "expedition.crew", require "expedition.questions.effects"
local time = require "time"
local question = require("expedition.questions.declare").question

question "map_seller" {
  title = "Maps for sale", stages = { 0, 1 },
  when = function()
    local barrier = colony.barriers()[common.stage() + 1]
    return not (barrier and barrier.reached)
  end,
  text = "A surveyor with no eyebrows has two maps of this mountain, and will part with one. She will not say what became of the eyebrows.",
  options = {
    { text = "The map of this layer", cost = { drink = 4 }, hint = "Shows its caves, ore and vault.",
      story = "A surveyor with no eyebrows sold them a map of the caves.", run = function() effects.chart(0) end, leads_to = "surveyor" },
    { text = "The map of the barrier", cost = { food = 3 }, hint = "Shows what bars the way down, in time to prepare.",
      story = "A surveyor with no eyebrows sold them a map of what barred the way.", run = effects.chart_barrier, leads_to = "surveyor" },
    { text = "Neither", hint = "You will find it all the hard way." },
  },
}

question "surveyor" {
  title = "The surveyor again", sequel = true,
  text = "The surveyor is back, and now lacks a hat as well. She has been farther down than you, and is thinking of settling.",
  options = {
    { text = "Buy her notes", cost = { stone = 20 }, hint = "Shows the next layer, with its caves and ore.",
      story = "The surveyor came back without her hat, and sold them her notes.", run = function() effects.chart(1) end },
    { text = "Take her in", cost = { food = 8, drink = 6 }, hint = "An agile dwarf joins. She keeps her notes to herself.",
      story = "The surveyor came back without her hat, and stayed for good.",
      run = function() crew.welcome { traits = { "agile" }, skills = { dig = 3 } } end },
    { text = "Wish her luck", hint = "She will need it.",
      story = "The surveyor came back without her hat, and was wished luck." },
  },
}

question "dowser" {
  title = "The dowser", stages = { 0, 0 },
  text = "A dowser offers one walk with his hazel twig. It has never been wrong, he says, though it has often been misunderstood.",
  options = {
    { text = "Seek copper", cost = { drink = 3 }, hint = "Ten tiles of it, near your workings.", run = function() effects.seam("copper_vein", 5) end },
    { text = "Seek iron", cost = { drink = 7 }, hint = "Four tiles of it, on this side of the barrier.", run = function() effects.seam("iron_vein", 2) end },
    { text = "Seek water", hint = "A sealed cistern, for a moat or a flooded pit. Dig near it with care.", run = effects.cistern },
    { text = "Show him out", hint = "The twig points at the door." },
  },
}

question "lender" {
  title = "A friendly loan", stages = { 0, 1 },
  text = "A banker has climbed all this way to say how much he believes in you. He will be back before long, for 40 stone.",
  options = {
    { text = "Borrow tools", gives = { pick = 2, axe = 1 }, hint = "Owe 40 stone. Iron picks dig twice as fast.",
      story = "The colony borrowed tools from a banker.", leads_to = "debt" },
    { text = "Borrow arms", gives = { spear = 2, mail = 1 }, hint = "Owe 40 stone. They are better than clubs.",
      story = "The colony borrowed arms from a banker.", leads_to = "debt" },
    { text = "Owe nothing", hint = "He believes in you a little less." },
  },
}

question "debt" {
  title = "The loan falls due", sequel = true, who = crew.best_at("dig"),
  text = "The banker is back, with two large nephews and a cart.",
  options = {
    { text = "Pay in stone", cost = { stone = 40 }, hint = "He will remember a good customer.", leads_to = "investor", story = "The colony paid its debts." },
    { text = "Work it off", hint = "{who} is laid up for five minutes, from loading carts.",
      story = "The loan fell due, and {who} worked it off by loading carts.", run = function(who) who:gain("base:laid_up") end },
    { text = "Let them help themselves", hint = "They take up to 15 wood and 8 ale.", story = "The banker's nephews emptied the stores.",
      run = function()
        effects.lose("wood", 15, "The nephews took %d wood.")
        effects.lose("ale", 8, "The nephews took %d ale.")
      end },
  },
}

question "investor" {
  title = "A good customer", sequel = true, stages = { 1, 3 },
  text = "Nobody has ever repaid the banker before. He is so moved that he offers you something at cost.",
  options = {
    { text = "Two winches", cost = { stone = 25 }, gives = { winch = 2 }, hint = "Each is the heart of a lift or a ballista.",
      story = "The banker was so moved that he let them have two winches at cost." },
    { text = "Steel", cost = { copper_ore = 6 }, gives = { steel_bar = 3 }, hint = "Three spears' worth, long before its time.",
      story = "The banker was so moved that he let them have steel at cost." },
    { text = "A nephew", cost = { food = 10 }, hint = "A stout glutton joins, with a maul.",
      story = "The banker was so moved that he let them have a nephew.", gives = { maul = 1 },
      run = function() crew.welcome { traits = { "stout", "glutton" } } end },
    { text = "Shake his hand", hint = "Count your fingers afterwards.",
      story = "The banker was so moved that he shook hands, and charged nothing for it." },
  },
}

question "pilgrim" {
  title = "A pilgrim",
  text = "An old pilgrim is looking for the Deep Forge. She has a pick that is worth more than your hearth, and a cough.",
  options = {
    { text = "Nurse her", cost = { food = 4 }, hint = "For six minutes all cough, and work and strike a quarter less well. She has much to teach.",
      story = "The colony nursed a sick pilgrim, and everyone caught her cough.",
      leads_to = "pilgrims_gift", run = function() crew.all_gain("base:coughing") end },
    { text = "Bargain for the pick", cost = { food = 2 }, gives = { steel_pick = 1 }, hint = "Word spreads, and no migrants come for fifteen minutes. It digs three times as fast.",
      story = "A sick pilgrim sold her pick for two meals.",
      run = function() storage.director.migrants = math.max(storage.director.migrants, colony.tick() + 15 * time.minute) end },
    { text = "Point the way", hint = "It is down." },
  },
}

question "pilgrims_gift" {
  title = "The pilgrim's gift", sequel = true, who = crew.best_at("dig"),
  text = "The pilgrim is well, and going home. She turns out to have been the greatest miner of her age, and has one afternoon to spare.",
  options = {
    { text = "Have her teach {who}", hint = "{who} will dig twice as fast, for life.", story = "{who} was the last pupil of a great miner.",
      run = function(who) who:gain("base:stone_eared") end },
    { text = "Have her teach everyone", hint = "All get the practice of 80 tiles dug.",
      story = "The pilgrim proved to be the greatest miner of her age, and taught them all.",
      run = function() crew.teach_all("dig", 4) end },
    { text = "Let her rest", hint = "On her way out she points at some coal.",
      story = "The pilgrim proved to be the greatest miner of her age, and showed them coal as she left.", run = function() effects.seam("coal_vein", 2) end },
  },
}
