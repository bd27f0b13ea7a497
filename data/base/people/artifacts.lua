-- Artifacts: one kind of item for each power. Each that is made has a name and a history of its own.
local time = require "time"

local artifacts = { all = {} }

local day = time.day
local most_bearers = 5 -- that a history lists

local function history(self)
  local memory = self.memory
  local bearers = memory.bearers or {}
  return {
    (self.name ~= "" and self.name .. ", " or "") .. "the " .. colony.noun(self.kind) .. ". " .. artifacts.all[self.kind].power,
    memory.origin or false,
    memory.muse or false,
    #bearers > 0 and "Borne by " .. table.concat(bearers, ", then ") .. ".",
  }
end

-- Returns the creature that holds it, and adds that to its history.
local function note_bearer(self)
  local bearer = self:holder()
  if not bearer or not bearer:is("creature") then return nil end
  local memory = self.memory
  if memory.bearer ~= bearer.id then
    if memory.bearer then bearer:remember("Came to bear " .. self.title .. ".", 1) end
    memory.bearer, memory.bearers = bearer.id, memory.bearers or {}
    table.insert(memory.bearers, bearer.title)
    if #memory.bearers > most_bearers then table.remove(memory.bearers, 2) end
  end
  return bearer
end

local function declare(id, spec, fields)
  fields.label, fields.about, fields.stack, fields.lines, fields.every = spec.label, spec.power, 1, history, spec.every or 50
  fields.tags, fields.body = { "artifact" }, { material = "metal" }
  fields.glyph, fields.ascii, fields.color, fields.light = "Ω" .. spec.mark, "&" .. spec.ascii, "#ffb0f0", 3
  colony.item(id)(fields)
  artifacts.all[id] = { power = spec.power, stems = spec.stems, worn = fields.gear ~= nil }
  table.insert(artifacts, id)
end

-- Each has a slot of its own, so one bearer can have several.
local function worn(id, spec)
  local gear = spec.gear or {}
  gear.slot, gear.worth, gear.mood = id, 1, 5
  declare(id, spec, {
    gear = gear,
    on_tick = function(self)
      local bearer = note_bearer(self)
      if bearer and spec.run then spec.run(self, bearer) end
    end,
  })
end

-- One of these works on the room where it lies.
local function housed(id, spec)
  spec.power = spec.power .. " A high-priority stockpile for artifact brings it there."
  declare(id, spec, {
    on_tick = function(self)
      local room = not self:holder() and colony.room_at(self)
      if room then spec.run(self, room) end
    end,
  })
end

-- Calls a function for the nearest settlers who are in a room.
local function for_company(self, room, visit)
  for i, settler in ipairs(self:nearby(16, "settler")) do
    if i > 20 then return end
    local theirs = colony.room_at(settler)
    if theirs and theirs.id == room.id then visit(settler) end
  end
end

-- Returns true at most once a day.
local function daily(self)
  if colony.tick() < (self.memory.ready_at or 0) then return false end
  self.memory.ready_at = colony.tick() + day
  return true
end

worn("base:salamander_mantle", {
  mark = "[", ascii = "[",
  label = "salamander mantle", stems = { "Ember", "Cinder", "Flame" }, power = "Neither lava nor water harms its bearer.",
  gear = { immune = { "lava", "water" } },
})
worn("base:cloud_shoes", {
  mark = "]", ascii = "]",
  label = "pair of cloud shoes", stems = { "Cloud", "Sky", "Lark" },
  power = "Its bearer leaps three tiles higher and farther, and drops from thirty.", gear = { move = { rise = 3, gap = 3, fall = 26 } },
})
worn("base:thunder_ring", {
  mark = "°", ascii = "o",
  label = "thunder ring", stems = { "Storm", "Thunder", "Wrath" }, power = "Its bearer's blows are half as hard again, and hurl foes away.",
  gear = { blows = 50, knock = 6 },
})
worn("base:bottomless_horn", {
  mark = "!", ascii = "!",
  label = "bottomless horn", stems = { "Mead", "Honey", "Plenty" }, power = "Its bearer never hungers or thirsts.",
  gear = { needs = { hunger = 0, thirst = 0 } },
})
worn("base:mercy_bell", {
  mark = "+", ascii = "+",
  label = "mercy bell", stems = { "Balm", "Dawn", "Mercy" }, power = "The wounds of all who are near its bearer close.",
  run = function(_, bearer)
    for i, settler in ipairs(colony.nearby(bearer, 4, "settler")) do
      if i > 20 then return end
      settler:heal(2)
    end
  end,
})
worn("base:seekers_lens", {
  mark = "?", ascii = "?",
  label = "seeker's lens", stems = { "Glint", "Vein", "Star" }, power = "Its bearer sees through rock, and once a day digs up a gem.", every = 100,
  run = function(self, bearer)
    colony.reveal(bearer, 8)
    if bearer.action == "dig" and daily(self) then colony.spawn("gem", bearer) end
  end,
})
worn("base:heartstone", {
  mark = "♥", ascii = "*",
  label = "heartstone", stems = { "Heart", "Blood", "Oath" }, power = "Once a day it makes its bearer whole, when near death.", every = 5,
  run = function(self, bearer)
    if bearer:health() > 35 or not daily(self) then return end
    bearer:heal(100)
    bearer:remember("Was saved from death by " .. self.title .. ".", 1)
    colony.log(self.title .. " flares, and " .. bearer.title .. " is whole again.", "good")
  end,
})

colony.thought "base:heard_harp" { text = "heard {who} play", mood = 10, lasts = day }

housed("base:singing_harp", {
  mark = "♪", ascii = ")",
  label = "singing harp", stems = { "Echo", "Silver", "Dusk" }, power = "It plays by itself, and nobody in its room is lonely or sad.",
  run = function(self, room)
    for_company(self, room, function(settler)
      settler:relieve("company", 100)
      settler:feel("base:heard_harp", self)
    end)
  end,
})
housed("base:dream_lantern", {
  mark = "¡", ascii = "i",
  label = "dream lantern", stems = { "Dream", "Moon", "Hush" }, power = "All in its room are soon rested and healed.",
  run = function(self, room)
    for_company(self, room, function(settler)
      settler:relieve("sleep", 15)
      settler:heal(5)
    end)
  end,
})
housed("base:feast_cauldron", {
  mark = "%", ascii = "%",
  label = "feast cauldron", stems = { "Broth", "Hearth", "Glut" }, power = "In a dining hall, it fills with two feasts each day.",
  run = function(self, room)
    if room.sort == "base:dining_hall" and daily(self) then colony.spawn("feast", self, 2) end
  end,
})

local endings = { "song", "ward", "keeper", "gift", "wake", "bloom", "binder", "whisper", "tithe", "crown", "rest", "call" }

-- Draws a kind that the world lacks, while there is one.
local function draw_kind()
  local unmade = {}
  for _, id in ipairs(artifacts) do
    if colony.count(id) == 0 then table.insert(unmade, id) end
  end
  return colony.pick(unmade) or artifacts[colony.random(#artifacts)]
end

-- Makes an artifact at its maker's feet, of materials that are given in words. Returns nil if the world is full.
function artifacts.make(maker, materials)
  local kind = draw_kind()
  local made = colony.spawn(kind, maker)
  if not made then return nil end
  for _ = 1, 10 do
    if made:rename(colony.pick(artifacts.all[kind].stems) .. colony.pick(endings)) then break end
  end
  local notable, routine = maker:biography(1), maker:biography(0)
  local muse = notable[#notable] or routine[#routine]
  made.memory.origin = ("Made by %s on day %d, of %s."):format(maker.title, math.floor(colony.tick() / day) + 1, materials)
  made.memory.muse = muse and ("It is carved with a scene from %s's life: \"%s\""):format(maker.title, muse)
  return made
end

return artifacts
