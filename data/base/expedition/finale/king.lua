-- The Cinder King. He strides to the Forge, and spears barely scratch him until his crust is broken.

local blows, hall = require "expedition.blows", require "expedition.finale.hall"
local when = require("shorthand").when

local king = { toughness = 17400 }

-- The ticks for which each thing leaves him bare.
local bare_for = { water = 180, fall = 140, rock = 80 }
-- What each machine does to him through his crust.
local pierces = { ballista = 24, spike_trap = 30, rock_trap = 100, ["round_stone"] = 300 }
local held_for = 120 -- the ticks that he needs to melt past a wall, a gate or a pit

local function lay_bare(self, ticks, how)
  if self.kind == "base:cinder_king" then
    colony.log(how .. " Strike now!", "good")
    self:become("base:bare_king")
  end
  self.memory.bare_until = math.max(self.memory.bare_until, colony.tick() + ticks)
end

-- The tumble of his entrance does not break his crust.
local function has_settled(self)
  return colony.tick() > self.memory.came + 20
end

-- He boils away the water that he touches. A film does not quench him.
local function boil(self)
  local x, y = unpack(self:tile())
  for row = y - 2, y do
    local fluid = colony.fluid_at(x, row)
    if fluid and fluid.id == "water" then
      colony.set_tile(x, row, "air")
      if fluid.eighths > 1 then lay_bare(self, bare_for.water, "Water quenches the Cinder King.") end
    end
  end
end

-- Takes him two columns nearer to the Forge, and onto its floor.
local function melt_onward(self)
  local middle, y = hall.middle()
  local from = self:tile()[1]
  local x = from + math.max(-2, math.min(2, middle - from))
  hall.melt { left = math.min(from, x), right = math.max(from, x), top = y - 1, bottom = y }
  if not colony.solid(x, y + 1) then colony.set_tile(x, y + 1, "obsidian") end
  self:teleport(x, y)
  colony.log("The Cinder King melts his way onward.", "bad")
end

-- Throws him to the end of the hall, so that he has all its traps to pass again.
function king.blow_back(self)
  local middle, y = hall.middle()
  local x = middle + (self:tile()[1] < middle and -1 or 1) * (hall.wall - 3)
  hall.melt(blows.around({ x, y }, 0))
  self:teleport(x, y)
  lay_bare(self, bare_for.rock, "The bellows hurl the Cinder King down the hall.")
end

local function smoulder(self)
  local memory, now = self.memory, colony.tick()
  boil(self)
  if self.kind == "base:bare_king" and now >= memory.bare_until then self:become("base:cinder_king") end
  if not storage.finale.middle or self:reaches(hall.middle()) then
    memory.free_at = now
  elseif now >= memory.free_at + held_for then
    memory.free_at = now
    melt_onward(self)
  end
end

local function on_hurt(self, event)
  local by = event.by and event.by.kind
  local is_cave_in = not event.by and event.percent >= 1 and has_settled(self)
  if by == "rock_trap" or by == "round_stone" or is_cave_in then
    lay_bare(self, bare_for.rock, "Rock cracks the Cinder King's crust.")
  end
  if pierces[by or ""] then
    self:hurt(pierces[by] * (storage.finale.gift == "machines" and 2 or 1), "was shattered", self, "machine")
  end
end

colony.component "base:king" {
  memory = { bare_until = 0 },
  every = 2, on_tick = smoulder, on_hurt = on_hurt,
  on_spawn = function(self)
    self.memory.came = colony.tick()
    self.memory.free_at = colony.tick()
  end,
  on_land = function(self, event)
    if event.height >= 1.5 and has_settled(self) then lay_bare(self, bare_for.fall, "The fall splits the Cinder King's crust.") end
  end,
  lines = function(self)
    if self.kind == "base:cinder_king" then return "Break his crust: water, falling rock, a pit." end
    return "Bare for " .. colony.duration(math.max(self.memory.bare_until - colony.tick(), 0)) .. ". Strike now!"
  end,
  actions = { "base:king_hammer", "base:king_fire", "base:swat", "base:stride" },
}

blows.declare("base:king_hammer", {
  doing = "raising his hammer", warns = "The Cinder King raises his hammer!",
  every = 110, within = 3, damage = 75, knock = 5,
  aim = function(self) return blows.around(self:tile(), 3) end,
})

blows.declare("base:king_fire", {
  doing = "drawing breath", warns = "The Cinder King draws breath!",
  every = 170, damage = 55,
  aim = function(_, foe) return blows.around(foe:tile(), 2) end,
})

colony.action "base:swat" {
  rank = "survival", shown = "attack", doing = "swatting a foe aside", cooldown = 25, backoff = 5,
  sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" },
  considerations = { when("foe_at_hand", "no foe is in reach") },
  tree = colony.strike { foe = "foe" },
}

colony.action "base:stride" {
  doing = "tearing at the Forge", going = "striding to the Forge", backoff = 2,
  sensor = colony.march_goal { as = "goal", unless = "no Forge burns" },
  tree = colony.sequence {
    -- Once there he paces from side to side, over whatever has been laid for him.
    function(self, board)
      local x, y = unpack(board.goal)
      local turn = { x + (self.memory.turned and 3 or -3), y }
      return self:go(self:distance(board.goal) <= 3 and self:reaches(turn) and turn or board.goal)
    end,
    function(self) self.memory.turned = not self.memory.turned end,
    colony.wait { ticks = 20 },
  },
}

local function form(id, spec)
  spec.faction = "fire"
  spec.fights = { "colony" }
  spec.toughness = king.toughness
  spec.boss = true
  spec.never_heals = true
  spec.components = { "base:king" }
  spec.immune = { "lava", "water" }
  spec.body = { material = "metal", sinks = true }
  spec.move = { speed = 0.7, height = 2, rise = 1, gap = 0, fall = 12, climb = false }
  spec.weapon = { damage = 26, ticks = 5, reach = 2, knock = 3 }
  colony.creature(id)(spec)
end

form("base:cinder_king", {
  label = "Cinder King", armour = 90,
  about = "Spears barely scratch his crust. Water, falling rock, a round stone or a fall breaks it, and ballistas pierce it.",
  glyph = " ▲▲▲▲ \n▗█◣◢█▖\n█▐██▌█\n ▟▌▐▙ ", ascii = " WWWW \n/#oo#\\\n#|##|#\n /||\\ ", color = "#ffd060", back = "#a02808", light = 9,
})

form("base:bare_king", {
  label = "bare Cinder King", armour = 40,
  about = "His crust is broken, and every weapon bites. It will soon harden again.",
  glyph = " △△△△ \n▗▒◣◢▒▖\n▒▐▒▒▌▒\n ▟▌▐▙ ", ascii = " wwww \n/:xx:\\\n:|::|:\n /||\\ ", color = "#c8e0f0", back = "#384058", light = 3,
})

return king
