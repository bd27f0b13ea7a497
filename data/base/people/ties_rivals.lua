-- Rivals work the harder for each other, and come to blows. The player decides whether that is worth it.

local kit = require "people.ties_kit"
local calm, shorthand = require "calm", require "shorthand"
local so_long_as = shorthand.so_long_as

local rivals = {}

local race_ticks = 900
local ticks_between_questions = 9000

storage.rivals = { next_question = 0 }

function rivals.fall_out(one, other, cause)
  if one.memory.made_peace or other.memory.made_peace then return end
  if kit.bind(one, other, "base:rival", "Fell out with %s " .. cause .. ".", 1) then
    kit.gossip(one.title .. " and " .. other.title .. " have become rivals, " .. cause .. ".")
  end
end

local function part(one, other)
  one:untie(other)
  for _, each in ipairs { one, other } do
    each.memory.made_peace = true
    each:end_thought("base:seething")
  end
end

function rivals.reconcile(one, other)
  part(one, other)
  one:tie(other, "base:friend")
  one:remember("Made peace with an old rival, " .. other.title .. ".", 1)
  other:remember("Made peace with an old rival, " .. one.title .. ".", 1)
  kit.announce(one.title .. " and " .. other.title .. " have made their peace.", "good", one,
    one.title .. " and " .. other.title .. " made their peace.")
end

-- The wretched have no heart for it, or one brawl would bring on the next.
function rivals.provoke(one, other)
  if one:thinks("base:bruised") == 0 and math.min(one:mood(), other:mood()) >= 40 then one:feel("base:seething", other) end
end

-- Racing.

colony.trait "base:racing" {
  about = "works a quarter faster to outdo a rival, and tires sooner", lasts = race_ticks,
  work = shorthand.every_labour(1.25), needs = { sleep = 1.2 },
}
colony.thought "base:outworking" { text = "is set on outworking {who}", mood = 2, lasts = race_ticks }

local function race(self, rival)
  self:gain("base:racing")
  self:feel("base:outworking", rival)
end

colony.action "base:taunt" {
  rank = "need", shown = "chat", doing = "daring their rival to keep up", weight = 0.4, committed = true, cooldown = 2400,
  sensor = colony.tied { tie = "base:rival", tiles = 5, at_work = true, as = "rival", every = 50, unless = "their rival is not at work nearby" },
  considerations = calm.for_half_a_minute { input = "thinks", thought = "base:outworking", curve = "falling", unless = "is racing already" },
  tree = colony.sequence {
    colony.wait { ticks = 20 },
    function(self, board)
      local rival = board.rival
      if not rival then return false end
      race(self, rival)
      race(rival, self)
      if kit.chance(self:mood() < 50 and 70 or 25) then rivals.provoke(rival, self) end
    end,
  },
}

-- Brawling.

colony.thought "base:seething" { text = "is furious with {who}", lasts = 200, actions = { "base:brawl" } }
colony.thought "base:bruised" { text = "came to blows with {who}", mood = -8, fades = true }

local function ask_what_to_do(one, other)
  storage.rivals.next_question = colony.tick() + ticks_between_questions
  colony.ask {
    title = "Bad blood", at = one, handler = "base:feud_settled",
    text = one.title .. " and " .. other.title .. " have come to blows again. Each works the harder to shame the other, but it sours them both.",
    options = {
      { text = "Stand them drinks", hint = "They make their peace, and part as friends.", cost = { drink = 6 }, value = "drinks" },
      { text = "Order an end to it", hint = "No more brawls, and no more racing. Both resent it for two days.", value = "forbid" },
      { text = "Let them have it out", hint = "The racing goes on, and so do the bruises." },
    },
  }
end

colony.thought "base:rebuked" { text = "was rebuked before everyone", mood = -10, lasts = 6000, fades = true }

local function rival_of(self)
  local tie = self and self.alive and self:ties("base:rival")[1]
  return tie and tie.with
end

colony.handler "base:feud_settled" {
  on = "answer",
  why = function(self) return not rival_of(self) and "The feud is over." end,
  run = function(self, answer)
    local rival = rival_of(self)
    if not rival then return end
    if answer.value == "drinks" then
      rivals.reconcile(self, rival)
    elseif answer.value == "forbid" then
      part(self, rival)
      self:feel("base:rebuked")
      rival:feel("base:rebuked")
      self:remember("Was ordered to end a feud with " .. rival.title .. ".", 1)
      rival:remember("Was ordered to end a feud with " .. self.title .. ".", 1)
    end
  end,
}

local function square_up(self, board)
  local rival = board.rival
  if not rival then return false end
  if self:thinks("base:bruised") > 0 then return end -- the other has begun it
  self:feel("base:bruised", rival)
  rival:feel("base:bruised", self)
  rival:feel("base:seething", self)
  colony.log(self.title .. " and " .. rival.title .. " are brawling. An order to move parts them.")
  local brawls = (self.memory.brawls or 0) + 1
  self.memory.brawls, rival.memory.brawls = brawls, brawls
  if brawls == 1 then
    self:remember("Came to blows with " .. rival.title .. ".", 1)
    rival:remember("Came to blows with " .. self.title .. ".", 1)
  elseif brawls % 3 == 2 and colony.tick() >= storage.rivals.next_question then
    ask_what_to_do(self, rival)
  end
end

-- A punch has no knock, and spares one who is hurt, so nobody falls or goes down.
local function punch(self, board)
  local rival = board.rival
  if not rival or rival.action == "move" or self:distance(rival) > 3 then return false end
  if rival:health() > 75 then rival:hurt(kit.toughness(rival) * 0.02) end
  self:train("fight", 1)
end

colony.action "base:brawl" {
  rank = "need", shown = "brawl", doing = "brawling with their rival", weight = 6, committed = true, cooldown = 600, backoff = 600,
  sensor = colony.tied { tie = "base:rival", tiles = 7, as = "rival", every = 5, unless = "their rival is out of reach" },
  considerations = calm.for_half_a_minute(),
  tree = so_long_as(
    colony.sequence { colony.condition { input = "danger_near", curve = "falling" }, colony.condition { input = "thinks", thought = "base:seething" } },
    colony.sequence {
      colony.timeout { ticks = 50, colony.subtree("approach", { whom = "rival" }) },
      square_up,
      colony.repeating { times = 5, colony.wait { ticks = 12, vary = 6 }, punch },
    }
  ),
}

return rivals
