-- The foes that raid an expedition, and the tricks that they play.

local when = require("shorthand").when
local bold = when("bold", "too hurt")

local function raider(id, spec, actions)
  spec.faction = "goblins"
  spec.fights = { "colony" }
  spec.body = spec.body or { material = "flesh" }
  spec.actions = { "stand_ground", "retreat", "idle", unpack(actions) }
  colony.creature(id)(spec)
end

local function side_of(from, to)
  return to < from and -1 or 1
end

raider("base:ironclad", {
  label = "goblin ironclad", toughness = 70, armour = 65,
  about = "Its plates turn most of each blow, but not a fall. It sinks, and is too heavy to jump a gap.",
  glyph = "G", ascii = "G", color = "#b0bcc8",
  move = { speed = 3.5, gap = 0 }, body = { material = "flesh", sinks = true }, weapon = { damage = 17, ticks = 12 },
}, { "fight", "hunt", "march", "batter", "storm" })

raider("base:shrike", {
  label = "cave shrike", toughness = 40, about = "Flies over pits and plates, and knocks its prey off ladders. A door stops it.",
  glyph = "V", ascii = "V", color = "#d8a0e0",
  move = { speed = 6, fly = true }, weapon = { damage = 9, ticks = 12, knock = 4 },
}, { "fight", "flee", "hunt", "march", "hurl" })

raider("base:crawler", {
  toughness = 50, armour = 30, about = "Breaks out of the deepest floor, and climbs toward home. It sinks.",
  glyph = "ж", ascii = "x", color = "#e0a878",
  move = { speed = 4, gap = 1 }, body = { material = "flesh", sinks = true }, weapon = { damage = 10, ticks = 9 },
}, { "fight", "hunt", "march", "batter", "storm" })

-- Tricks for any raider, which a tactic grants.

colony.action "base:follow" {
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

-- A tunneller digs down to the row of `memory.target`, and then along it.

local function next_to_dig(self)
  if not self.memory.leading then return nil end
  local x, y = unpack(self.memory.face)
  local to_x, to_y = unpack(self.memory.target)
  return y < to_y and { x, y + 1 } or { x + side_of(x, to_x), y }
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
  label = "goblin tunneller", toughness = 60, about = "Digs a way of its own into the colony, and its band follows.",
  glyph = "ĝ", ascii = "s", color = "#e8c070", weapon = { damage = 8, ticks = 12 },
}, { "base:tunnel", "fight", "hunt", "march", "sap", "burrow", "force_gate", "storm_gate" })

-- A thief takes the most precious thing that it can get to.

local function theft(id, word, weight)
  colony.action(id) {
    rank = "need", doing = "making for the stores", weight = weight, committed = true, backoff = 30,
    sensor = colony.nearest_item { tag = word, as = "loot", every = 30, unless = "can get to none" },
    considerations = { function(self) return #self:held() == 0 end },
    tree = colony.subtree("fetch", { item = "loot" }),
  }
end

theft("base:steal_bars", "bar", 27)
theft("base:steal_dishes", "dish", 9)
theft("base:steal_drink", "drink", 3)

colony.action "base:run_off" {
  rank = "survival", shown = "flee", doing = "running off with its loot", weight = 10, committed = true, backoff = 30,
  considerations = { function(self) return #self:held() > 0 end },
  tree = colony.sequence { colony.pick_exit { as = "exit" }, colony.move_to { to = "exit" }, colony.make_off {} },
}

colony.creature "base:thief" {
  label = "goblin thief", plural = "goblin thieves", faction = "goblins", fights = { "colony" }, toughness = 28,
  about = "Picks locks, runs past guards, and makes off with a stack of bars or food. One spike trap kills it.",
  glyph = "t", ascii = "t", color = "#f0e070",
  move = { speed = 6.5, doors = true }, body = { material = "flesh" },
  actions = { "base:steal_bars", "base:steal_dishes", "base:steal_drink", "base:run_off", "march", "idle" },
}

-- A drencher carries a cask to the first ladder down on the way to the lowest settler, and empties it there.

local function head_of_shaft(self)
  if self.memory.cask == 0 then return nil end
  local route = self:route(self.memory.target)
  local tiles = route and route.tiles or {}
  for i = 1, math.min(#tiles - 3, 400) do
    local x, y = unpack(tiles[i])
    if tiles[i + 3][2] == y + 3 and colony.tile_at(x, y + 1) == "ladder" and colony.seen(x, y + 3) then return tiles[i] end
  end
end

local function pour(self, board)
  local x, y = unpack(board.shaft)
  if self.memory.cask == 0 or colony.solid(x, y) or colony.tile_at(x, y) == "door" then return false end
  if self.memory.cask == 4 then colony.log("A cask is being emptied down the shaft!", "bad") end
  if colony.tile_at(x, y - 1) ~= "air" then return false end
  self.memory.cask = self.memory.cask - 1
  colony.set_tile(x, y - 1, "water")
end

colony.action "base:pour" {
  rank = "survival", doing = "carrying a cask to the shaft", weight = 10, committed = true, backoff = 50,
  sensor = colony.sense { as = "shaft", every = 50, unless = "can get to no shaft", head_of_shaft },
  tree = colony.sequence { colony.move_to { to = "shaft" }, colony.repeating { pour, colony.wait { ticks = 8 } } },
}

raider("base:drencher", {
  label = "goblin drencher", toughness = 70, memory = { cask = 4 },
  about = "Runs past guards to empty a cask down your shaft. A door in the shaft holds the water.",
  glyph = "ğ", ascii = "d", color = "#70b8f0", weapon = { damage = 6, ticks = 12 },
}, { "base:pour", "fight", "flee", "hunt", "march", "batter", "storm" })

-- A troll's ram breaks traps before it steps on them, and walls that bar its way.

local breakable = { ["plate"] = true, spike_trap = true, rock_trap = true, ballista = true }

local function trap_ahead(self)
  for _, building in ipairs(self:nearby(3, "building")) do
    if breakable[building.kind] and self:sees(building) then return building end
  end
end

colony.action "base:ram_trap" {
  rank = "survival", shown = "attack", doing = "swinging its ram at a trap", weight = 8, committed = true, backoff = 1,
  sensor = colony.sense { as = "trap", priority = "high", unless = "sees no trap", trap_ahead },
  tree = colony.sequence {
    colony.wait { ticks = 30 },
    function(_, board)
      if not board.trap then return false end
      colony.log("The ram has smashed " .. board.trap.title .. ".", "bad")
      board.trap:remove("was smashed")
    end,
  },
}

colony.action "base:ram_wall" {
  rank = "work", doing = "ramming a wall", weight = 4, committed = true, backoff = 30,
  sensor = colony.march_goal { as = "goal" },
  considerations = { bold, { input = "barred", from = "goal", unless = "has a route" } },
  tree = colony.sequence {
    colony.find_sap_head { toward = "goal" },
    function(_, board) return board.breach[2] == board.stand[2] end,
    colony.move_to { to = "stand" },
    colony.break_through { ticks = 30 },
    colony.sense { as = "lintel", function(_, board) return { board.breach[1], board.breach[2] - 1 } end },
    colony.break_through { breach = "lintel", ticks = 30 },
  },
}

raider("base:ram_troll", {
  label = "troll with a ram", plural = "trolls with rams", toughness = 450,
  about = "Smashes walls, and any plate or trap that it sees. It cannot climb, and overlooks a gate in the floor.",
  glyph = "T═", ascii = "T=", color = "#a0c080",
  move = { speed = 3, height = 2, climb = false }, weapon = { damage = 30, ticks = 20, knock = 5 },
  on_hurt = function(self) self.memory.leading = false end,
}, { "base:ram_trap", "base:ram_wall", "fight", "hunt", "march", "smash", "hurl", "force_gate", "storm_gate" })
