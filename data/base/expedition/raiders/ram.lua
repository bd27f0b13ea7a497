-- A troll's ram breaks traps before it steps on them, and walls that bar its way.

local raider = require "expedition.raiders.band"
local bold = require("shorthand").when("bold", "too hurt")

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
    function(self, board)
      if board.trap then self:wind_up(30, board.trap) end
    end,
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

local function stumble(self, event)
  self.memory.leading = false
  if not self.alive or not event.by or event.by.kind ~= "round_stone" or self.memory.tripped then return end
  self.memory.tripped = true
  colony.log("The troll trips on the stone, and its ram breaks on top of it.", "good")
  self:hurt(300, "was crushed by its own ram", nil, "gravity")
  self:become("troll")
end

raider("base:ram_troll", {
  label = "troll with a ram", plural = "trolls with rams", toughness = 450,
  about = "Smashes walls, and any plate or trap that it sees. It cannot climb or jump a gap, and a rolling stone trips it.",
  glyph = " ÖÖ \n═╪╪═", ascii = " TT \n=##=", color = "#a0c080", back = "#34503e",
  move = { speed = 3, height = 2, gap = 0, climb = false }, weapon = { damage = 30, ticks = 20, knock = 5 },
  on_hurt = stumble,
}, { "base:ram_trap", "base:ram_wall", "fight", "hunt", "march", "smash", "hurl", "force_gate", "storm_gate" })
