-- What settlers expect of a colony, and what they do when it falls short.

local comfort = require "people.comfort"
local calm, time = require "calm", require "time"

local minute, day = time.minute, time.day
local review = 1000 -- ticks between one settler's looks at its lot

-- Expectations rise a step with each ten minutes of the colony's age, or sooner with its wealth.

local steps, wealth_per_step, mood_per_step = 6, 800, -3
local expectations = {}
for step, text in ipairs {
  "hopes for some comfort", "expects some comfort", "expects a decent home",
  "expects a good home", "expects much of so old a colony", "expects the best of so old a colony",
} do
  expectations[step] = "base:expects_" .. step
  colony.thought(expectations[step]) { text = text, mood = mood_per_step * step, lasts = 2 * review }
end

colony.thought "base:eminent" { text = "expects a room fit for their standing", mood = -3, lasts = 2 * review }
colony.thought "base:no_bedroom" { text = "has no room to sleep in", mood = -2, lasts = 2 * review }
colony.thought "base:no_hall" { text = "has no hall to dine in", mood = -2, lasts = 2 * review }

storage.standard = 0

colony.handler "base:raise_standard" {
  on = "tick", every = review,
  run = function()
    if storage.standard == steps then return end
    local earned = math.max(colony.tick() / (10 * minute), colony.wealth() / wealth_per_step)
    storage.standard = math.min(steps, math.max(storage.standard, math.floor(earned)))
  end,
}

-- Returns whether the settler is left with the thought. Nobody is, where needs are off.
local function think_if(self, thought, holds)
  if holds then self:feel(thought) else self:end_thought(thought) end
  return holds and self:thinks(thought) > 0
end

local function thinks_any(self, thoughts)
  for _, thought in ipairs(thoughts) do
    if self:thinks(thought) > 0 then return true end
  end
  return false
end

-- The wretched ask for less, so that want of comfort alone never drives anyone away.
local bearable = 32

local function expect(self)
  local mood, held = self:mood(), 0
  for step, thought in ipairs(expectations) do
    if self:thinks(thought) > 0 then held = step end
  end
  local step = math.min(storage.standard, held + 1)
  if mood < bearable then
    step = math.max(held - math.ceil((mood - bearable) / mood_per_step), 0)
  elseif mood + mood_per_step < bearable then
    step = held
  end
  if held > 0 then self:end_thought(expectations[held]) end
  if step > 0 then self:feel(expectations[step]) end
end

local function is_eminent(self)
  return self:epithet() ~= "" or self:skill("craft") >= 8 or self:skill("dig") >= 8 or self:skill("build") >= 8
end

local lacks = {
  {
    thought = "base:no_bedroom", content = comfort.slept, alert = "Your people want rooms to sleep in",
    hint = "Press {build}, and shut the beds in with a door. Add a torch. Bedrooms with one bed are best: {rooms} shows them.",
  },
  {
    thought = "base:no_hall", content = comfort.dined, alert = "Your people want a dining hall",
    hint = "Press {build}, and put two tables and a torch behind a door, near the food. {rooms} shows what would improve it.",
  },
}

-- A lack is announced one step before it is felt.
local function complain(self)
  for _, lack in ipairs(lacks) do
    -- Memory bridges the hours between one night, or one meal, and the next.
    if thinks_any(self, lack.content) then self.memory[lack.thought] = colony.tick() end
    local lacking = colony.tick() - (self.memory[lack.thought] or -math.huge) > day
    think_if(self, lack.thought, lacking and storage.standard >= 2)
    if lacking and self:thinks(expectations[1]) + self:thinks(lack.thought) > 0 then
      colony.alert(lack.thought:sub(6), { text = lack.alert, hint = lack.hint, tone = "plain", ticks = review + 10 })
    end
  end
end

-- The sum of the moods that have been reviewed lately, and the happiest settler, for inspiration to draw on.
storage.spirits = { sum = 0, count = 0, best = 0 }

local function note_spirits(self)
  local spirits, mood = storage.spirits, self:mood()
  spirits.sum, spirits.count = spirits.sum + mood, spirits.count + 1
  if mood > spirits.best and not self.memory.was_inspired then spirits.best, spirits.happiest = mood, self end
end

colony.handler "base:review_lot" {
  on = "tick", every = review, kind = "settler",
  run = function(self)
    if not self:mood() or self.faction ~= "colony" then return end
    local low = self:mood() < 40 and self:thinks("base:recovered") == 0
    if low and self:room() then self:feel("base:low") end
    if storage.standard == 0 then return end
    expect(self)
    complain(self)
    think_if(self, "base:eminent", is_eminent(self) and not self:room())
    note_spirits(self)
  end,
}

-- Varied food.

colony.thought "base:varied_food" { text = "has had a change of dish", mood = 4, lasts = 3 * day }

colony.handler "base:compare_dishes" {
  on = "consume", kind = "settler",
  run = function(self, event)
    if not event.other:is("dish") then return end
    if (self.memory.last_dish or event.other.kind) ~= event.other.kind then self:feel("base:varied_food") end
    self.memory.last_dish = event.other.kind
  end,
}

-- Resting in a hall, and recovering in one's own room.

colony.thought "base:relaxed" { text = "took their ease in a good hall", mood = 2, lasts = day }

colony.action "base:relax" {
  rank = "leisure", shown = "idle", doing = "resting in the hall", going = "going to rest in the hall",
  weight = 2, committed = true, cooldown = 600, backoff = 600,
  sensor = colony.best_building {
    tag = "table", room = "base:dining_hall", as = "table", within = 200, priority = "low", unless = "no dining hall is near",
  },
  considerations = calm.for_a_minute(),
  tree = calm.while_it_lasts(colony.sequence {
    colony.wait { ticks = 15 }, -- more work often opens up within a moment
    colony.move_to { to = "table" },
    colony.wait { ticks = 100, vary = 100 },
    colony.decide { input = "room_grade", max = 2, curve = "above", colony.feel { thought = "base:relaxed" }, colony.succeed {} },
  }),
}

colony.thought "base:low" { text = "is low, and wants the quiet of their own room", lasts = review, actions = { "base:retreat" } }
colony.thought "base:recovered" { text = "found peace in their own room", mood = 10, lasts = day, fades = true }
colony.thought "base:turned_out" { text = "was turned out of their room for {who}", mood = -8, lasts = 2 * day, fades = true }

colony.action "base:retreat" {
  rank = "need", shown = "idle", doing = "recovering in their own room", going = "going to their own room",
  weight = 0.6, committed = true, backoff = 300,
  sensor = colony.own_bed { as = "bed", within = 600, every = 100, unless = "their room is too far off" },
  considerations = calm.for_a_minute(),
  tree = calm.while_it_lasts(colony.sequence {
    colony.move_to { to = "bed" },
    colony.wait { ticks = 200 },
    colony.feel { thought = "base:recovered" },
    function(self) self:end_thought("base:low") end,
  }),
}

-- A wish that comes to nothing leaves a grudge, and its bearer downs tools once a day while that lasts.

colony.thought "base:embittered" {
  text = "was never given {who}", mood = -10, lasts = 2 * day, fades = true, actions = { "base:protest" },
}

colony.action "base:protest" {
  rank = "need", doing = "refusing to work, in protest", going = "downing tools", weight = 0.4,
  committed = true, cooldown = day, backoff = 600,
  considerations = calm.for_a_minute {
    input = function() return colony.deed_count("forge_lit") == 0 end, unless = "the last battle has begun",
  },
  tree = calm.while_it_lasts(colony.sequence {
    function(self) colony.log(self.title .. " downs tools over a wish that was ignored.", "bad") end,
    colony.wait { ticks = 400 },
  }),
}
