-- Where crawlers break out, the cracks that show it, and the broods that follow the first.

local common = require "expedition.common"
local time = require "time"

local crawlers = { brood = { { kind = "base:crawler", cost = 14 } } }

local between_broods, notice = 450, 50

storage.crawlers = { dug = false } -- the deepest tile that has been dug

common.handler "base:depth_noted" {
  on = "work",
  run = function(_, event)
    local dug = storage.crawlers.dug
    if event.labour == "dig" and (not dug or event.tile[2] >= dug[2]) then storage.crawlers.dug = event.tile end
  end,
}

-- Returns the floor under the deepest tile that has been dug. It is nil if that has been filled or flooded.
function crawlers.deepest_floor()
  if not storage.crawlers.dug then return nil end
  local x, y = unpack(storage.crawlers.dug)
  while y < colony.size()[2] - 1 and not colony.solid(x, y + 1) do
    y = y + 1
  end
  if not colony.solid(x, y) and not colony.fluid_at(x, y) then return { x, y } end
end

colony.building "base:floor_crack" {
  label = "cracking floor", about = "Crawlers will break out here, a few at a time.", needs_floor = false, tags = { "fleeting" },
  glyph = "╲ж", ascii = "\\x", color = "#ffe0b0", back = "#804018", light = 3,
}

function crawlers.mark(tile)
  if not colony.nearby(tile, 0, "base:floor_crack")[1] then colony.spawn("base:floor_crack", tile) end
end

common.event "base:more_crawlers" {
  only_fired = true, tracks = time.minute, stays = 4 * time.minute,
  warning = notice, warns = "The cracked floor heaves again.", alert = "More crawlers",
  arrives = "More crawlers squeeze out of the floor.", foes = crawlers.brood, most = 3,
}

colony.handler "base:brood_hatches" {
  on = "timer",
  run = function(_, event)
    colony.fire("base:more_crawlers", 45, event.tile)
  end,
}

colony.handler "base:cracks_close" {
  on = "timer",
  run = function()
    for _, mark in ipairs(colony.all("base:floor_crack")) do mark:despawn() end
  end,
}

-- One more brood follows the first for each barrier that has been crossed.
function crawlers.muster(foes)
  local broods = math.max(common.stage(), 1)
  for brood = 1, broods do colony.after(brood * between_broods - notice, "base:brood_hatches", foes[1]:tile()) end
  colony.after(broods * between_broods + 1, "base:cracks_close")
end

return crawlers
