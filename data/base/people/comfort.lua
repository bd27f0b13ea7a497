-- What a settler makes of the room that it sleeps, eats or mourns in.
local time = require "time"

local comfort = {}

local day = time.day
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

return comfort
