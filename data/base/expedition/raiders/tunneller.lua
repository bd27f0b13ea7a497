-- A tunneller digs down to the row of `memory.target`, and then along it.

local raider = require "expedition.raiders.band"
local bold = require("shorthand").when("bold", "too hurt")

local function next_to_dig(self)
  if not self.memory.leading then return nil end
  local x, y = unpack(self.memory.face)
  local to_x, to_y = unpack(self.memory.target)
  return y < to_y and { x, y + 1 } or { to_x < x and x - 1 or x + 1, y }
end

local function stop_digging(self)
  self.memory.leading = false
  return false
end

colony.action "base:tunnel" {
  rank = "need", doing = "tunnelling round the defences", weight = 6, backoff = 5,
  sensor = colony.sense { as = "breach", priority = "high", unless = "is through", next_to_dig },
  considerations = { bold },
  tree = colony.selector {
    colony.sequence {
      function(self) return self:go(self.memory.face) end,
      function(_, board) return not colony.fluid_at(board.breach) end,
      colony.break_through { ticks = 25, ladder = "ladder" },
      function(self, board)
        self.memory.face = board.breach
        return not colony.solid(board.breach) and self:distance(self.memory.target) > 2
      end,
    },
    stop_digging,
  },
}

raider("base:tunneller", {
  label = "goblin tunneller", toughness = 55, about = "Digs a way of its own into the colony, and its band follows.",
  glyph = "ĝ", ascii = "u", color = "#e8c070", weapon = { damage = 8, ticks = 12 },
}, { "base:tunnel", "fight", "hunt", "march", "sap", "burrow", "force_gate", "storm_gate" })
