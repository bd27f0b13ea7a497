-- Questions about one dwarf's past. Each quotes a line of its life, and each answer adds one.
local crew, effects = require "expedition.crew", require "expedition.questions.effects"
local pulse, question = require "expedition.pulse", require("expedition.questions.declare").question
local grief, vengeance = require "people.grief", require "people.grief_vengeance"
local kit, rivals = require "people.ties_kit", require "people.ties_rivals"
local wounds = require "people.wounds"
local shorthand, time = require "shorthand", require "time"

colony.trait "base:works_for_two" { about = "works a quarter faster for one who is dead, and tires sooner", work = shorthand.every_labour(1.25), needs = { sleep = 1.3 } }
colony.trait "base:implacable" { about = "strikes a quarter harder, and takes little joy in anything", blows = 25, mood = -4 }
colony.trait "base:favoured" { about = "was backed against a rival, and works a fifth faster", work = shorthand.every_labour(1.2) }
colony.trait "base:devoted" { about = "has someone to live for: is happier, and strikes harder", mood = 6, blows = 15 }
colony.trait "base:house_proud" { about = "has carved a life on the walls of a room: is happier, and needs less sleep", mood = 4, needs = { sleep = 0.7 } }

-- Returns the latest line of a life that has some text in it, among those of the greatest weight that do.
local function line_with(settler, text)
  for weight = 2, 0, -1 do
    local lines = settler:biography(weight)
    for i = #lines, 1, -1 do
      if lines[i]:find(text, 1, true) then return lines[i] end
    end
  end
end

local function slight(who) who:feel("base:slighted") end

-- Returns a `run` that does one thing to both whom a question is about.
local function to_both(change)
  return function(who, _, past)
    change(who)
    change(past.other)
  end
end

-- Has a newcomer join, tied to someone.
local function welcome_as(tie, who, newcomer)
  local joined = crew.welcome(newcomer)
  if joined then joined:tie(who, tie) end
end

local function tied(tie)
  return function(settler)
    local other = settler:ties(tie)[1] and settler:ties(tie)[1].with
    local quote = other and line_with(settler, other.title)
    return quote and { other = other, quote = quote }
  end
end

local function recent_loss(settler)
  local lost = settler.memory.lost
  local quote = lost and colony.tick() < lost.tick + 12 * time.minute and line_with(settler, ": " .. lost.name .. " ")
  return quote and { dead = lost.name, killer = lost.killer, quote = quote } or nil
end

local function console(who, _, past) grief.console(who, past.dead) end

question "empty_place" {
  title = "An empty place", urgent = true, past = recent_loss,
  text = '{who} still lays a place at supper for {dead}, and has scratched a line on the plate: "{quote}"',
  options = {
    { text = "Sit up with {who}", cost = { drink = 4 }, hint = "The worst of the grief is over at once, and {who} is heartened.",
      mark = "Talked of {dead} until dawn, and then slept.",
      run = function(who, _, past)
        grief.console(who, past.dead)
        who:feel("base:heartened")
      end },
    { text = "Hand over the tools", hint = "{who} tires sooner, and works a quarter faster, for life. The grief stays.",
      mark = "Took up the tools of {dead}, to work for two.", story = "{who} took up the tools of {dead}, and worked for two.",
      run = function(who) who:gain("base:works_for_two") end },
    { text = "Send word to the kin", cost = { bar = 2 }, gives = { spear = 1 }, hint = "A gloomy cousin of {dead} joins, as a friend to {who}.",
      mark = "Wrote to the kin of {dead}, and one came.", story = "A cousin came to fill the place that {who} laid for {dead}.",
      run = function(who) welcome_as("base:friend", who, { traits = { "gloomy" }, skills = { dig = 4 } }) end },
    { text = "Clear the plate", hint = "{who} is gloomy for life.", mark = "Was told to forget {dead}, and never did.", run = crew.embitter },
  },
}

question "blood_debt" {
  title = "A debt of blood", urgent = true, hostile = true,
  past = function(settler)
    local past = recent_loss(settler)
    if not past or not past.killer or settler:thinks("base:vengeful") > 0 or line_with(settler, "Avenged " .. past.dead) then return end
    past.foes = colony.noun(past.killer, 2)
    return past
  end,
  text = '{who} has been sharpening things, and asking where {foes} live. The reason is no secret: "{quote}"',
  options = {
    { text = "Arm the oath", cost = { bar = 2 }, gives = { spear = 1 }, hint = "{who} will fight {foes} at any odds until one is dead, and is trained for it.",
      mark = "Was given a spear, for the sake of {dead}.", story = "{who} was armed to avenge {dead}.",
      run = function(who, _, past)
        crew.teach(who, "fight", 3)
        vengeance.swear(who, past.dead, past.killer)
      end },
    { text = "Have it cried abroad", hint = "The next raid is four minutes sooner. {who} swears it, and strikes a quarter harder for life.",
      mark = "Cried the name of {dead} from the mountain top.", story = "{who} cried vengeance for {dead} from the mountain top.",
      run = function(who, _, past)
        pulse.provoke(2)
        who:gain("base:implacable")
        vengeance.swear(who, past.dead, past.killer)
      end },
    { text = "Talk {who} down", cost = { drink = 5 }, hint = "No oath is sworn, and the worst of the grief is over.",
      mark = "Let the killer of {dead} go.", run = console },
    { text = "Hide the whetstone", hint = "{who} resents it for a day.", mark = "Was kept from avenging {dead}.", run = slight },
  },
}

question "wager" {
  title = "A wager", past = tied("base:rival"),
  text = '{who} and {other} want it settled, and everyone knows how it stands: "{quote}" Bets are being taken.',
  options = {
    { text = "Hold a digging match", cost = { drink = 4 }, hint = "Both work at half speed for two minutes. They lay bare six tiles of iron.",
      mark = "Dug against {other} until both dropped.", story = "{who} and {other} dug for a wager, struck iron, and each claimed to have won.",
      run = function(who, camp, past)
        to_both(function(one) one:gain("base:resting") end)(who, camp, past)
        effects.seam("iron_vein", 3)
      end },
    { text = "Rope them together", hint = "Both are laid up for five minutes, and end as friends.", mark = "Spent a day roped to {other}.",
      run = function(who, camp, past)
        to_both(function(one) one:gain("base:laid_up") end)(who, camp, past)
        rivals.reconcile(who, past.other)
      end },
    { text = "Declare for {who}", hint = "{other} is gloomy for life, and {who} works a fifth faster.",
      mark = "Was judged a better hand than {other}.", story = "{who} was judged the better hand, and {other} never got over it.",
      run = function(who, _, past)
        who:gain("base:favoured")
        crew.embitter(past.other)
        past.other:remember("Was passed over for " .. who.title .. ".", 1)
      end },
    { text = "Keep out of it", hint = "They stay rivals.", mark = "Never did settle it with {other}." },
  },
}

question "anniversary" {
  title = "An anniversary", past = tied("base:spouse"), when = function() return colony.tick() >= 10 * time.minute end,
  text = '{who} has cut a date over the bed, and under it: "{quote}" The date is tomorrow, and {other} has not forgotten.',
  options = {
    { text = "Throw a party", cost = { food = 6, drink = 6 }, hint = "Everyone is heartened for two days.",
      mark = "Danced with {other} while the whole colony stamped.", story = "The colony danced all night for {who} and {other}.",
      run = function() crew.all_feel("base:heartened") end },
    { text = "Give them the day off", hint = "Both are at half speed for five minutes. They are happier and strike harder, for life.",
      mark = "Spent a whole day with {other}, doing nothing.",
      run = to_both(function(one)
        one:gain("base:laid_up")
        one:gain("base:devoted")
      end) },
    { text = "Have rings made", cost = { bar = 2 }, gives = { ring = 2 }, hint = "Whoever wears one is happier.", mark = "Exchanged rings with {other}." },
    { text = "There is work to do", hint = "Both resent it for a day.", mark = "Worked through an anniversary with {other}.", run = to_both(slight) },
  },
}

-- A limb can be replaced, and the rest can be mended.
local remedies = {
  ["base:one_legged"] = "A peg leg is made", ["base:one_handed"] = "A hook hand is made",
  ["base:one_eyed"] = "An eye of crystal makes good the loss", ["base:bad_knee"] = "A brace makes good the knee",
}

question "old_wound" {
  title = "An old wound", urgent = true,
  past = function(settler)
    for _, wound in ipairs(wounds) do
      local is_untended = settler:is(wound.trait) and not (wound.limb and settler:is(wound.limb))
      local quote = is_untended and line_with(settler, "Lost " .. wound.lost)
      if quote then return { quote = quote, remedy = remedies[wound.trait], trait = wound.trait, limb = wound.limb } end
    end
  end,
  text = 'A tinker asks what became of {who}, and gets it in one breath: "{quote}" {who} is tired of being waited for.',
  options = {
    { text = "Pay the tinker", cost = { bar = 1, wood = 4 }, hint = "{remedy}.", mark = "Was patched up by a tinker.",
      run = function(who, camp, past)
        if not past.limb then return who:lose(past.trait) end
        return colony.spawn(past.limb, who) or colony.spawn(past.limb, camp)
      end },
    { text = "Learn to fight with it", hint = "{who} is laid up for five minutes, and is then a trained fighter who strikes a quarter harder.",
      mark = "Made a weapon of an old wound.", story = "{who} was maimed, and came back a fiercer fighter for it.",
      run = function(who)
        who:gain("base:laid_up")
        who:gain("base:implacable")
        crew.teach(who, "fight", 4)
      end },
    { text = "Find {who} a bench", cost = { wood = 6 }, hint = "{who} walks slower still, and crafts twice as fast, for life.",
      mark = "Left the diggings for the bench.",
      run = function(who)
        who:gain("base:limping")
        who:gain("base:gifted")
      end },
    { text = "Say that it hardly shows", hint = "{who} resents it for a day.", mark = "Limped on, and asked for nothing more.", run = slight },
  },
}

question "ballad" {
  title = "A name gets about", hostile = true,
  past = function(settler)
    local quote = settler:epithet() ~= "" and line_with(settler, "")
    return quote and { epithet = settler:epithet(), quote = quote } or nil
  end,
  text = 'A ballad-seller has forty verses on {who} {epithet}, all made out of one line: "{quote}"',
  options = {
    { text = "Have it sung in the towns", cost = { food = 8 }, hint = "An admirer joins, as apprentice to {who}.",
      mark = "Was sung of in the towns.", story = "The ballad of {who} {epithet} brought an admirer up the mountain.",
      run = function(who) welcome_as("base:master", who, { traits = { "cheerful" } }) end },
    { text = "Have it sung to the goblins", hint = "All raids are a tenth stronger, but the next is six minutes later.",
      mark = "Became a tale to frighten goblins.", story = "The goblins heard the ballad of {who} {epithet}, and took time to think.",
      run = function()
        pulse.calm(3)
        pulse.strengthen(1.1)
      end },
    { text = "Sell the name", gives = { gold_bar = 3 }, hint = "{who} loses the title, and is gloomy for life. A duke wants it for his son.",
      mark = "Was once called {epithet}, until the name was sold.", story = "The name of {who} {epithet} was sold to a duke.",
      run = function(who)
        who:set_epithet("")
        crew.embitter(who)
      end },
    { text = "Correct the facts", hint = "The ballad is now two verses long, and nobody sings it.", mark = "Would not be made into a song." },
  },
}

question "prentice_piece" {
  title = "The prentice piece",
  past = function(settler)
    local past = tied("base:apprentice")(settler)
    if past then past.labour = kit.greatest_lead(settler, past.other) end
    return past
  end,
  text = '{who} keeps a daybook, which says: "{quote}" {other} has read it, and asks when that is going to end.',
  options = {
    { text = "Set {other} a test", cost = { stone = 12, wood = 4 }, hint = "{other} comes to {labour} as well as {who}, and they part as friends.",
      mark = "Saw {other} pass from apprentice to master.", story = "{other} passed the test that {who} set, and was an apprentice no more.",
      run = function(who, _, past)
        while past.other:skill(past.labour) < who:skill(past.labour) do
          past.other:train(past.labour, 5)
        end
        who:untie(past.other)
        who:tie(past.other, "base:friend")
        past.other:remember("Passed the test that " .. who.title .. " set.", 1)
      end },
    { text = "Have {who} teach everyone", hint = "{who} is laid up for five minutes, and {other} resents it. All get practice, and {labour} better.",
      mark = "Kept a school, to the disgust of {other}.",
      run = function(who, _, past)
        crew.teach_all(past.labour, 3)
        who:gain("base:laid_up")
        slight(past.other)
      end },
    { text = "Seven more years", hint = "{other} resents it for a day, and stays an apprentice.", mark = "Kept {other} at the broom.",
      run = function(_, _, past) slight(past.other) end },
  },
}

question "collector" {
  title = "A collector",
  past = function(settler)
    for _, line in ipairs(settler:biography(2)) do
      local name = line:match("^Made (%S+),")
      local made = name and colony.entity(name)
      if made and made:is("item") then return { other = made, quote = line } end
    end
  end,
  text = 'A collector has a page on {who}: "{quote}" He has brought an empty case of just the right shape.',
  options = {
    { text = "Have {who} lecture on it", cost = { drink = 6 }, hint = "Everyone listens in, and gets the practice of 80 things made.",
      mark = "Told the colony how {other} was made.", run = function() crew.teach_all("craft", 4) end },
    { text = "Show it for a fee", gives = { gold_bar = 2 }, hint = "Word gets about, and the next raid is four minutes sooner.",
      mark = "Showed {other} to the world.", story = "{other} was put on show, and the wrong people heard of it.",
      run = function() pulse.provoke(2) end },
    { text = "Sell {other}", gives = { steel_bar = 6, gold_bar = 2 }, hint = "It is gone for good, and {who} is gloomy for life.",
      mark = "Saw {other} sold, and made nothing so fine again.", story = "{other}, the great work of {who}, was sold for steel.",
      run = function(who, _, past)
        past.other:remove("was sold")
        crew.embitter(who)
      end },
    { text = "It is not for sale", hint = "{who} is heartened for two days.", mark = "Would not part with {other}.",
      run = function(who) who:feel("base:heartened") end },
  },
}

question "bedroom_wall" {
  title = "Writing on the wall",
  past = function(settler)
    local room = settler:room()
    local quote = room and line_with(settler, "")
    return quote and { room = room.text, quote = quote } or nil
  end,
  text = '{who} has {room}, and has begun to carve its wall: "{quote}" At the last letter, the rock rang hollow.',
  options = {
    { text = "Let {who} finish", cost = { stone = 12 }, hint = "{who} is happier, and needs less sleep, for life.",
      mark = "Carved a whole life on the walls of {room}.", run = function(who) who:gain("base:house_proud") end },
    { text = "Follow the echo", hint = "The carving is ruined, and {who} is gloomy for life. Four tiles of gems are found.",
      mark = "Had a life's carving broken up for gems.", story = "The carvings of {who} were broken up, for the sake of gems.",
      run = function(who)
        crew.embitter(who)
        effects.seam("gem_vein", 2)
      end },
    { text = "Send for an engraver", cost = { food = 8 }, hint = "A skilled crafter joins, finds fault with the spelling, and is a rival to {who}.",
      mark = "Had a carving corrected by a stranger.",
      run = function(who) welcome_as("base:rival", who, { traits = { "handy" }, skills = { craft = 5 } }) end },
    { text = "Walls are for leaning on", hint = "{who} resents it for a day.", mark = "Left a carving unfinished.", run = slight },
  },
}
