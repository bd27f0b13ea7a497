-- Feats, and the epithets and traits that they bring.

local common = require "expedition.common"
local kit = require "people.ties_kit"
local shorthand = require "shorthand"
local calm, time = require "calm", require "time"
local when, unless = shorthand.when, shorthand.unless
require "people.deeds_fighting"

storage.deeds = {
  epithets = {}, -- those that have been given, as a set
  bearers = {}, -- the living who have one
  firsts = {}, -- the labours that someone has mastered, and the barriers that someone has passed, as a set
}

local most_bearers = 12

-- No epithet is given twice. A small feat earns one only while few have any.
local function entitle(hero, epithets, cause, is_great)
  if hero:epithet() ~= "" then return end
  local bearers, free = {}, {}
  for _, bearer in ipairs(storage.deeds.bearers) do
    if bearer.alive then bearers[#bearers + 1] = bearer end
  end
  for _, epithet in ipairs(epithets) do
    if not storage.deeds.epithets[epithet] then free[#free + 1] = epithet end
  end
  local room = colony.count("settler") / (is_great and 2 or 4)
  if #free == 0 or #bearers >= math.min(room, most_bearers) then return end
  local epithet = colony.pick(free)
  bearers[#bearers + 1] = hero
  storage.deeds.bearers = bearers
  storage.deeds.epithets[epithet] = true
  hero:set_epithet(epithet)
  kit.announce(hero.title .. " is now called " .. hero.title .. " " .. epithet .. ", for " .. cause .. ".", "good", hero,
    hero.title .. " earned the name of " .. hero.title .. " " .. epithet .. ", for " .. cause .. ".")
end

local function is_first(feat)
  local first = not storage.deeds.firsts[feat]
  storage.deeds.firsts[feat] = true
  return first
end

-- Slaying something big.

colony.trait "base:slayer" { word = "dreaded", about = "has slain a monster, and has a war cry that puts heart into others", actions = { "base:war_cry" } }
colony.trait "base:war_roused" { about = "is roused by a war cry, and strikes harder", blows = 10, lasts = 100 }

colony.action "base:war_cry" {
  rank = "survival", shown = "attack", doing = "raising a war cry", weight = 12, committed = true, cooldown = 600,
  considerations = { when("sees_foe", "no foe is in sight"), when("bold", "unarmed or hurt"), unless("foe_at_hand", "is in the thick of it"), shorthand.not_recalled },
  tree = colony.sequence {
    colony.wait { ticks = 4 },
    function(self)
      local near = self:nearby(8, "settler")
      for i = 1, math.min(#near, 8) do
        near[i]:gain("base:war_roused")
        near[i]:end_thought("base:terrified")
      end
    end,
  },
}

local function slay(hero, monster)
  local noun = colony.noun(monster.kind)
  local name = noun:match("(%S+) with ") or noun:match("%S+$") -- "troll with a ram", "great worm"
  name = name:sub(1, 1):upper() .. name:sub(2)
  local is_great = kit.toughness(monster) >= 1000
  if is_great or not hero:is("base:slayer") then hero:remember("Slew " .. monster.title .. ".", is_great and 2 or 1) end
  hero:gain("base:slayer")
  entitle(hero, { "the " .. name .. "slayer" }, "slaying " .. monster.title, true)
end

-- A last stand: three kills in a minute, and the last of them alone or badly hurt.

colony.trait "base:unyielding" { word = "unyielding", about = "has made a last stand, and fights on when others would run", actions = { "base:hold_ground" } }

colony.action "base:hold_ground" {
  rank = "survival", shown = "attack", doing = "refusing to give ground", weight = 8, backoff = 1,
  sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" },
  considerations = {
    when("under_attack", "is not under attack"), unless("bold", "fit to fight"), when("foe_at_hand", "no foe is in reach"),
    shorthand.not_recalled, shorthand.not_moving,
  },
  tree = colony.strike { foe = "foe" },
}

local function count_kill(hero)
  local memory, now = hero.memory, colony.tick()
  if not memory.streak or now > memory.streak.began + time.minute then memory.streak = { began = now, kills = 0 } end
  memory.streak.kills = memory.streak.kills + 1
  if memory.streak.kills < 3 or hero:is("base:unyielding") then return end
  local health = hero:health()
  local is_alone = health < 75 and #hero:nearby(8, "settler") == 0
  if not is_alone and health >= 45 then return end
  hero:gain("base:unyielding")
  hero:remember(is_alone and "Stood alone against many, and held." or "Fought on, bleeding, until three foes lay dead.", 2)
  entitle(hero, { "the Unyielding", "the Wall", "the Stubborn" }, "a last stand", true)
end

colony.handler "base:kill" {
  on = "death", kind = "creature",
  run = function(self, event)
    local hero = event.by
    if not hero or self.faction == "colony" or not kit.has_a_life(hero) then return end
    if hero.memory.dreads == self.kind and hero:thinks("base:terrified") > 0 then
      hero:end_thought("base:terrified")
      hero:remember("Faced an old terror, and killed " .. self.title .. ".", 2)
      entitle(hero, { "the Undaunted", "the Bold" }, "facing down a terror")
    end
    local toughness = kit.toughness(self)
    if toughness >= 300 then slay(hero, self) end
    if toughness >= 25 then count_kill(hero) end
  end,
}

-- Dread of whatever has downed it. A post or an order to attack is stronger.

colony.thought "base:terrified" { text = "is terrified of {who}", mood = -4, lasts = 12000, actions = { "base:bolt" } }

colony.action "base:bolt" {
  rank = "survival", shown = "flee", doing = "running from an old terror", weight = 5, backoff = 20,
  sensors = {
    colony.refuge { as = "refuge", every = 5, unless = "there is nowhere to run" },
    colony.ordered_foe { as = "target", optional = true },
  },
  considerations = {
    when("sees_foe", "no foe is in sight"), unless("on_guard", "has a post to hold"), shorthand.not_moving,
    { input = "value", of = "target", curve = "falling", unless = "has been ordered to attack" },
    { input = function(self) return self:foe() ~= nil and self:foe().kind == self.memory.dreads end, unless = "does not dread this foe" },
  },
  tree = shorthand.until_moved(colony.sequence { colony.shun { ticks = 200 }, colony.move_to { to = "refuge" } }),
}

colony.handler "base:dread" {
  on = "down",
  run = function(self, event)
    local foe = event.by
    if not (foe and foe.hostile and kit.has_a_life(self)) or self:is("base:unyielding") or not kit.chance(30) then return end
    local foes = "the " .. colony.noun(foe.kind) .. " and its like"
    self.memory.dreads = foe.kind
    self:feel("base:terrified", foes)
    self:remember("Came to dread " .. foes .. ".", 1)
    colony.log(self.title .. " now dreads " .. foes .. ", and will run from them unless ordered to stand.", "bad")
  end,
}

-- Many rescues.

colony.trait "base:healer" { word = "kindly", about = "has saved many, is quick on their feet, and binds the wounds of those they carry", move = { pace = 0.1 } }
colony.thought "base:nursing" { text = "has saved many, and will not leave {who} untended", lasts = 150, actions = { "base:bind_wounds" } }

colony.action "base:bind_wounds" {
  rank = "need", shown = "rescue", doing = "binding wounds", weight = 9, committed = true, cooldown = 150,
  sensor = colony.thought_subject { thought = "base:nursing", as = "patient", every = 2 },
  tree = colony.sequence {
    colony.subtree("approach", { whom = "patient" }),
    colony.wait { ticks = 50 },
    function(_, board)
      if board.patient then board.patient:heal(15) end
    end,
  },
}

colony.handler "base:count_rescue" {
  on = "rescue",
  run = function(self, event)
    local hero = event.by
    if not kit.has_a_life(hero) then return end
    hero.memory.rescues = (hero.memory.rescues or 0) + 1
    if hero.memory.rescues == 1 then hero:remember("Carried " .. self.title .. " to safety.", 1) end
    if hero.memory.rescues == 3 then
      hero:gain("base:healer")
      hero:remember("Carried three of the fallen to safety.", 2)
      entitle(hero, { "the Merciful", "the Steadfast", "the Kind" }, "saving three lives", true)
    end
    if hero:is("base:healer") then hero:feel("base:nursing", self) end
  end,
}

-- A great fall. Of the harms that nobody deals, only a fall both takes so much and lames.

colony.trait "base:fall_hardened" { about = "has lived through a great fall, and dares drops two tiles deeper", move = { fall = 2 } }

colony.handler "base:great_fall" {
  on = "hurt", kind = "settler",
  run = function(self, event)
    if event.percent < 55 or event.by or not kit.has_a_life(self) or not self:is("lame") or self:is("base:fall_hardened") then return end
    self:gain("base:fall_hardened")
    self:remember("Fell a great way, and lived.", 2)
    entitle(self, { "the Unbroken", "the Plummet", "the Lucky" }, "living through a great fall")
  end,
}

-- Mastery. Only the first at each craft is named for it.

local crafts = {
  dig = { name = "digging", epithets = { "the Mole", "the Delver", "Stonebiter" } },
  build = { name = "building", epithets = { "the Builder", "Truewall", "the Plumb" } },
  craft = { name = "the workshop", epithets = { "the Deft", "Goldenhand", "the Maker" } },
  harvest = { name = "the harvest", epithets = { "the Reaper", "Greenhand" } },
  fight = { name = "arms", epithets = { "the Grim", "the Red", "Ironarm" } },
}

colony.trait "base:past_master" { word = "learned", about = "is the first master of a craft, and teaches it to whoever is idle", actions = { "base:teach" } }

colony.action "base:teach" {
  rank = "need", shown = "chat", doing = "giving a lesson", tags = { "sociable" }, weight = 0.3, committed = true, cooldown = 3000, backoff = 600,
  sensor = colony.companion { as = "pupil", within = 20, every = 100, unless = "nobody idle is near" },
  considerations = calm.for_half_a_minute(),
  tree = colony.sequence {
    colony.subtree("approach", { whom = "pupil" }),
    colony.talk { with = "pupil", need = "company", relief = 40 },
    function(self, board) board.pupil:train(self.memory.mastered or kit.greatest_lead(self, board.pupil), 20) end,
    colony.wait { ticks = 40 },
  },
}

colony.handler "base:mastery" {
  on = "skill",
  run = function(self, event)
    local craft = crafts[event.labour]
    if event.level < 10 or not craft or not kit.has_a_life(self) or not is_first(event.labour) then return end
    self.memory.mastered = event.labour
    self:gain("base:past_master")
    self:remember("Became the colony's first master of " .. craft.name .. ".", 2)
    entitle(self, craft.epithets, "mastery of " .. craft.name)
  end,
}

-- First through a barrier.

colony.trait "base:pathfinder" { word = "intrepid", about = "was first through a barrier, walks faster, and jumps a tile farther", move = { gap = 1, pace = 0.05 } }

local function deepest_below(row)
  local deepest
  for _, settler in ipairs(colony.all("settler")) do
    local depth = settler:tile()[2]
    if depth > row then deepest, row = settler, depth end
  end
  return deepest
end

common.handler "base:first_through" {
  on = "tick", every = 50,
  run = function()
    for _, barrier in ipairs(colony.barriers()) do
      local is_open = barrier.crossed and not storage.deeds.firsts[barrier.kind]
      local hero = is_open and not kit.is_crowded() and deepest_below(barrier.bottom)
      if hero and is_first(barrier.kind) then
        hero:gain("base:pathfinder")
        hero:remember("Was the first through " .. barrier.label .. ".", 2)
        if kit.chance(25) then entitle(hero, { "the Pathfinder", "Farstrider", "the Foremost" }, "being first through " .. barrier.label) end
      end
    end
  end,
}

return { entitle = entitle }
