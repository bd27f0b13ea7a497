-- The lake warden, which is helpless once its lake is drained. A dry cave lies beside that.

local blows, lair = require "expedition.blows", require "expedition.guardians.lair"
local temper = require "expedition.guardians.temper"

blows.declare("base:wave", {
  doing = "gathering a wave", warns = "The lake warden gathers a wave!",
  every = 65, within = 8, damage = 22, knock = 7,
  aim = function(self, foe)
    local area = blows.around(foe:tile(), 0)
    local x = self:tile()[1]
    if area.left < x then area.left, area.right = x - 8, x else area.left, area.right = x, x + 8 end
    return area
  end,
})

-- The eighths of water at the bottom of its lake, which is five columns from its bed. Nil if it has no lair.
local function lake_level(self)
  local bed, cairn = self.memory.bed, self.memory.cairn
  if not bed or bed[1] == cairn[1] then return nil end
  local fluid = colony.fluid_at(bed[1] + (cairn[1] < bed[1] and -5 or 5), bed[2] + 2)
  return fluid and fluid.eighths or 0
end

local function feel_lake(self)
  local level = lake_level(self) or 8
  if level <= 2 then
    colony.log("Its lake is gone, and the warden falls helpless.", "good")
    self:become("base:dry_warden")
  elseif level < 7 and not self.memory.alarmed then
    self.memory.alarmed = true
    temper.wake(self)
  end
end

lair.declare("base:lake_warden", {
  creature = {
    label = "lake warden", toughness = 1500, armour = 60,
    about = "Its waves sweep the floor. It is always wet, and stirs when its lake does.",
    glyph = " ▄██▄ \n≈█◇◇█≈\n ≈▓▓≈ ", ascii = " .--. \n~|oo|~\n ~##~ ", color = "#90e0f8", back = "#184868", light = 5,
    body = { material = "rock" }, move = { speed = 3, height = 2, fly = true }, immune = { "water" },
    weapon = { damage = 22, ticks = 13, reach = 2 }, actions = { "base:wave" },
    every = 10, on_tick = feel_lake,
  },
  map = [[
    ????????XXXXXXXXXXXXXXXXX
    RRRRRRRRXXXX............X
    R.......................X
    +.C..................@.UX
    RRRRRX=XXXXX~~~~~~~~XXXXX
    ???X......XX~~~~~~~~X????
    ???X......XXXXXXXXXXX????
    ???X......X??????????????
    ???X......X??????????????
    ???XXXXXXXX??????????????
  ]],
  goal = {
    text = "Slay the lake warden", hint = "It is a match for nine in iron. It cannot live without its lake, and a dry cave lies close by.",
    announces = "A lake warden guards this layer. Its lake rises and falls as it breathes.",
    spoilers = {
      "It dies without its lake, but wakes when half is gone.",
      "Wall it in, then pump its lake, from the bottom, down the grate. Or attack with nine in iron.",
    },
  },
})

lair.form("base:lake_warden", "base:dry_warden", {
  label = "dry warden", toughness = 300, about = "Without its lake it can do nothing, and is crumbling away.",
  glyph = "▄▒◇◇▒▄", ascii = ".:xx:.", color = "#b0b8b8", back = "#404848",
  body = { material = "rock" }, move = { speed = 0 },
  every = 10, on_tick = function(self) self:hurt(20, "crumbled to dust", nil, "fluid") end,
})
