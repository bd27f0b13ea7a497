-- The ladder of ranks. Each adds one rule to those before it.

local common = require "expedition.common"
local pulse = require "expedition.pulse"
local shorthand, time = require "shorthand", require "time"

local minute, day, nightfall = time.minute, time.day, time.nightfall

storage.ranks = { precious_ore = 0, felled = 0, kills = 0, noise = 0 }

local function rank(id, about)
  colony.rank(id) { about = about, sagas = common.sagas }
end

-- Adds one to a count, and returns whether that has made it a multiple of `period`.
local function every(period, count)
  storage.ranks[count] = storage.ranks[count] + 1
  return storage.ranks[count] % period == 0
end

local function threat() pulse.note("threat") end

rank("hungry_wolves", "Wolves hunt the surface every other night.")

common.event "base:hungry_wolves" {
  rank = "hungry_wolves", first = day + nightfall, every = 2 * day, warning = minute, stays = 800,
  strength = 0, per_visit = 6, most = 4, leaders = { wolf = 1 }, foes = { { kind = "wolf", cost = 12 } },
  warns = "Wolves howl in the {side}. They cannot climb, or open doors.", alert = "Wolves from the {side}",
  arrives = "Wolves are on the prowl, from the {side}.", run = threat,
}

rank("creeping_mould", "Each dawn, half of the food beyond four for each settler spoils.")

common.event "base:mould" {
  rank = "creeping_mould", first = day, every = day,
  run = function()
    local spoilt = math.floor((colony.stock("food") - 4 * colony.count("settler")) / 2)
    if spoilt > 0 and colony.take("food", spoilt) then
      colony.log("Mould has spoilt " .. spoilt .. " of the food. Keep less in store, and more in the fields.", "bad")
    end
  end,
}

rank("slow_mending", "Whoever falls to half health is weak for two days, at work and in a fight.")

colony.trait "base:mending" {
  about = "is still mending, and so works and strikes a third less well", lasts = 2 * day,
  work = shorthand.every_labour(0.67), blows = -33,
}

common.handler "base:slow_mending" {
  rank = "slow_mending", on = "hurt", kind = "settler",
  run = function(self)
    if not self.alive or self:health() > 50 then return end
    if not self:is("base:mending") then colony.log(self.title .. " will be two days in mending.", "bad") end
    self:gain("base:mending")
  end,
}

rank("gold_fever", "Every third bar of gold or mithril that is smelted brings the next raid closer.")

common.handler "base:gold_fever" {
  rank = "gold_fever", on = "craft",
  run = function(_, event)
    if (event.recipe == "gold_bar" or event.recipe == "mithril_bar") and every(3, "precious_ore") then
      pulse.provoke(2)
      colony.log("Word of the colony's riches spreads. The next raid will come sooner.", "bad")
    end
  end,
}

rank("tree_blight", "Every third tree or coppice that is felled never grows back.")

common.handler "base:tree_blight" {
  rank = "tree_blight", on = "work",
  run = function(_, event)
    local stump = colony.tile_at(event.tile)
    if event.labour == "harvest" and (stump == "sapling" or stump == "coppice") and every(3, "felled") then
      colony.set_tile(event.tile, "air")
      colony.log("Blight has killed a tree. Cave fungus gives wood too.", "bad")
    end
  end,
}

rank("guarded_crossings", "Crossing a barrier brings a war party out of the layer beyond.")

for stage, leaders in ipairs { { goblin = 2, archer = 1 }, { goblin = 3, shaman = 1, archer = 1 }, { imp = 4 } } do
  common.event("base:crossing_guard_" .. stage) {
    rank = "guarded_crossings", from = "depths", when = function() return common.stage() >= stage end,
    warning = 1.5 * minute, stays = 4 * minute, tracks = minute, leaders = leaders,
    warns = "The crossing has been seen. Post guards at it, or shut it with a door.", alert = "A war party at the crossing",
    arrives = "A war party has come to take back the crossing.", run = threat,
  }
end

rank("brittle_arms", "Every fifth kill with a weapon breaks that weapon.")

local function weapon_of(settler)
  for _, gear in ipairs(settler:held("gear")) do
    if colony.declared("item", gear.kind).weapon then return gear end
  end
end

common.handler "base:brittle_arms" {
  rank = "brittle_arms", on = "death", kind = "creature",
  run = function(_, event)
    local killer = event.means == "weapon" and event.by
    local weapon = killer and killer.alive and killer:is("settler") and weapon_of(killer)
    if weapon and every(5, "kills") then
      colony.log(killer.title .. "'s " .. colony.noun(weapon.kind) .. " has broken. Keep spare weapons.", "bad")
      weapon:take(1, "has broken")
    end
  end,
}

rank("light_sleepers", "Every sixtieth tile that is dug below the first barrier wakes spiders there.")

common.event "base:woken_spiders" {
  only_fired = true, warning = minute / 2, stays = 2 * minute, leaders = { spider = 2 },
  warns = "The picks have woken something in the rock. Call the miners back, or guard them.", alert = "Spiders at the diggings",
  arrives = "Spiders crawl out of the diggings.", run = threat,
}

common.handler "base:light_sleepers" {
  rank = "light_sleepers", on = "work",
  run = function(_, event)
    local first = event.labour == "dig" and colony.barriers()[1]
    if first and event.tile[2] > first.bottom and every(60, "noise") then colony.fire("base:woken_spiders", nil, event.tile) end
  end,
}

rank("restless_dead", "A settler who is killed rises as a wraith, a minute later.")

common.event "base:risen_dead" {
  only_fired = true, warning = minute, stays = 4 * minute, leaders = { wraith = 1 },
  warns = "The dead do not rest here. Keep away from the place, or wait there armed.", alert = "A wraith rises",
  arrives = "A wraith rises where one of the colony fell.", run = threat,
}

common.handler "base:restless_dead" {
  rank = "restless_dead", on = "death", kind = "settler",
  run = function(_, event)
    if event.means then colony.fire("base:risen_dead", nil, event.tile) end
  end,
}

rank("waking_king", "From day 17 the Cinder King sends ever more imps, until the Forge is lit.")

common.event "base:waking_king" {
  rank = "waking_king", from = "depths", first = 16 * day, every = 7 * minute, warning = 1.5 * minute, stays = 3 * minute,
  strength = 15, per_visit = 15, most = 10, leaders = { imp = 1 }, foes = { { kind = "imp", cost = 15 } },
  warns = "The Cinder King stirs, and each time he will send more. Make haste to the Forge.", alert = "The King's imps",
  arrives = "The Cinder King's imps burst into the deepest workings.", run = threat,
}
