-- Boons for the wounded and the dead.

local kit = require "expedition.boons.kit"
local shorthand = require "shorthand"

local function nearest_hearth(creature)
  local nearest
  for _, hearth in ipairs(colony.all("hearth")) do
    if not nearest or creature:distance(hearth) < creature:distance(nearest) then nearest = hearth end
  end
  return nearest and nearest:tile() or colony.home()
end

colony.boon "hearth_call" {
  about = "Once each, whoever is struck down wakes at the nearest hearth, for five drinks, and works and strikes a third less well for life.",
}

colony.trait "base:hearth_called" {
  about = "was called back once, and works and strikes a third less well",
  blows = -33, work = shorthand.every_labour(0.67),
}

colony.handler "base:hearth_calls" {
  boon = "hearth_call", on = "hurt", kind = "settler",
  run = function(self)
    if not self.alive or self.faction ~= "colony" or self:health() >= 15 then return end
    if self:is("base:hearth_called") or not colony.take("drink", 5) then return end
    self:gain("base:hearth_called")
    self:drop()
    self:teleport(nearest_hearth(self))
    self:heal(40)
    colony.log("Hearth call: " .. self.title .. " is snatched home, the weaker for it, and will not be again.", "good")
  end,
}

colony.boon "stone_ancestors" {
  about = "Each of your people who is killed rises as a guardian of stone. It fights and obeys, but does no work.",
}

-- It is recruited as it rises, since only a recruit goes to a fight with no weapon in its hand.
colony.creature "base:ancestor" {
  label = "stone ancestor", about = "One of the colony's dead. It fights, takes orders and needs nothing. It does no work.",
  glyph = "Å", ascii = "A", color = "#c8c8d8", light = 2,
  faction = "dead", toughness = 220, armour = 30, immune = { "water" }, body = { material = "rock", sinks = true },
  move = { speed = 3.5 }, weapon = { damage = 18, ticks = 12, knock = 4 },
  actions = kit.guard_actions,
}

colony.handler "base:ancestor_rises" {
  boon = "stone_ancestors", on = "death", kind = "settler",
  run = function(self, event)
    if not event.means or self.faction ~= "colony" then return end
    local stays = event.means == "weapon" and not colony.fluid_at(event.tile)
    local ancestor = colony.spawn("base:ancestor", stays and event.tile or colony.home())
    if not ancestor then return end
    kit.recruit(ancestor)
    colony.log("Stone ancestors: " .. self.title .. " rises again, in stone.", "good")
  end,
}
