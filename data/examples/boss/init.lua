colony.mod "boss" {
  version = "1.0", api = 2,
  about = "The Stone King climbs out of the deep. He stamps, and the ground throws everyone near him.",
}
-- It shows a leaf with settings, a timer, a handler of damage, and an event of the story.

-- Hits and throws every one of the colony's creatures within some tiles.
colony.leaf "boss:shockwave" {
  settings = { tiles = 3, damage = 10 },
  run = function(self, board)
    for _, victim in ipairs(self:nearby(board.tiles, "creature")) do
      if victim.faction == "colony" and self:sees(victim) then
        self:strike(victim, { damage = board.damage, knock = 6 })
      end
    end
  end,
}

colony.action "boss:stamp" {
  rank = "survival", shown = "attack", doing = "raising his foot", weight = 6, committed = true, cooldown = 80,
  considerations = { { input = "foe_distance", max = 4, curve = "below", unless = "nobody is near" } },
  tree = colony.sequence {
    -- The warning and the pause give the player time to call the dwarves back.
    function(self)
      local x, y = unpack(self:tile())
      self:wind_up(15, { x - 4, y - 1 }, { x + 4, y })
      colony.log("The Stone King raises his foot!", "bad")
    end,
    colony.wait { ticks = 15 },
    colony.shockwave { tiles = 4, damage = 18 },
    function(self) self:after(20, "boss:rockfall", self:tile()) end,
  },
}

-- Two seconds after a stamp, stones come loose from the roof.
colony.handler "boss:rockfall" {
  on = "timer",
  run = function(_, event)
    for _ = 1, 3 do
      local x, y = event.tile[1] + colony.random(-4, 4), event.tile[2]
      for up = 0, 8 do
        if colony.solid(x, y - up - 1) then
          colony.spawn("stone", x, y - up)
          break
        end
      end
    end
  end,
}

colony.item "boss:crown" { label = "stone crown", about = "Taken from the Stone King.", glyph = "♔", ascii = "W", color = "#e0d0a0", gear = { slot = "head", worth = 5, mood = 10 } }

colony.creature "boss:stone_king" {
  label = "Stone King", boss = true, about = "His stamp throws everyone near him. Wounded, he calls for bats.",
  glyph = "K", color = "#c0b090", faction = "bats", fights = { "colony" }, toughness = 500, armour = 20, body = { material = "rock" },
  move = { speed = 2, height = 2, rise = 1, gap = 1 },
  weapon = { damage = 20, ticks = 20, knock = 2 },
  actions = { "boss:stamp", "fight", "stand_ground", "hunt", "march", "smash", "idle" },
  on_hurt = function(self)
    if self:health() < 50 and not self.memory.called then
      self.memory.called = true
      colony.log("The Stone King roars, and bats pour from his mouth.", "bad")
      for _ = 1, 3 do colony.spawn("bat", self:tile()) end
    end
  end,
  on_death = function(_, event) colony.spawn("boss:crown", event.tile) end,
}

colony.event "boss:waking" {
  from = "depths", depth = 60, first = 30000, warning = 1200,
  warns = "The rock groans. The Stone King is waking.", alert = "Stone King", arrives = "The Stone King has come.", ends = "The Stone King is no more.",
  leaders = { ["boss:stone_king"] = 1 },
}
