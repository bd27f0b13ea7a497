-- Going to bed. Nobody does while foes are about or due, until it can no longer stand; and those
-- on duty take turns.

local comfort = require "people.comfort"
local shorthand = require "shorthand"
local calm, time = require "calm", require "time"
local optional, so_long_as = shorthand.optional, shorthand.so_long_as

local rest_by_grade = { 0.22, 0.25, 0.3, 0.36 }

local sleep_in_a_room = comfort.by_grade("any", function(grade)
  return colony.sequence {
    colony.relieve { need = "sleep", per_tick = rest_by_grade[grade] },
    colony.feel { thought = comfort.slept[grade] },
  }
end)

colony.tree "sleep" {
  root = colony.selector {
    colony.sequence {
      colony.pick_bed { as = "bed", within = 900, wish = "room" },
      colony.move_to { to = "bed" },
      colony.selector { sleep_in_a_room, colony.relieve { need = "sleep", per_tick = 0.2 } },
      colony.selector {
        colony.sequence {
          colony.condition { input = "in_own_room" },
          colony.feel { thought = "slept_in_own_room" },
          colony.fulfil { wish = "room" },
        },
        colony.feel { thought = "slept_in_a_bed" },
      },
    },
    colony.sequence {
      optional(colony.timeout { ticks = 300, colony.pick_haunt { as = "spot" }, colony.move_to { to = "spot" } }),
      colony.relieve { need = "sleep", per_tick = 0.15 },
      colony.feel { thought = "slept_rough" },
    },
  },
}

local function tired(level, unless)
  return { input = "need", need = "sleep", max = level, curve = "above", unless = unless }
end

local no_foes, no_raid = calm.no_foes, calm.no_raid_within(time.minute)
-- Raiders can take minutes to walk or dig their way to a post.
local no_raid_on_post = {
  input = "raid_due", on_guard = true, ticks = 600, after = 1800, curve = "falling", unless = "is on guard, and a raid is due",
}

-- No more than a share of those who keep watch together sleep at once.
local function in_turn(share, off_duty_too)
  return {
    input = "watch_asleep", off_duty_too = off_duty_too, max = share + 0.01, curve = "below",
    unless = "too many of the watch are asleep",
  }
end

local all_quiet = colony.sequence {
  colony.condition { input = "danger_near", curve = "falling" },
  colony.condition { input = "raid_due", ticks = 100, curve = "falling" },
  colony.condition { input = "raid_due", on_guard = true, ticks = 300, after = 1800, curve = "falling" },
}

-- Danger wakes a sleeper, unless it is still dead tired.
local sleep_lightly = so_long_as(
  colony.selector { all_quiet, colony.condition { input = "need", need = "sleep", max = 60, curve = "above" } },
  colony.subtree("sleep")
)

local function sleep_action(name, doing, going, considerations)
  colony.action(name) {
    rank = "need", shown = "sleep", doing = doing, going = going, tags = { "asleep" }, committed = true,
    considerations = considerations, tree = sleep_lightly,
  }
end

sleep_action("sleep", "sleeping", "going to bed", {
  { input = "bedtime", unless = "it is not bedtime" }, tired(40, "not sleepy"), in_turn(1 / 3), no_foes, no_raid, no_raid_on_post,
})

sleep_action("collapse", "worn out, and sleeping", "worn out, and going to bed", {
  tired(85, "not worn out"), in_turn(1 / 2), no_foes, no_raid, no_raid_on_post,
})

sleep_action("snatch_sleep", "snatching some sleep", "dead on their feet, and going to bed", {
  tired(94, "can stay awake"),
  { input = "sees_foe", curve = "falling", unless = "a foe is in sight" },
  { input = "cut_off", curve = "falling", unless = "a foe is in the way home" },
  in_turn(1 / 8, true),
})
