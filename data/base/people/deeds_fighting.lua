-- Blows train the skill of fighting, and at two of its levels a fighter learns a new stroke.

local kit = require "people.ties_kit"
local shorthand = require "shorthand"
local when = shorthand.when

colony.trait "base:blooded" { word = "blooded", about = "has fought enough to know how to throw a foe back", actions = { "base:shove" } }
colony.trait "base:veteran" { word = "battle-worn", about = "is a veteran, who strikes harder and sweeps at all foes in reach", blows = 5, actions = { "base:sweeping_blow" } }

local at_close_quarters = {
  when("sees_foe", "no foe is in sight"), { input = "foe_distance", max = 2, curve = "below", unless = "no foe is at arm's length" },
  when("foe_at_hand", "no foe is in reach"), when("bold", "unarmed or hurt"), shorthand.not_recalled,
}

colony.action "base:shove" {
  rank = "survival", shown = "attack", doing = "throwing a foe back", weight = 16, committed = true, cooldown = 300,
  sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" },
  considerations = at_close_quarters,
  tree = colony.sequence {
    colony.wait { ticks = 3 },
    function(self, board)
      if not board.foe or self:distance(board.foe) > 1 then return false end
      self:strike(board.foe, { damage = 5, knock = 5 })
    end,
  },
}

local function foes_in_reach(self)
  local foes, near = {}, self:nearby(1, "creature")
  for i = 1, math.min(#near, 16) do
    if near[i].hostile and #foes < 4 and self:sees(near[i]) then foes[#foes + 1] = near[i] end
  end
  return foes
end

colony.action "base:sweeping_blow" {
  rank = "survival", shown = "attack", doing = "sweeping at all foes in reach", weight = 16, committed = true, cooldown = 100,
  sensor = colony.sense { as = "surrounded", every = 5, unless = "no two foes are in reach", function(self) return #foes_in_reach(self) >= 2 end },
  considerations = at_close_quarters,
  tree = colony.sequence {
    colony.wait { ticks = 6 },
    function(self)
      for _, foe in ipairs(foes_in_reach(self)) do
        self:strike(foe, { damage = 12, knock = 1 })
      end
    end,
  },
}

local strokes = {
  { level = 3, trait = "base:blooded", news = " has learnt to throw a foe back." },
  { level = 6, trait = "base:veteran", news = " is a veteran, and has learnt to sweep at several foes." },
}

colony.handler "base:learn_strokes" {
  on = "skill",
  run = function(self, event)
    if event.labour ~= "fight" or not kit.has_a_life(self) then return end
    for _, stroke in ipairs(strokes) do
      if event.level >= stroke.level and not self:is(stroke.trait) then
        self:gain(stroke.trait)
        colony.log(self.title .. stroke.news, "good")
      end
    end
  end,
}
