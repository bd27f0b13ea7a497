-- The troll king, whom no timber bears. His way out leads over a shaft, which is roofed with masonry.

local blows, lair = require "expedition.blows", require "expedition.guardians.lair"

blows.declare("base:heave", {
  doing = "heaving up a rock", warns = "The troll king heaves up a rock!",
  every = 65, damage = 26, knock = 6,
  aim = function(_, foe) return blows.around(foe:tile(), 2) end,
})

local timber = { platform = true, ["shut_gate"] = true, ["lowered_bridge"] = true }

-- Breaks the platform, the gate or the drawbridge that is a floor in a tile.
local function splinter(x, y)
  local tile = colony.tile_at(x, y)
  if not timber[tile] then return end
  local machine = colony.nearby(x, y, 0, "gate")[1] or tile == "lowered_bridge" and colony.nearby(x, y, 8, "drawbridge")[1]
  if machine then machine:remove("has given way") else colony.set_tile(x, y, "air") end
end

local function tread(self)
  if not self.memory.awake then return end
  local x, y = unpack(self:tile())
  if not timber[colony.tile_at(x, y + 1)] then return end
  for column = x - 1, x + 1 do splinter(column, y + 1) end
  self:teleport(x, y)
  self:push(0, 2)
  colony.log("The timber gives way under the troll king.", "good")
end

-- A fall of six tiles kills even an elder.
local function crash(self, event)
  if event.height > 2.5 then self:hurt(math.min(900 * (event.height - 2), 10000), "fell to his death", nil, "gravity") end
end

lair.declare("base:troll_king", {
  creature = {
    label = "troll king", toughness = 2000, armour = 20,
    about = "He hurls rocks. He is very heavy, and treads only on stone.",
    glyph = " ▲▲▲▲ \n▟█ÖÖ█▙\n ▟▌▐▙ ", ascii = " WWWW \n/#TT#\\\n /||\\ ", color = "#a8d8b8", back = "#34503e", light = 2,
    body = { material = "rock" }, move = { speed = 2.5, height = 2, rise = 1, gap = 0, fall = 2, climb = false },
    weapon = { damage = 26, ticks = 16, reach = 2, knock = 2 }, actions = { "base:heave" },
    every = 2, on_tick = tread, on_land = crash,
  },
  map = [[
    ????????XXXXXXXXXXXXXXXX
    RRRRRRRRXXXXXXX........X
    R......................X
    +.C.................@.UX
    RRRRRRRRXRRRXXXXXXXXXXXX
    ????????X...X???????????
    ????????X...X???????????
    ????????X...X???????????
    ????????X...X???????????
    ????????X...X???????????
    ????????XXXXX???????????
  ]],
  goal = {
    text = "Slay the troll king", hint = "He is a match for nine in iron. The floor of his passage rings hollow.",
    announces = "A troll king guards this layer. The ground shakes when he turns over.",
    spoilers = {
      "No platform, gate or bridge bears him, and a long fall kills him.",
      "Floor his shaft with platforms, then challenge him at the cairn. Or attack with nine in iron.",
    },
  },
})
