-- How a guardian sleeps, wakes, hunts and goes back to sleep. Asleep, it is at war with nobody.

local pulse = require "expedition.pulse"
local time = require "time"
local when = require("shorthand").when

local temper = { sleeping = "base:sleepers", roused = "base:guardians" }

temper.must_die = "The Forge cannot be lit while it lives."

local light_sleep = 4 -- it wakes for anyone whom it sees at work within so many tiles
local grudge = 300 -- the ticks that it stays up after it has last seen a foe
local leash = 20 -- it follows no foe farther than this from where it was going
local scent = 48 -- it hunts whoever is within so many tiles, in its own layer
local restless = { first = 20 * time.minute, every = 12 * time.minute, notice = 2 * time.minute }

-- Returns a creature's title for the start of a sentence.
function temper.subject(self)
  return (self.title:gsub("^t", "T"))
end

-- Wakes it, and sends it to a tile. By default that is its cairn.
function temper.wake(self, goal, ticks)
  local memory = self.memory
  memory.goal = goal or memory.cairn
  memory.up_until = colony.tick() + (ticks or grudge)
  if memory.awake then return end
  memory.awake = true
  self:set_faction(temper.roused)
  self:after(10, "base:guardian_calms")
  colony.log(temper.subject(self) .. " wakes!", "bad")
  colony.announce("base:guardian", temper.subject(self) .. " wakes!", self)
  pulse.note("threat")
end

local function fall_asleep(self)
  local bed = self.memory.bed
  -- One that cannot walk home burrows there, or it would lie in the colony's way.
  if not colony.fluid_at(bed) then self:teleport(bed) end
  self.memory.awake = false
  self:set_faction(temper.sleeping)
  colony.log(temper.subject(self) .. " sleeps again.")
end

-- Each second while it is awake.
colony.handler "base:guardian_calms" {
  on = "timer",
  run = function(self)
    local memory, now = self.memory, colony.tick()
    if self:foe() then
      memory.up_until = math.max(memory.up_until, now + grudge)
    elseif now > memory.up_until then
      memory.goal = memory.bed
      local is_lost = now > memory.up_until + grudge or not self:reaches(memory.bed)
      if is_lost or self:distance(memory.bed) == 0 then return fall_asleep(self) end
    end
    self:after(10, "base:guardian_calms")
  end,
}

local function is_awake(self) return self.memory.awake end

-- Those on errands of their own tread softly, so that it is only ever woken by what the player has ordered.
local noisy = { dig = true, build = true, remove = true, harvest = true, guard = true, move = true, ["base:led"] = true }

local function listen(self)
  for _, creature in ipairs(self:nearby(light_sleep, "creature")) do
    if creature.faction == "colony" and noisy[creature.action] and self:sees(creature) then return temper.wake(self) end
  end
end

colony.action "base:slumber" {
  rank = "survival", shown = "sleep", doing = "sleeping lightly", weight = 100, backoff = 1,
  considerations = { function(self) return not is_awake(self) end },
  tree = colony.sequence { colony.wait { ticks = 10 }, listen },
}

local function is_worth_chasing(self, foe)
  local goal = self.memory.goal
  return foe ~= nil and (not goal or foe:distance(goal) <= leash or foe:distance(self) <= 4)
end

-- Unlike other foes, it fights on however badly it is hurt.
colony.action "base:savage" {
  rank = "survival", shown = "attack", doing = "fighting", backoff = 2,
  sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" },
  considerations = { when("sees_foe", "no foe is in sight"), when("can_attack", "cannot get at the foe") },
  tree = colony.sequence {
    function(self, board) return is_worth_chasing(self, board.foe) end,
    colony.subtree("engage", { foe = "foe" }),
  },
}

colony.action "base:prowl" {
  doing = "tearing at what is in its way", going = "prowling", backoff = 10,
  sensor = colony.sense { as = "goal", function(self) return is_awake(self) and self.memory.goal end },
  tree = colony.selector {
    colony.sequence { colony.move_to { to = "goal", reckless = true }, colony.wait { ticks = 10 } },
    colony.sequence {
      colony.find_sap_head { toward = "goal" },
      colony.move_to { to = "stand", reckless = true },
      colony.break_through { ticks = 250, ladder = "ladder" },
    },
  },
}

function temper.describe(self)
  return { temper.must_die, "Its wounds never mend.", not self.memory.awake and "It wakes for work within four tiles." or nil }
end

temper.actions = { "base:slumber", "base:savage", "base:prowl" }

-- One that is left for long goes hunting in its own layer, after a warning.

function temper.begin_to_fret(self)
  self:after(restless.first, "base:guardian_stirs")
end

-- Returns how many barriers lie above a creature.
function temper.layer_of(creature)
  local above = 0
  for _, barrier in ipairs(colony.barriers()) do
    if barrier.bottom < creature:tile()[2] then above = above + 1 end
  end
  return above
end

colony.handler "base:guardian_stirs" {
  on = "timer",
  run = function(self)
    colony.log(temper.subject(self) .. " is restless. In two minutes it will hunt whoever is near its lair.", "bad")
    colony.announce("base:guardian", temper.subject(self) .. " will hunt in two minutes.", self)
    colony.alert("restless" .. self.id, {
      text = "A guardian hunts in {time}", hint = ("Kill it first, or be over %d tiles away or beyond a barrier then."):format(scent), ticks = restless.notice, at = self,
    })
    self:after(restless.notice, "base:guardian_hunts")
  end,
}

local function prey_of(self)
  for _, prey in ipairs(self:nearby(scent, "settler")) do
    if temper.layer_of(prey) == temper.layer_of(self) then return prey end
  end
end

-- After its first hunt it stirs only for prey, so that a colony that keeps away is not warned again and again.
colony.handler "base:guardian_sniffs" {
  on = "timer",
  run = function(self)
    if prey_of(self) then return self:after(1, "base:guardian_stirs") end
    self:after(time.minute, "base:guardian_sniffs")
  end,
}

colony.handler "base:guardian_hunts" {
  on = "timer",
  run = function(self)
    self.memory.hunts = (self.memory.hunts or 0) + 1
    self:after(restless.every * self.memory.hunts, "base:guardian_sniffs")
    local prey = prey_of(self)
    if prey then return temper.wake(self, prey:tile(), time.minute) end
    colony.log(temper.subject(self) .. " finds nobody, and its howl carries to your other enemies.", "bad")
    pulse.provoke(1)
  end,
}

return temper
