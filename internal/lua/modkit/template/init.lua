-- The name stays the same whatever the folder is called. api is the release of the game's Lua API that it is written for.
colony.mod "NAME" { version = "0.1", about = "A beetle that lights its nest with a glowing pebble.", api = 2 }

-- An id starts with the mod's name, so that no other mod's can clash with it.
colony.item "NAME:pebble" { glyph = "*", color = "#80e0ff", light = 2, tags = { "NAME:glowing" } }

colony.creature "NAME:beetle" {
  glyph = "b", color = "#60d080", light = 3, faction = "wild",
  move = { speed = 5 },
  -- Each beetle has a memory of its own, which is saved with the game.
  memory = { gathered = 0 },
  on_spawn = function(self) self.memory.nest = self:tile() end,
  -- It chooses among these. "idle" comes with the game.
  actions = { "NAME:gather", "idle" },
}

colony.action "NAME:gather" {
  rank = "work", doing = "rolling a pebble home", committed = true,
  -- A sensor does the looking. If it finds nothing, the action is not chosen.
  sensor = colony.nearest_item { tag = "NAME:glowing", as = "pebble" },
  -- Each consideration scores from 0 to 1, and a 0 rules the action out.
  considerations = {
    { input = "route_ticks", to = "pebble", curve = "falling", max = 300 },
    function(self) return self.memory.gathered < 1 end,
  },
  -- The tree does the work, one step after another.
  tree = colony.sequence {
    colony.subtree("haul", { item = "pebble", to = "memory.nest" }),
    function(self)
      self.memory.gathered = self.memory.gathered + 1
      colony.log("A beetle has lit its nest.")
    end,
  },
}
