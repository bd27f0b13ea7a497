-- What one person can be to another, and how they come to be so.

local common = require "expedition.common"
local kit = require "people.ties_kit"
local rivals = require "people.ties_rivals"
local calm = require "calm"
require "people.ties_care"

colony.tie "base:friend" { label = "friend", text = "is a friend of {who}", most = 3 }
colony.tie "base:kin" { label = "kin", text = "is kin to {who}", most = 3 }
colony.tie "base:spouse" { label = "spouse", text = "is married to {who}", actions = { "base:seek_spouse" } }
colony.tie "base:rival" { label = "rival", text = "is the rival of {who}", actions = { "base:taunt" } }
colony.tie "base:master" {
  label = "master", text = "is apprenticed to {who}", counterpart = "base:apprentice", actions = { "base:watch_master" },
}
colony.tie "base:apprentice" { label = "apprentice", text = "is master to {who}", counterpart = "base:master", most = 2 }

-- Couples.

colony.thought "base:together" { text = "spent time with {who}", mood = 6 }
colony.thought "base:wed" { text = "has married {who}", mood = 15, lasts = 6000, fades = true }

colony.action "base:seek_spouse" {
  rank = "need", shown = "chat", doing = "with their beloved", going = "going to find their beloved", tags = { "sociable" },
  committed = true, backoff = 600,
  sensor = colony.tied { tie = "base:spouse", tiles = 40, as = "spouse", every = 50, unless = "their beloved is far away" },
  considerations = calm.for_half_a_minute { input = "need", need = "company", max = 45, curve = "above", unless = "not in want of company" },
  tree = colony.sequence {
    colony.subtree("approach", { whom = "spouse" }),
    colony.talk { with = "spouse", need = "company", relief = 70 },
    function(self, board)
      self:feel("base:together", board.spouse)
      board.spouse:feel("base:together", self)
    end,
    colony.wait { ticks = 30 },
  },
}

local function marry(one, other)
  if not kit.bind(one, other, "base:spouse", "Married %s.", 2) then return end
  one:feel("base:wed", other)
  other:feel("base:wed", one)
  kit.announce(one.title .. " and " .. other.title .. " have married.", "good", one, one.title .. " married " .. other.title .. ".")
end

-- Masters and apprentices.

local least_lessons = 5

colony.action "base:watch_master" {
  rank = "need", shown = "learn", doing = "watching their master at work", going = "going to watch their master",
  weight = 0.4, committed = true, cooldown = 2000, backoff = 600,
  sensor = colony.tied { tie = "base:master", tiles = 16, at_work = true, as = "master", every = 50, unless = "their master is not at work nearby" },
  considerations = calm.for_half_a_minute(),
  tree = colony.sequence {
    colony.timeout { ticks = 120, colony.subtree("approach", { whom = "master" }) },
    colony.wait { ticks = 50 },
    function(self, board)
      local master = board.master
      if not master then return false end
      local labour, lead = kit.greatest_lead(master, self)
      self:train(labour, 15)
      self.memory.lessons = (self.memory.lessons or 0) + 1
      if lead > 1 or self.memory.lessons < least_lessons then return end
      self:untie(master)
      self:tie(master, "base:friend")
      self:remember("Learnt all that " .. master.title .. " could teach.", 1)
      kit.gossip(self.title .. " has learnt all that " .. master.title .. " can teach.", "good")
    end,
  },
}

local function take_on(master, pupil)
  if not pupil:tie(master, "base:master") then return false end
  pupil:remember("Was apprenticed to " .. master.title .. ".", 1)
  master:remember("Took " .. pupil.title .. " as an apprentice.", 1)
  kit.gossip(master.title .. " has taken " .. pupil.title .. " as an apprentice.", "good")
  return true
end

-- Meetings.

local settling_in = 150 -- ticks, in which the player has enough to read

local clashes = { { "cheerful", "gloomy" }, { "chatty", "loner" }, { "chatty", "gloomy" }, { "swift", "stout" }, { "tireless", "glutton" } }

local function clash(one, other)
  for _, pair in ipairs(clashes) do
    if one:is(pair[1]) and other:is(pair[2]) or one:is(pair[2]) and other:is(pair[1]) then return true end
  end
  return false
end

local function befriend(one, other)
  if kit.bind(one, other, "base:friend", "Became friends with %s.", 0) then
    one.memory.befriended, other.memory.befriended = colony.tick(), colony.tick()
    kit.gossip(one.title .. " and " .. other.title .. " have become friends.", "good")
  end
end

local function work_together(one, other, labour)
  local own, theirs = one:skill(labour), other:skill(labour)
  if own >= theirs + 3 and kit.chance(40) and take_on(one, other) then return end
  if theirs >= own + 3 and kit.chance(40) and take_on(other, one) then return end
  if own == theirs and own >= 2 and kit.chance(12) then
    rivals.fall_out(one, other, "over who is the better worker")
  elseif kit.chance(35) then
    befriend(one, other)
  end
end

colony.handler "base:meeting" {
  on = "meet",
  run = function(self, event)
    local other = event.other
    if self.faction ~= "colony" or not (self.alive and other.alive) then return end
    if colony.tick() < settling_in then return end
    local tie = kit.tie_between(self, other)
    if tie == "base:friend" then
      if self.memory.befriended ~= colony.tick() and kit.chance(10) then marry(self, other) end
    elseif tie == "base:rival" then
      if event.how == "talk" then rivals.provoke(self, other) end
    elseif tie then
      return
    elseif clash(self, other) then
      if kit.chance(50) then rivals.fall_out(self, other, "over a clash of tempers") end
    elseif event.how ~= "talk" then
      work_together(self, other, event.how)
    end
  end,
}

colony.handler "base:gratitude" {
  on = "rescue",
  run = function(self, event)
    if not (colony.story().needs and self.alive and event.by.alive) then return end
    self:remember("Was carried to safety by " .. event.by.title .. ".", 1)
    local tie = kit.tie_between(self, event.by)
    if tie == "base:rival" then
      rivals.reconcile(self, event.by)
    elseif not tie then
      befriend(self, event.by)
    end
  end,
}

-- An expedition's founders have a past, and some who follow them have family here.

local function as_kin(one, other) return kit.bind(one, other, "base:kin", "Grew up under one roof with %s.", 1) end

local pasts = {
  as_kin,
  function(one, other) kit.bind(one, other, "base:spouse", "Set out newly wed to %s.", 1) end,
  function(one, other) kit.bind(one, other, "base:friend", "Set out with an old friend, %s.", 1) end,
  function(one, other) kit.bind(one, other, "base:rival", "Set out to prove a better hand than %s.", 1) end,
  function(one, other)
    if take_on(one, other) then one:train(colony.pick { "dig", "build", "craft" }, 80) end
  end,
}

local function draw_from(list) return table.remove(list, colony.random(#list)) end

common.handler "base:founders_ties" {
  on = "start",
  run = function()
    local founders, left = colony.all("settler"), { unpack(pasts) }
    while #founders >= 2 and #left > 0 do
      draw_from(left)(draw_from(founders), draw_from(founders))
    end
  end,
}

common.handler "base:kin_follows" {
  on = "spawn", kind = "settler",
  run = function(self)
    if colony.tick() <= 1 or kit.is_crowded() or not kit.chance(25) then return end
    local other = colony.pick(colony.all("settler"))
    if not kit.tie_between(self, other) and kit.bind(self, other, "base:kin", "Was reunited with kin: %s.", 1) then
      kit.gossip(self.title .. " is kin to " .. other.title .. ".", "good")
    end
  end,
}
