colony.mod "magpie" {
  version = "1.0", api = 2,
  about = "Magpies steal shiny things for their nests, and drop them when a dwarf comes close.",
}
-- It shows a creature, its actions, memory, a sprite, and how to change what the game declares.

require "sprite"

local shiny = "magpie:shiny"

for _, item in ipairs { "gem", "ring", "gold_ore", "gold_bar" } do
  colony.extend("item", item, { tags = { shiny } })
end

colony.feature "magpie:pair" { herds = { { kind = "magpie:magpie", count = 2, beyond = 15, harmless = true } } }

colony.creature "magpie:magpie" {
  about = "Steals gold and gems, but is shy of dwarves.",
  glyph = "v", color = "#d0e0ff", faction = "wild", toughness = 10,
  move = { speed = 6, fly = true },
  memory = { hoard = 0 },
  on_spawn = function(self) self.memory.nest = self:tile() end,
  actions = { "magpie:steal", "magpie:scatter", "idle" },
}

-- The nearest shiny thing that it can fly to, other than those in its nest.
local function loot(self)
  for _, thing in ipairs(self:nearby(24, shiny)) do
    if not thing:holder() and thing:distance(self.memory.nest) > 2 and self:reaches(thing) then return thing end
  end
end

colony.action "magpie:steal" {
  rank = "work", doing = "making off with something shiny", committed = true,
  sensor = colony.sense { as = "loot", every = 20, unless = "sees nothing shiny", loot },
  considerations = {
    { input = "value", of = "memory.hoard", max = 10, curve = "falling", unless = "its nest is full" },
  },
  tree = colony.sequence {
    colony.subtree("haul", { item = "loot", to = "memory.nest" }),
    function(self)
      self.memory.hoard = self.memory.hoard + 1
      colony.log("A magpie has taken something to its nest.", "bad")
    end,
  },
}

-- A higher rank interrupts the theft.
colony.action "magpie:scatter" {
  rank = "survival", doing = "taking fright", committed = true, cooldown = 10,
  considerations = { function(self) return self:nearby(1, "dwarf")[1] end },
  tree = colony.sequence {
    function(self) self:drop() end,
    colony.move_to { to = "memory.nest" },
    colony.wait { ticks = 100 },
  },
}
