colony.mod "sentry" {
  version = "1.0", api = 2,
  about = "A hound paces by its kennel, runs down intruders, and limps home to heal.",
}
-- It shows a state machine. The inspector has the state in memory.state.

local beat, leash = 5, 14 -- in tiles from the kennel

local function hurt(self) return self:health() < 40 end

local function intruder(self)
  local foe = self:foe()
  return foe and foe:distance(self.memory.kennel) <= leash and foe
end

-- Walks to a tile that is some way from the kennel.
local function pace(offset)
  return function(self)
    local x, y = unpack(self.memory.kennel)
    return self:go(x + offset, y)
  end
end

colony.action "sentry:keep_watch" {
  rank = "order", doing = "keeping watch",
  tree = colony.states {
    start = "patrol",
    patrol = {
      tree = colony.sequence {
        colony.one_of { { 2, pace(beat) }, { 2, pace(-beat) }, { 1, pace(0) } },
        colony.wait { ticks = 10, vary = 20 },
      },
      next = function(self) return intruder(self) and "chase" end,
    },
    chase = {
      enter = function() colony.log("A hound bays at an intruder.", "bad") end,
      tree = colony.sequence { colony.find { sensor = "foe", as = "foe" }, colony.subtree("engage", { foe = "foe" }) },
      next = function(self)
        if hurt(self) then return "recover" end
        if not intruder(self) then return "patrol" end
      end,
    },
    recover = {
      tree = colony.sequence { pace(0), colony.wait { ticks = 10 }, function(self) self:heal(5) end },
      next = function(self) return self:health() == 100 and "patrol" end,
    },
  },
}

colony.creature "sentry:hound" {
  about = "Guards the ground near its kennel. It cannot climb.",
  glyph = "d", color = "#d09050", faction = "colony", toughness = 90,
  move = { speed = 6, gap = 3, climb = false },
  weapon = { damage = 12, ticks = 8 },
  on_spawn = function(self) self.memory.kennel = self:tile() end,
  actions = { "sentry:keep_watch" },
}

colony.building "sentry:kennel" {
  about = "Comes with a hound that guards the ground nearby.",
  glyph = "∩", ascii = "n", color = "#b08050",
  build = { work = 40, cost = { plank = 3, meal = 2 } },
  on_spawn = function(self) colony.spawn("sentry:hound", self:tile()) end,
}
