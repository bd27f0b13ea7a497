-- Foes and animals. Each sets the player a different problem.

-- Declares a creature that fights the colony, with the usual actions and any others given.
local function foe(name, spec, ...)
  spec.body = spec.body or { material = "flesh" }
  spec.fights = spec.fights or { "colony" }
  spec.actions = { "fight", "stand_ground", "flee", "hunt", "march", "retreat", "idle", ... }
  colony.creature(name)(spec)
end

-- Returns dx and dy from tile a to tile b.
local function offset(a, b)
  return b[1] - a[1], b[2] - a[2]
end

-- The goblin faction.

foe("goblin", {
  faction = "goblins", toughness = 45, about = "Climbs, steals bars of metal, cuts ropes, and batters doors.",
  move = { speed = 4.5, fall = 5 },
  weapon = { damage = 8, ticks = 10 },
}, "steal", "batter", "storm", "cut_rope")

foe("archer", {
  label = "goblin archer", faction = "goblins", toughness = 35, about = "Shoots in arcs. A low roof spoils its aim.",
  weapon = { damage = 12, ticks = 25, reach = 10, missile = "arrow" },
})

foe("sapper", {
  label = "goblin sapper", faction = "goblins", toughness = 40, about = "Cuts ropes. Breaks gates, digs and builds ladders where there is no way in.",
  move = { speed = 3.5 },
  weapon = { damage = 6, ticks = 12 },
}, "sap", "burrow", "cut_rope", "force_gate", "storm_gate")

foe("shaman", {
  faction = "goblins", toughness = 40, about = "Its bolt follows its prey. Break the line of sight.",
  move = { speed = 3, rise = 1, gap = 1 },
  weapon = { damage = 16, ticks = 40, reach = 12, missile = "bolt" },
})

colony.action "regrow" {
  rank = "leisure", shown = "idle", doing = "licking its wounds", weight = 10,
  considerations = { function(self) return self:health() < 100 end },
  tree = colony.sequence { colony.wait { ticks = 10 }, function(self) self:heal(2) end },
}

foe("troll", {
  faction = "goblins", toughness = 420, about = "Throws its foes and smashes doors and gates, but cannot enter a tunnel one tile high. Heals if left alone.",
  move = { speed = 3, height = 2, climb = false },
  weapon = { damage = 26, ticks = 18, knock = 5 },
}, "smash", "storm", "regrow", "hurl", "force_gate", "storm_gate")

-- Beasts.

colony.action "howl" {
  rank = "survival", doing = "howling", weight = 4, committed = true, cooldown = 600,
  considerations = { { input = "sees_foe" }, function(self) return self:health() > 50 end },
  tree = colony.sequence {
    function(self)
      if self:rally(40) > 0 then colony.log("A wolf howls, and the pack answers.") end
    end,
    colony.wait { ticks = 8 },
  },
}

foe("wolf", {
  plural = "wolves", faction = "wolves", toughness = 35, fights = { "colony", "deer" },
  about = "Fast, and calls its pack. It cannot climb or open doors.",
  move = { speed = 6, gap = 3, climb = false },
  weapon = { damage = 6, ticks = 8 },
}, "howl")

foe("bat", {
  faction = "bats", toughness = 8, incident = "base:pests", about = "Flies wherever there is air. Weak, but no wall of ladders keeps it off.",
  move = { speed = 6, fly = true },
  weapon = { damage = 2, ticks = 12 },
})

-- A spider hangs under the ceiling, and takes no notice of prey until it is below.

colony.action "perch" {
  rank = "leisure", shown = "idle", doing = "waiting on the ceiling",
  sensor = colony.sense {
    as = "ceiling",
    function(self)
      local x, y = unpack(self:tile())
      for up = 0, 20 do
        if colony.solid(x, y - up - 1) then return { x, y - up } end
      end
    end,
  },
  tree = colony.sequence { colony.move_to { to = "ceiling" }, colony.wait { ticks = 100 } },
}

colony.action "pounce" {
  rank = "survival", shown = "attack", doing = "dropping on its prey", weight = 4, committed = true,
  considerations = {
    { input = "sees_foe" },
    function(self)
      local dx, dy = offset(self:tile(), self:foe():tile())
      return math.abs(dx) <= 1 and dy > 1
    end,
  },
  tree = colony.sequence {
    function(self)
      local prey = self:foe()
      if not prey then return false end
      local _, dy = offset(self:tile(), prey:tile())
      self:push(0, math.sqrt(40 * math.max(dy, 1)) + 1)
    end,
    colony.wait { ticks = 6 },
  },
}

colony.action "bite" {
  rank = "survival", shown = "attack", doing = "biting", backoff = 1,
  sensor = colony.foe { as = "foe", priority = "high" },
  considerations = { { input = "foe_distance", max = 3, curve = "below" } },
  tree = colony.subtree("engage", { foe = "foe" }),
}

colony.creature "spider" {
  faction = "spiders", fights = { "colony" }, toughness = 30, body = { material = "flesh" },
  about = "Waits on a ceiling, and drops on whoever passes under it.",
  move = { speed = 3, fly = true },
  weapon = { damage = 14, ticks = 12 },
  actions = { "perch", "pounce", "bite" },
}

-- A boar ignores dwarves until one comes close, and then it charges.
colony.action "charge" {
  rank = "survival", shown = "attack", doing = "charging", weight = 4, committed = true, cooldown = 40,
  considerations = {
    { input = "foe_distance", max = 5, curve = "below" },
    function(self)
      local dx, dy = offset(self:tile(), self:foe():tile())
      return dy == 0 and math.abs(dx) > 1
    end,
  },
  tree = colony.sequence {
    function(self)
      local prey = self:foe()
      if not prey then return false end
      local dx = offset(self:tile(), prey:tile())
      self:push((dx > 0 and 1 or -1) * math.sqrt(55 * math.abs(dx)), 0)
    end,
    colony.wait { ticks = 4 },
  },
}

colony.creature "boar" {
  faction = "boars", fights = { "colony" }, toughness = 70, body = { material = "flesh" },
  about = "Harmless at a distance. It charges whoever comes close, and knocks them flying.",
  move = { speed = 3, rise = 1, gap = 1, climb = false },
  weapon = { damage = 10, ticks = 20, knock = 4 },
  actions = { "charge", "stand_ground", "idle" },
}

colony.creature "deer" {
  plural = "deer", faction = "deer", toughness = 25, body = { material = "flesh" },
  about = "Harmless. Wolves chase it.",
  move = { speed = 7, gap = 3, climb = false },
  actions = { "flee", "idle" },
}

-- The fire creatures of the lowest layer.

foe("imp", {
  label = "fire imp", faction = "fire", toughness = 40, about = "Flies, and throws embers that follow their prey.",
  move = { speed = 4, fly = true }, immune = { "lava" },
  weapon = { damage = 12, ticks = 35, reach = 8, missile = "ember" },
})

foe("cinder_giant", {
  faction = "fire", toughness = 600, armour = 30, about = "Slow and armoured. It melts its way through rock.",
  move = { speed = 2, height = 1, rise = 1, gap = 1 }, body = { material = "rock" }, immune = { "lava" },
  weapon = { damage = 40, ticks = 25, knock = 4 },
}, "sap", "burrow", "smash", "hurl")
