-- The goals that lead a player down. The sidebar shows the first that is open, so the urgent ones come first, and lapse.

local common = require "expedition.common"
local time = require "time"

local minute = time.minute
local milestone = common.goal

-- Only the delvers are taught.
local function lesson(id)
  return function(fields)
    fields.starts = { "delvers" }
    common.goal(id)(fields)
  end
end

-- An id that a mod can take over must stand alone in its quotes.
local function built(id)
  return "built_" .. id
end

local function crossed(count)
  return function() return common.stage() >= count end
end

local function has_pit_trap()
  for _, plate in ipairs(colony.all("plate")) do
    for _, gate in ipairs(plate:nearby(2, "gate")) do
      if gate:wired() and gate:tile()[2] > plate:tile()[2] then return true end
    end
  end
  return false
end

-- Counts the things of a kind that are below the first barrier.
local function deep(word)
  local count, bottom = 0, colony.barriers()[1].bottom
  for _, thing in ipairs(colony.all(word)) do
    if thing:tile()[2] > bottom then count = count + 1 end
  end
  return count
end

local function has_deep_home()
  return common.stage() > 0 and deep("hearth") > 0 and deep("bed") >= 4 and deep("food") > 0
end

-- The first ten minutes.

lesson "base:dig" {
  text = "Dig two tiles", hint = "Press {dig}, and {confirm} at each corner of some ground.",
  needs = { dig = 2 }, lapses = 2 * minute,
}
lesson "base:shaft" {
  text = "Sink a shaft", hint = "Press {shaft}, and mark ten tiles down. The order `keep wood 30` supplies its ladders.",
  needs = { built_ladder = 4 }, lapses = 3 * minute,
}
lesson "base:stockpile" {
  text = "Fill a stockpile", hint = "Press {stockpile}, and mark some floor by the shaft's top. Goods are hauled to it.",
  needs = { haul = 1 }, lapses = 4 * minute,
}
lesson "base:fields" {
  text = "Sow six barley fields", hint = "Press {build}. Barley needs the sky. Mushroom farms grow anywhere, but their fare palls.",
  needs = { [built "barley_field"] = 6 }, lapses = 5 * minute,
}
lesson "base:hoist" {
  text = "Build a hoist", hint = "Press {build}. Mark the shaft's foot, then its top. It lifts stone and ore with no worker.",
  needs = { [built "hoist"] = 1 }, lapses = 6.5 * minute,
}
lesson "base:chute" {
  text = "Build a chute", hint = "Press {build}. Mark the top of an open column, then its foot. It drops wood to the diggers.",
  needs = { [built "chute"] = 1 }, lapses = 8 * minute,
}

-- The first raid.

lesson "base:pit" {
  text = "Dig a pit", hint = "Raiders walk in. Sink a shaft 12 deep on their way. Then press {remove} to remove its ladders.",
  needs = { remove = 6 }, lapses = 11 * minute, hostile = true,
}
lesson "base:pit_trap" {
  text = "Make it a pit trap", hint = "Build a gate in the pit's mouth, and a plate on that. Press {wire} to wire plate to gate.",
  needs = { [built "gate"] = 1, [built "plate"] = 1 }, when = has_pit_trap, lapses = 14 * minute, hostile = true,
}
lesson "base:clubs" {
  text = "Make five clubs", hint = "Build a carpenter, and order them with {workshops}. Only the armed stand and fight.",
  needs = { made_club = 5 }, lapses = 18 * minute, hostile = true,
}

-- Living in the first layer.

lesson "base:kitchen" {
  text = "Keep food and drink", hint = "Build a kitchen and a brewery. Press {workshops} to keep loaves and beer in stock.",
  needs = { built_kitchen = 1, built_brewery = 1, keep_order = 1 }, lapses = 25 * minute,
}
lesson "base:beds" {
  text = "Build eight beds", hint = "Press {build}. Migrants come only to a spare bed.",
  needs = { built_bed = 8 }, lapses = 28 * minute,
}
lesson "base:copper" {
  text = "Smelt copper", hint = "Press {vein} on the ore, build a smelter, and order bars with {workshops}.",
  needs = { made_copper_bar = 1 }, lapses = 30 * minute,
}
lesson "base:mauls" {
  text = "Forge three mauls", hint = "Build a forge, and press {workshops}. A maul knocks foes off ledges. Order mail too.",
  needs = { made_maul = 3 }, lapses = 34 * minute, hostile = true,
}
milestone "base:first_barrier" {
  text = "Cross the first barrier", hint = "Press {shaft} to sink shafts until you meet it. Iron lies beyond.",
  when = crossed(1),
  announces = "The Deep Forge lies cold at the mountain's roots, under three barriers. Relight it.",
}

-- The granite.

lesson "base:squad" {
  text = "Form a squad", hint = "Press {squads}. A squad holds a post or hunts a foe, while the rest go on working.",
  follows = "base:first_barrier", needs = { squad_made = 1 }, lapses = 50 * minute, hostile = true,
}
milestone "base:deep_hearth" {
  text = "Move home down", hint = "Put a hearth, four beds and a stockpile of food at the shaft's foot, and nobody climbs home.",
  follows = "base:first_barrier", when = has_deep_home, lapses = 70 * minute,
}
milestone "base:supply_line" {
  text = "Supply the deep home", hint = "Build a ropeway from your stores to it: that follows any open way. Coppices by the camp give wood.",
  follows = "base:deep_hearth", needs = { [built "ropeway"] = 1 }, lapses = 80 * minute,
}
milestone "base:iron" {
  text = "Smelt iron", hint = "Mine iron and coal in the granite with {vein}, and order bars with {workshops}.",
  follows = "base:first_barrier", needs = { made_iron_bar = 1 }, lapses = 70 * minute,
}
lesson "base:iron_arms" {
  text = "Arm in iron", hint = "Order four suits of armour, with spears or crossbows. Ironclads are best dropped in a pit.",
  follows = "base:iron", needs = { made_armour = 4 }, lapses = 65 * minute, hostile = true,
}
lesson "base:lampcaps" {
  text = "Cook lampcap stew", hint = "Build lampcap beds on granite, near a torch. Their stew speeds all work.",
  after = "came_base:lampcap_spores", needs = { ["made_" .. "stew"] = 1 }, lapses = 55 * minute,
}
milestone "base:second_barrier" {
  text = "Cross the second barrier", hint = "It lies under the granite. Any guardian must die before the Forge can be lit.",
  follows = "base:first_barrier", when = crossed(2),
}

-- The slate, and the roots.

lesson "base:rolling_stone" {
  text = "Set a rolling stone", hint = "Build a chock, with a mason's round stone beside it. It trips a troll that bears a ram.",
  follows = "base:second_barrier", needs = { [built "chock"] = 1 }, lapses = 75 * minute, hostile = true,
}
milestone "base:steel" {
  text = "Smelt steel", hint = "A bar takes an iron bar and two coal. The last fight calls for steel arms and armour.",
  follows = "base:second_barrier", needs = { made_steel_bar = 1 }, lapses = 100 * minute,
}
milestone "base:third_barrier" {
  text = "Cross the last barrier", hint = "It lies under the slate. Bring gold from here: the Forge will need it.",
  follows = "base:second_barrier", when = crossed(3),
}
milestone "base:find_forge" {
  text = "Reach the Deep Forge", hint = "Press {connect} on it, at the very bottom. If home is far, a portal opens. Mine mithril too.",
  after = "forge_found", needs = { ["came_base:old_road"] = 1 }, priority = 4,
}
