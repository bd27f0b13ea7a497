-- What a settler makes of the room that it sleeps, eats or mourns in.
local comfort = {}

local day = 3000
local grades = { "bare", "modest", "fine", "splendid" }

-- Declares a thought for each grade of room, and returns their ids.
local function graded(verb, noun, moods, fields)
  local ids = {}
  for grade, word in ipairs(grades) do
    ids[grade] = "base:" .. verb .. "_" .. word
    colony.thought(ids[grade]) {
      text = verb .. " in a " .. word .. " " .. noun, mood = moods[grade], lasts = fields.lasts, actions = fields.actions,
    }
  end
  return ids
end

comfort.slept = graded("slept", "room", { 2, 4, 8, 12 }, { lasts = day })
comfort.dined = graded("dined", "hall", { 1, 3, 7, 10 }, { lasts = 1.3 * day, actions = { "base:relax" } })
comfort.mourned = graded("mourned", "tomb", { 1, 4, 8, 12 }, { lasts = 2 * day })

-- A node that runs what `node_for` gives for the grade of the room that a creature is in. It fails outside such a room.
function comfort.by_grade(room, node_for)
  local switch = { input = "room_grade", room = room }
  for grade = 1, #grades do
    switch[grade] = node_for(grade)
  end
  return colony.switch(switch)
end

-- Considerations for whatever must wait until the colony is at peace.
function comfort.at_peace(...)
  return {
    { input = "on_duty", curve = "falling", unless = "is on guard, or the alarm is on" },
    { input = "danger_near", curve = "falling", unless = "foes are about" },
    { input = "raid_due", ticks = 600, curve = "falling", unless = "a raid is due" },
    ...,
  }
end

-- Runs a node, and fails as soon as that peace is over.
function comfort.in_peace(node)
  local calm = colony.repeating {
    colony.condition { input = "on_duty", curve = "falling" },
    colony.condition { input = "danger_near", curve = "falling" },
  }
  return colony.parallel { enough = 1, calm, node }
end

return comfort
