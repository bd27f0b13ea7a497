-- Boons that make a weapon of drops and walls.

local kit, pulse = require "expedition.boons.kit", require "expedition.pulse"

colony.boon "leaden_foes" {
  about = "A foe is hurt by every drop of three tiles or more, even one that it chooses. Make the way in a stair of such steps.",
}

colony.handler "base:lands_like_lead" {
  boon = "leaden_foes", on = "land", kind = "creature",
  run = function(self, event)
    if event.height < 2.8 or not self.hostile then return end
    self:hurt(math.min(6 * event.height, 120), "fell like lead", nil, "gravity")
    if colony.seen(event.tile) then kit.tell("Leaden foes: a foe lands hard.") end
  end,
}

colony.boon "anvil_walls" {
  about = "A foe that is thrown against a wall is badly hurt. Fight with mauls, where the foe has rock at its back.",
}

local thrown = 6.5 -- tiles a second, which is faster than any foe runs

colony.handler "base:meets_the_anvil" {
  boon = "anvil_walls", on = "contact", kind = "creature",
  run = function(self, event)
    if event.other or not event.normal or event.normal[1] == 0 or not self.hostile then return end
    if event.force / self:mass() / 10 < thrown then return end
    self:hurt(25, "was dashed against a wall", nil, "gravity")
    if colony.seen(self) then kit.tell("Anvil walls: the rock rings as a foe hits it.") end
  end,
}

colony.boon "wergild" {
  about = "A foe that is killed by a fall, by falling rock or by water leaves a bar of metal. Raids come a little more often.",
  when = kit.before_finale,
  run = function() pulse.quicken(1.15) end,
}

colony.handler "base:pays_wergild" {
  boon = "wergild", on = "death", kind = "creature",
  run = function(self, event)
    if not self.hostile or event.means ~= "gravity" and event.means ~= "fluid" or not colony.seen(event.tile) then return end
    colony.spawn(kit.bar(), event.tile)
    kit.tell("Wergild: a bar of metal lies where the foe died.")
  end,
}

colony.boon "second_thoughts" {
  about = "A goblin or an archer that lives through a fall of five tiles joins you, and guards home. You can have four at once.",
  when = kit.before_finale,
}

local most_turncoats = 4

local function turncoats()
  local count = 0
  for _, kind in ipairs { "goblin", "archer" } do
    for _, creature in ipairs(colony.all(kind)) do
      if creature.memory.turncoat then count = count + 1 end
    end
  end
  return count
end

colony.handler "base:thinks_again" {
  boon = "second_thoughts", on = "land", kind = "creature",
  run = function(self, event)
    if event.height < 4.8 or not self.alive or not self.hostile or not colony.seen(event.tile) then return end
    if self.kind ~= "goblin" and self.kind ~= "archer" or turncoats() >= most_turncoats then return end
    self.memory.turncoat = true
    kit.recruit(self)
    for _, action in ipairs(colony.declared("creature", self.kind).actions) do self:revoke(action) end
    for _, action in ipairs(kit.guard_actions) do self:grant(action) end
    self:heal(100)
    self:teleport(colony.home()) -- for it may be in a pit
    colony.log("Second thoughts: " .. self.title .. " picks itself up, and comes over to the colony.", "good")
  end,
}
