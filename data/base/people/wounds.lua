-- Lasting wounds, and the limbs that workshops make. It returns the list of wounds.

local kit = require "people.ties_kit"
local shorthand = require "shorthand"

colony.trait "base:one_legged" {
  word = "one-legged", about = "has lost a leg: is slow, and without a peg leg can barely jump", mood = -3,
  move = { pace = -0.35, rise = -1, gap = -1, sprint = -12 },
}
colony.trait "base:one_handed" {
  word = "one-handed", about = "has lost a hand: without a hook, works and strikes feebly, and cannot haul up a high ledge", mood = -3,
  move = { rise = -1 }, work = shorthand.every_labour(0.7), blows = -20,
}
colony.trait "base:one_eyed" { word = "one-eyed", about = "has lost an eye, and dares no running jump", move = { sprint = -12, pace = -0.05 } }
colony.trait "base:bad_knee" { word = "stiff-kneed", about = "has a ruined knee, and dares no long drop", move = { fall = -1, pace = -0.1 } }

colony.item "peg_leg" {
  label = "peg leg", tags = { "gear" }, stack = 10, body = { material = "timber" }, glyph = "⌡", ascii = "|.", color = "#d0a060",
  about = "For one who has lost a leg. It gives back jumps and most speed, takes a drop two tiles deeper, and kicks. No boot fits it.",
  gear = { slot = "feet", worth = 20, only_for = "base:one_legged", mood = 3, knock = 1, move = { pace = 0.35, rise = 1, gap = 1, fall = 2 } },
}
colony.item "hook_hand" {
  label = "hook hand", tags = { "gear" }, stack = 10, body = { material = "metal" }, glyph = "ʔ", ascii = "?-", color = "#b0b8c0",
  about = "For one who has lost a hand. It gives back all but fine crafts, and grapples a ledge up to 5 tiles off.",
  gear = {
    slot = "hand", worth = 20, only_for = "base:one_handed", mood = 3, blows = 25,
    move = { rise = 1, grapple = 5 }, work = { dig = 1.4, build = 1.4, harvest = 1.4 },
  },
}

colony.recipe "peg_leg" { workshop = "carpenter", makes = { ["peg_leg"] = 1 }, takes = { wood = 2 }, work = 80 }
colony.recipe "hook_hand" { workshop = "forge", makes = { ["hook_hand"] = 1 }, takes = { copper_bar = 1, wood = 1 }, work = 100 }

local wounds = {
  { trait = "base:one_legged", lost = "a leg", limb = "peg_leg", hint = "Order a peg leg from a carpenter." },
  { trait = "base:one_handed", lost = "a hand", limb = "hook_hand", hint = "Order a hook hand from a forge." },
  { trait = "base:one_eyed", lost = "an eye" },
  { trait = "base:bad_knee", lost = "the use of a knee" },
}

-- Nobody has two, which together might leave it unable to climb a step.
local function is_whole(self)
  for _, wound in ipairs(wounds) do
    if self:is(wound.trait) then return false end
  end
  return true
end

colony.handler "base:maim" {
  on = "down",
  run = function(self, event)
    if not kit.has_a_life(self) or not is_whole(self) or not kit.chance(35) then return end
    self.memory.maimed_by = event.by and event.by.title
    self:after(100, "base:wound_shows")
  end,
}

-- It is told only of one who has lived.
colony.handler "base:wound_shows" {
  on = "timer",
  run = function(self)
    if not is_whole(self) then return end
    local wound = colony.pick(wounds)
    local loss = wound.lost .. (self.memory.maimed_by and " to " .. self.memory.maimed_by or "") .. "."
    self.memory.maimed_by = nil
    self:gain(wound.trait)
    self:remember("Lost " .. loss, 2)
    kit.announce(self.title .. " has lost " .. loss, "bad", self, self.title .. " lost " .. loss)
    if wound.hint then
      colony.alert(wound.trait, { text = self.title .. " has lost " .. wound.lost .. ".", hint = wound.hint, ticks = 1200, at = self })
    end
  end,
}

return wounds
