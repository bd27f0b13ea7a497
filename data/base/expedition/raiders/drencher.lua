-- A drencher carries a cask to the first ladder down on the way to the lowest settler, and empties it there.

local raider = require "expedition.raiders.band"

local function head_of_shaft(self)
  if self.memory.cask == 0 or not self.memory.target then return nil end
  local route = self:route(self.memory.target)
  local tiles = route and route.tiles or {}
  for i = 1, math.min(#tiles - 3, 400) do
    local x, y = unpack(tiles[i])
    if tiles[i + 3][2] == y + 3 and colony.tile_at(x, y + 1) == "ladder" and colony.seen(x, y + 3) then return tiles[i] end
  end
end

local function pour(self, board)
  if self.memory.cask == 0 then return false end
  self.memory.cask = self.memory.cask - 1
  local x, y = unpack(board.shaft)
  for row = y - 1, y do
    if colony.tile_at(x, row) == "air" then return colony.set_tile(x, row, "water") end
  end
end

colony.action "base:pour" {
  rank = "survival", doing = "carrying a cask to the shaft", weight = 10, committed = true, backoff = 50,
  sensor = colony.sense { as = "shaft", every = 50, unless = "can get to no shaft", head_of_shaft },
  tree = colony.sequence {
    colony.move_to { to = "shaft" },
    function() colony.log("A cask is being emptied down the shaft!", "bad") end,
    colony.repeating { pour, colony.wait { ticks = 8 } },
  },
}

raider("base:drencher", {
  label = "goblin drencher", toughness = 55, armour = 20, memory = { cask = 4 }, -- in tiles of water
  about = "Runs past guards to empty a cask down your shaft. A door in the shaft holds the water.",
  glyph = "ğ", ascii = "D", color = "#70b8f0", weapon = { damage = 6, ticks = 12 },
}, { "base:pour", "fight", "flee", "hunt", "march", "batter", "storm" })
