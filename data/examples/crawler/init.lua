colony.mod "crawler" {
  version = "1.0", api = 2,
  about = "Crawlers creep over walls and ceilings, and drop on dwarves. With their claws a dwarf can climb too.",
}
-- It shows a type of segment that adds resting places, a cast and an impulse.

-- Any solid tile gives a grip, except ice.
local function grips(survey, x, y) return survey:solid(x, y) and not survey:is(x, y, "ice") end

colony.segment "crawler:crawl" {
  way = "glide", users = { "crawler:crawler", "crawler:claws" },
  -- The diagonals count, so that it can get round the edge of a ledge.
  rests = function(survey, x, y)
    for dx = -1, 1 do
      for dy = -1, 1 do
        if grips(survey, x + dx, y + dy) then return true end
      end
    end
  end,
  -- A step is kept only if it ends in a resting place. Its extra tick makes walking the quicker.
  generate = function(survey, x, y)
    for side = -1, 1, 2 do
      survey:add(x + side, y, 1)
      survey:add(x, y + side, 1)
    end
  end,
}

colony.item "crawler:claws" {
  about = "Its wearer climbs walls and ceilings, but not ice.",
  glyph = "w", color = "#b080d0", gear = { slot = "line", worth = 1 },
}

colony.creature "crawler:crawler" {
  about = "Waits on a ceiling for a dwarf to pass beneath.",
  glyph = "M", color = "#b080d0", faction = "wild", toughness = 30,
  move = { speed = 4, fall = 12 },
  on_death = function(self) colony.spawn("crawler:claws", self:tile()) end,
  actions = { "crawler:pounce", "crawler:lurk", "idle" },
}

colony.feature "crawler:nest" { herds = { { kind = "crawler:crawler", count = 2, beyond = 30 } } }

-- The tile under the roof that is straight above, if it can get there.
local function perch(self)
  local roof = colony.raycast(self, { self:tile()[1], self:tile()[2] - 12 })
  local under = roof and { roof.tile[1], roof.tile[2] + 1 }
  return under and self:reaches(under) and under or nil
end

colony.action "crawler:lurk" {
  rank = "work", doing = "lurking", committed = true,
  sensor = colony.sense { as = "perch", every = 20, unless = "has no roof to climb to", perch },
  tree = colony.sequence { colony.move_to { to = "perch" }, colony.wait { ticks = 300 } },
}

-- The dwarf that is straight below, if it is far enough down to drop on.
local function prey(self)
  local hit = colony.raycast(self, { self:tile()[1], self:tile()[2] + 12 }, "dwarf")
  return hit and hit.distance > 1 and hit.entity or nil
end

colony.action "crawler:pounce" {
  rank = "survival", doing = "pouncing", committed = true, cooldown = 50,
  sensor = colony.sense { as = "prey", every = 2, unless = "nobody is below", prey },
  tree = colony.sequence {
    -- Whatever is pushed lets go of its hold.
    function(self) self:impulse(0, 10 * self:mass()) end,
    function(self) return self:grounded() or "running" end,
    function(self, board)
      if board.prey and self:distance(board.prey) <= 2 then self:strike(board.prey, { damage = 15 }) end
    end,
  },
}
