-- The finale: the Deep Forge is found, its hall is made ready, and its lighting calls up the Cinder King.

local assaults, common, hall = require "expedition.finale.assaults", require "expedition.common", require "expedition.finale.hall"
local bellows, last_blow = require "expedition.finale.bellows", require "expedition.finale.last_blow"
local time = require "time"

require "expedition.finale.old_road"

storage.finale = { assault = 0 }

local function the_forge()
  return colony.all("lit_forge")[1] or colony.all("deep_forge")[1]
end

local function ask_for_gift(forge)
  colony.ask {
    title = "The Forge burns", at = forge, handler = "base:first_heat", ticks = time.minute - 50, default = 1,
    text = "The Cinder King has felt it. He will come three times, each by another way, and the run ends when he or the Forge falls. "
      .. "Nobody in the hall needs food or sleep, and while he is away the fire mends them. What shall have its first heat?",
    options = {
      { text = "The dwarves", value = "dwarves", hint = "It mends them while he is here too, but slowly." },
      { text = "The machines", value = "machines", hint = "Ballistas, traps and stones pierce twice as deep." },
      { text = "The cisterns", value = "cisterns", hint = "Steam fills them again whenever he withdraws." },
    },
  }
end

local gift_stories = {
  dwarves = "They took the first heat for themselves, to mend their wounds.",
  machines = "They gave the first heat to the machines, and trusted to those.",
  cisterns = "They gave the first heat to the cisterns, and trusted to water.",
}

colony.handler "base:first_heat" {
  on = "answer",
  run = function(_, event)
    storage.finale.gift = event.value
    colony.chronicle(gift_stories[event.value])
  end,
}

local function show_health(king)
  local state = king.kind == "base:bare_king" and "Bare King at " or "King at "
  colony.alert("king_health", { text = state .. king:health() .. "%", at = king })
end

-- Home is far away, and the hall would otherwise be half empty whenever the King came.
local function warm(creature, mending)
  if mending > 0 then creature:heal(mending) end
  if not creature:is("settler") then return end
  for _, need in ipairs { "hunger", "thirst", "sleep" } do creature:relieve(need, 1) end
end

-- Each second, while the Forge burns and the run goes on.
colony.handler "base:forge_glows" {
  on = "timer",
  run = function(forge)
    if colony.story().outcome ~= "playing" then return end
    forge:after(10, "base:forge_glows")
    local gift, fighting = storage.finale.gift, colony.count("base:king") > 0
    if fighting then show_health(colony.all("base:king")[1]) end
    bellows.remind()
    last_blow.judge(colony.all("base:king")[1])
    if gift == "cisterns" and not fighting then hall.fill_cisterns() end
    local mending = not fighting and 1.2 or gift == "dwarves" and 0.4 or 0
    for _, creature in ipairs(forge:nearby(hall.wall + 2, "creature")) do
      if creature.faction == "colony" then warm(creature, mending) end
    end
  end,
}

common.event "base:relighting" {
  from = "forge",
  run = function()
    colony.chapter("The Cinder King")
    local forge = the_forge()
    local x, y = unpack(forge:tile())
    storage.finale.middle = { x + 1, y }
    storage.finale.side = colony.pick { -1, 1 }
    if not assaults.announce() then return colony.win("The Deep Forge will not go out again.") end
    bellows.raise()
    ask_for_gift(forge)
    forge:after(10, "base:forge_glows")
  end,
}

-- Goals.

local function is_lit() return colony.deed_count("forge_lit") > 0 end

-- Counts the buildings of a kind in the hall, or those of them that pass a test.
local function in_hall(kind, passes)
  local forge, count = the_forge(), 0
  for _, building in ipairs(forge and forge:nearby(hall.wall + 1, kind) or {}) do
    if not passes or passes(building) then count = count + 1 end
  end
  return count
end

common.goal "base:wire_cisterns" {
  text = "Wire a cistern", hint = "Water bares the Cinder King. Build a plate under a gate in the roof, and press {wire} on it.",
  priority = 3, after = "forge_found", hostile = true,
  announces = "To light the Forge will wake the Cinder King. Spears alone will not stop him: prepare the hall.",
  when = function() return is_lit() or in_hall("gate", function(gate) return gate:wired() end) > 0 end,
}

common.goal "base:arm_hall" {
  text = "Arm the Forge's hall", hint = "Build two ballistas and six falling-rock traps, on both sides. He ends up pacing by the Forge.",
  priority = 3, follows = "base:wire_cisterns", hostile = true,
  when = function() return is_lit() or in_hall("ballista") >= 2 and in_hall("rock_trap") >= 6 end,
}

common.goal "base:light_forge" {
  text = "Relight the Forge", hint = "Slay both guardians, post all there in steel with {guard}, and order forgefire with {workshops}.",
  priority = 3, after = "forge_found", needs = { forge_lit = 1 },
}

common.goal "base:slay_king" {
  text = "Slay the Cinder King", hint = "Press {attack} while he is bare, then dismiss. Blow the bellows if he reaches the Forge.",
  priority = 3, after = "forge_lit", hostile = true, deeds = { ["base:king_slain"] = 1 },
  wins = "The Cinder King is dead, and the Deep Forge will not go out again.",
}
