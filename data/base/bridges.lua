-- The drawbridge. It is hinged at its first corner, and lies in the row of the floors that it joins.

local shorthand = require "shorthand"

colony.tile "lowered_bridge" {
  letter = "[", label = "drawbridge", platform = true, material = "timber", tags = { "built" },
  about = "A floor, until its drawbridge is switched on.",
  glyph = "▀═", ascii = "=-", color = "#f0c080",
}

-- Throws what lies on it up, and back over the hinge. The tip moves fastest.
local function fling(self)
  local hinge, tip = unpack(self:ends())
  local outward = tip[1] > hinge[1] and 1 or -1
  for out = 0, math.abs(tip[1] - hinge[1]) do
    for i, thing in ipairs(colony.nearby(hinge[1] + outward * out, hinge[2] - 1, 0)) do
      if i > 30 then break end -- the rest of a great heap only falls
      if not thing:is("building") and not thing:is("missile") then thing:push(-outward * (2 + out / 2), -16 - out) end
    end
  end
end

colony.building "drawbridge" {
  about = "A floor across a gap. It rises while a wire to it is on, and flings whatever is on it back over its first corner.",
  glyph = "◘▀", ascii = "o=", color = "#f0c080", when_on = { glyph = "◘", ascii = "o" },
  ends = { way = "level", most = 8, between = "open" },
  signal = { target = true }, fills = { off = "lowered_bridge" },
  build = { work = 50, cost = { plank = 4, stone = 2 } },
  memory = { raised = false },
  on_switch = function(self)
    if self.on and not self.memory.raised then fling(self) end
    self.memory.raised = self.on
  end,
  why = shorthand.unwired,
}
