-- The rank and file of raids. It returns the function that declares a raider.

local function raider(id, spec, actions)
  spec.faction = "goblins"
  spec.fights = { "colony" }
  spec.body = spec.body or { material = "flesh" }
  spec.actions = { "stand_ground", "retreat", "idle", unpack(actions) }
  colony.creature(id)(spec)
end

raider("base:ironclad", {
  label = "goblin ironclad", toughness = 55, armour = 72,
  about = "Its plates turn most of each blow, but not a fall. It sinks, and is too heavy to jump a gap.",
  glyph = "I", ascii = "I", color = "#b0bcc8",
  move = { speed = 3.5, gap = 0 }, body = { material = "flesh", sinks = true }, weapon = { damage = 17, ticks = 12 },
}, { "fight", "hunt", "march", "batter", "storm" })

raider("base:shrike", {
  label = "cave shrike", toughness = 40, about = "Flies over pits and plates, and knocks its prey off ladders. A door stops it.",
  glyph = "V", ascii = "V", color = "#d8a0e0",
  move = { speed = 6, fly = true }, weapon = { damage = 13, ticks = 10, knock = 4 },
}, { "fight", "flee", "hunt", "march", "hurl" })

raider("base:crawler", {
  toughness = 50, armour = 30, about = "Breaks out of the deepest floor, and climbs toward home. It sinks.",
  glyph = "Ж", ascii = "c", color = "#e0a878",
  move = { speed = 4, gap = 1 }, body = { material = "flesh", sinks = true }, weapon = { damage = 10, ticks = 9 },
}, { "fight", "hunt", "march", "batter", "storm" })

-- Tricks for any raider, which a tactic grants.

colony.action "base:keep_behind" {
  rank = "need", doing = "keeping behind its leader", weight = 3, backoff = 10,
  sensor = colony.sense {
    as = "leader", unless = "has nobody to follow",
    function(self)
      local leader = self.memory.leader
      return leader and leader.alive and leader.memory.leading and leader
    end,
  },
  tree = colony.sequence { colony.subtree("approach", { whom = "leader" }), colony.wait { ticks = 10 } },
}

local function field_in_sight(self)
  local x, y = unpack(self:tile())
  for dx = -5, 5 do
    local tile = colony.tile_at(x + dx, y)
    if tile == "barley_field" or tile == "base:ripe_barley" then return { x + dx, y } end
  end
end

colony.action "base:trample" {
  rank = "need", doing = "trampling barley", weight = 2, committed = true, backoff = 50,
  sensor = colony.sense { as = "field", unless = "sees no barley", field_in_sight },
  tree = colony.sequence {
    colony.move_to { to = "field" },
    colony.wait { ticks = 15 },
    function(self, board)
      if colony.solid(board.field) then return false end
      colony.set_tile(board.field, "air")
      colony.log("Raiders are trampling the barley.", "bad")
    end,
  },
}

return raider
