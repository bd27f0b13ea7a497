-- Finds in the depths. Each comes once, and suggests something to build. The director says when one is due.

local common = require "expedition.common"
local crops = require "expedition.crops"
local time = require "time"

local finds, list = {}, {}

-- Declares a find that can come once `stage` barriers have been crossed.
local function find(id, stage, spec)
  spec.only_fired = true
  spec.from = "depths"
  common.event(id)(spec)
  table.insert(list, { id = id, stage = stage })
end

-- The first that has not come is taken.

find("base:lampcap_spores", 1, {
  arrives = "A miner finds lampcap spores. They grow by a torch, and their stew speeds all work.",
  run = function() crops.learn("lampcap") end,
})
find("base:firepepper_seeds", 2, {
  arrives = "A miner finds firepepper seeds. They grow near lava or a smelter, and their brandy heals.",
  run = function() crops.learn("firepepper") end,
})
find("base:old_trap", 0, {
  gifts = { ["round_stone"] = 2 }, arrives = "Two round stones are dug out of an old trap. A chock would set them rolling at raiders.",
})
find("base:old_tools", 0, {
  gifts = { maul = 1 }, arrives = "A miner finds an old maul. It knocks foes off ledges, and into pits.",
})
find("base:old_winch", 1, {
  gifts = { winch = 1, plank = 4 }, arrives = "The wreck of a lift is found, with its winch whole: enough for a lift, or a ballista.",
})
find("base:lost_pack", 2, {
  gifts = { steel_pick = 1, grapple = 1 }, arrives = "The pack of a miner who sought the Forge is found, with a steel pick and a grapple.",
})
find("base:geode", 2, {
  gifts = { gem = 3 }, arrives = "A tremor cracks a geode, and gems roll to a miner's feet. Caravans pay well for them.",
})
find("base:old_bunker", 3, {
  gifts = { coal = 8 }, arrives = "A miner breaks into a bunker of the Forge's own coal.",
})

-- When those run out, there is always more ore to know of.

-- Returns a tile of ore that has not been seen, about level with a place.
local function hidden_ore(near)
  for _ = 1, 300 do
    local tile = { near[1] + colony.random(-50, 50), near[2] + colony.random(-12, 12) }
    if colony.tile_at(tile):match("_vein$") and not colony.seen(tile) then return tile end
  end
end

common.event "base:echo" {
  only_fired = true, from = "depths",
  run = function(arrival)
    local ore = hidden_ore(arrival.tile)
    if not ore then
      colony.reveal(arrival.tile, 14)
      return colony.log("A miner taps the rock, and maps what lies behind it by the echo.", "good")
    end
    local seam = "a seam of " .. colony.tile_at(ore):match("(%a+)_vein$")
    colony.reveal(ore, 3)
    colony.log("A miner taps the rock, and traces " .. seam .. " by the echo.", "good")
    colony.alert("seam", { text = "Found: " .. seam, hint = "Press {vein} on it, and connect it.", tone = "good", ticks = time.minute, at = ore })
  end,
}

-- Has one come, and returns whether it could.
function finds.send()
  local has_dug = colony.deed_count("dig") >= 10
  for _, next_find in ipairs(list) do
    if has_dug and next_find.stage <= common.stage() and colony.deed_count("came_" .. next_find.id) == 0 then
      return colony.fire(next_find.id)
    end
  end
  return colony.fire("base:echo")
end

return finds
