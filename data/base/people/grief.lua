-- Grief. Each loss is one thought about the dead, which mourning and burial turn into lighter ones.
--
-- A mourner's memory has two lists of losses: `dear` for those it was tied to, and `known` for the rest. A loss has the
-- `name` of the dead, the `thought` that it has come to, and the `place` of the body or the grave.
local comfort = require "people.comfort"
local common = require "people.grief_common"
local shorthand = require "shorthand"
local calm, time = require "calm", require "time"
local optional = shorthand.optional

local day = time.day
local grief = {}

local function sorrow(id, text, mood, days, stacks, action)
  colony.thought(id) { text = text, mood = mood, lasts = days * day, stacks = stacks, fades = true, actions = { action } }
end

sorrow("base:widowed", "grieves for {who}, their spouse", -30, 5, 1, "base:mourn")
sorrow("base:lost_kin", "grieves for {who}, their kin", -22, 4, 3, "base:mourn")
sorrow("grief", "lost a friend, {who}", -18, 3, 3, "base:mourn")
sorrow("base:lost_workmate", "grieves for {who}, who worked at their side", -14, 3, 2, "base:mourn")
sorrow("base:misses", "misses {who}, who has no grave", -12, 3, 4)
sorrow("base:keeps_memory", "keeps the memory of {who}", -6, 3, 4, "base:tend_grave")

sorrow("base:grieves", "grieves for {who}", -6, 3, 6, "base:pay_respects")
sorrow("base:paid_respects", "has taken leave of {who}", -4, 2, 6)
sorrow("base:at_rest", "remembers {who}, who is at rest", -2, 1.5, 6)

sorrow("base:saw_death", "saw {who} die", -3, 1, 3)
sorrow("base:heard_of_death", "heard of the death of {who}", -2, 1, 6)
sorrow("base:outlived_rival", "never made peace with {who}", -4, 2, 2)
sorrow("base:left_behind", "was left behind by {who}", -12, 2, 2)
sorrow("base:grave_disturbed", "saw the grave of {who} broken", -8, 1, 2)

colony.thought "base:passed_body" { text = "passed {who}, who lies unburied", mood = -4, lasts = day / 2, stacks = 3 }
colony.thought "base:tended_grave" { text = "visited the grave of {who}", mood = 4, lasts = day }
colony.thought "base:keeps_vigil" { text = "cannot face work without {who}", lasts = day / 3, actions = { "base:keep_vigil" } }

local by_tie = {
  ["base:spouse"] = "base:widowed", ["base:kin"] = "base:lost_kin", ["base:friend"] = "grief",
  ["base:master"] = "base:lost_workmate", ["base:apprentice"] = "base:lost_workmate",
}

local after_mourning = { ["base:grieves"] = "base:paid_respects" }
for _, thought in pairs(by_tie) do
  after_mourning[thought] = "base:misses"
end

-- The sharpest grief is not eased by a burial until the mourner has stood at the grave.
local after_burial = { ["base:grieves"] = "base:at_rest", ["base:paid_respects"] = "base:at_rest", ["base:misses"] = "base:keeps_memory" }

local most_losses = { dear = 4, known = 6 }

local function bereave(mourner, list, thought, dead)
  mourner:feel(thought, dead.name)
  if mourner:thinks(thought, dead.name) == 0 then return false end -- it has no moods, or needs are off
  local memory = mourner.memory
  memory[list] = memory[list] or {}
  local losses = memory[list]
  if #losses == most_losses[list] then table.remove(losses, 1) end
  losses[#losses + 1] = { name = dead.name, thought = thought, place = dead.place }
  return true
end

local function ease(mourner, loss, eased)
  local lighter = eased[loss.thought]
  if not lighter or mourner:thinks(loss.thought, loss.name) == 0 then return end
  mourner:end_thought(loss.thought, loss.name)
  mourner:feel(lighter, loss.name)
  loss.thought = lighter
end

function grief.is_dear(tie) return by_tie[tie] ~= nil end

-- By what someone was to the one who is gone: what it has lost.
local lost_as = {
  ["base:spouse"] = "a spouse", ["base:kin"] = "kin", ["base:friend"] = "a friend",
  ["base:master"] = "an apprentice", ["base:apprentice"] = "a master",
}

-- Writes a loss into the lives of those who held someone dear. `news` is such as "Ada has starved."
function grief.record(ties, news)
  for _, tie in ipairs(ties) do
    if lost_as[tie.tie] then tie.with:remember("Lost " .. lost_as[tie.tie] .. ": " .. news, tie.tie == "base:friend" and 0 or 1) end
  end
end

-- Has a death felt by those who were tied to the dead, and by those who saw or heard of it. Returns who will mourn.
function grief.strike(dead, ties, witnesses, villagers)
  local close_knit = 24 -- In a larger village, only witnesses feel more than a pang.
  local mourners, told = {}, {}
  local function tell(person, list, thought)
    if not person.alive or told[person.id] then return end
    told[person.id] = true
    if bereave(person, list, thought, dead) then mourners[#mourners + 1] = person end
  end
  for _, tie in ipairs(ties) do
    if by_tie[tie.tie] then tell(tie.with, "dear", by_tie[tie.tie]) end
    if tie.tie == "base:rival" then tie.with:feel("base:outlived_rival", dead.name) end
  end
  for _, witness in ipairs(witnesses) do
    witness:feel("base:saw_death", dead.name)
    tell(witness, "known", "base:grieves")
  end
  for _, villager in ipairs(villagers) do
    if #villagers <= close_knit then tell(villager, "known", "base:grieves") end
    if not told[villager.id] then villager:feel("base:heard_of_death", dead.name) end
  end
  return mourners
end

-- Calls a function with each living mourner of the dead, its loss, and whether that is a dear one.
local function each_loss(dead, visit)
  for _, mourner in ipairs(dead.mourners) do
    for list in pairs(mourner.alive and most_losses or {}) do
      for _, loss in ipairs(mourner.memory[list] or {}) do
        if loss.name == dead.name then visit(mourner, loss, list == "dear") end
      end
    end
  end
end

function grief.lay_to_rest(dead, grave)
  each_loss(dead, function(mourner, loss)
    loss.place = grave
    mourner:end_thought("base:passed_body", dead.name)
    ease(mourner, loss, after_burial)
  end)
end

-- Eases the loss of someone dear as far as it can be.
function grief.console(mourner, name)
  mourner:end_thought("base:keeps_vigil", name)
  for _, loss in ipairs(mourner.memory.dear or {}) do
    if loss.name == name then
      ease(mourner, loss, after_mourning)
      ease(mourner, loss, after_burial)
    end
  end
end

function grief.disturb(dead, body)
  each_loss(dead, function(mourner, loss, dear)
    loss.place = body
    if dear then mourner:feel("base:grave_disturbed", dead.name) end
  end)
end

-- Going to the body or the grave.

local function is_fresh(loss) return after_mourning[loss.thought] ~= nil end

local function is_kept(loss) return loss.thought == "base:keeps_memory" end

-- Declares an action that goes to the place of a loss that `suits`, stands there, and calls `done` for each such loss there.
local function visit(id, spec)
  local function felt(self, loss) return spec.suits(loss) and self:thinks(loss.thought, loss.name) > 0 end
  local function find_place(self)
    for _, loss in ipairs(self.memory[spec.list] or {}) do
      if felt(self, loss) and common.can_visit(self, loss.place, spec.tiles) then return loss.place end
    end
  end
  local function finish(self)
    for _, loss in ipairs(self.memory[spec.list]) do
      if felt(self, loss) and loss.place and loss.place.alive and self:distance(loss.place) <= 3 then spec.done(self, loss) end
    end
  end
  colony.action(id) {
    rank = spec.rank, shown = "mourn", doing = spec.doing, going = spec.going, weight = spec.weight,
    committed = true, backoff = 300, cooldown = spec.cooldown,
    sensor = colony.sense { as = "place", every = 50, unless = "there is no body or grave to go to safely", find_place },
    considerations = calm.for_a_minute(shorthand.not_moving),
    tree = calm.while_it_lasts(colony.sequence {
      colony.timeout { ticks = 900, colony.move_to { to = "place" } },
      colony.wait { ticks = spec.ticks },
      finish,
      optional(comfort.by_grade("base:tomb", function(grade) return colony.feel { thought = comfort.mourned[grade] } end)),
    }),
  }
end

local function take_leave(self, loss)
  ease(self, loss, after_mourning)
  if loss.place:is("grave") then ease(self, loss, after_burial) end
end

visit("base:mourn", {
  rank = "need", weight = 0.6, doing = "mourning", going = "going to mourn",
  list = "dear", suits = is_fresh, tiles = 80, ticks = 150, done = take_leave,
})

visit("base:pay_respects", {
  rank = "leisure", weight = 3, doing = "paying respects", going = "going to pay respects",
  list = "known", suits = is_fresh, tiles = 30, ticks = 60, done = take_leave,
})

visit("base:tend_grave", {
  rank = "leisure", weight = 2, cooldown = day, doing = "standing at a grave", going = "going to visit a grave",
  list = "dear", suits = is_kept, tiles = 40, ticks = 60,
  done = function(self, loss) self:feel("base:tended_grave", loss.name) end,
})

local function place_of_vigil(self)
  local dear = self.memory.dear or {}
  local place = dear[#dear] and dear[#dear].place
  return common.can_visit(self, place, 80) and place
end

-- It yields to every other need, and is kept wherever the mourner is if the dead cannot be got to.
colony.action "base:keep_vigil" {
  rank = "need", shown = "mourn", doing = "keeping vigil", going = "going to keep vigil", weight = 0.12,
  considerations = calm.for_a_minute(shorthand.not_moving, function() return not common.is_last_battle() end),
  tree = calm.while_it_lasts(colony.sequence {
    optional(colony.sequence { colony.sense { as = "place", place_of_vigil }, colony.move_to { to = "place" } }),
    colony.wait { ticks = 100 },
  }),
}

return grief
