-- Friends, kin, couples, masters and apprentices come to each other's aid.

local kit = require "people.ties_kit"
local shorthand = require "shorthand"
local calm = require "calm"
local when, unless = shorthand.when, shorthand.unless

local close = { "base:friend", "base:spouse", "base:kin", "base:master", "base:apprentice" }

colony.thought "base:fears_for" { text = "fears for {who}", mood = -5, lasts = 600, actions = { "base:rescue_dear" } }
colony.thought "base:heard_cry" { text = "has heard {who} cry out", lasts = 200, actions = { "base:defend_dear" } }

local function tell_those_close(self, thought)
  for _, tie in ipairs(self:ties()) do
    if tie.tie ~= "base:rival" then tie.with:feel(thought, self) end
  end
end

colony.handler "base:dear_is_down" { on = "down", run = function(self) tell_those_close(self, "base:fears_for") end }

colony.handler "base:dear_is_hit" {
  on = "hurt", kind = "settler",
  run = function(self, event)
    if event.by and event.by.hostile and kit.has_a_life(self) then tell_those_close(self, "base:heard_cry") end
  end,
}

-- These have the rank of an order, so that they get a sleeper out of bed. They yield to any real one.
local function until_ordered(node)
  local has_no_order = colony.sequence {
    colony.condition { input = "ordered_to_move", curve = "falling" },
    colony.condition { input = "recalled", curve = "falling" },
    colony.invert { colony.find { sensor = "ordered_foe", as = "target" } },
  }
  return shorthand.so_long_as(has_no_order, node)
end

local function within(ticks, whom)
  return { input = "route_ticks", to = whom, max = ticks, curve = "below", unless = "is too far off to help" }
end

colony.action "base:rescue_dear" {
  rank = "order", shown = "rescue", doing = "rushing one who is dear to them to bed", weight = 0.15, committed = true, backoff = 50,
  sensor = colony.tied { tie = close, needs_rescue = true, as = "patient", priority = "high", unless = "no rescue is needed" },
  considerations = { shorthand.not_moving, shorthand.not_recalled, within(450, "patient") },
  tree = until_ordered(colony.sequence {
    colony.find { sensor = "vacant_bed", as = "bed" },
    colony.claim { thing = "patient" },
    colony.move_to { to = "patient" },
    colony.find { sensor = "vacant_bed", as = "bed" }, -- the nearest from there
    colony.claim { thing = "bed" },
    colony.parallel {
      enough = 1,
      colony.bear { patient = "patient" },
      colony.sequence { colony.move_to { to = "bed" }, colony.wait { ticks = 3 } },
    },
  }),
}

-- Others answer a cry from twenty tiles. Once the foe is in sight, the odds are weighed as ever.
colony.action "base:defend_dear" {
  rank = "order", shown = "attack", doing = "running to defend one who is dear to them", weight = 0.15, committed = true,
  cooldown = 150, backoff = 150,
  sensor = colony.thought_subject { thought = "base:heard_cry", as = "whom", priority = "high" },
  considerations = {
    when("bold", "unarmed or hurt"), calm.off_duty, unless("sees_foe", "has a foe in sight"),
    shorthand.not_moving, { input = "distance", to = "whom", max = 4, curve = "above", unless = "is there already" }, within(220, "whom"),
  },
  tree = until_ordered(colony.subtree("approach", { whom = "whom" })),
}
