-- The last stretch. The hall is shown as soon as the last barrier is crossed, and its portal then spares
-- the colony the climb for every bar and plank.

local common, hall = require "expedition.common", require "expedition.finale.hall"

local function cold_forge() return colony.all("deep_forge")[1] end

common.event "base:forge_shown" {
  when = function() return common.stage() >= #colony.barriers() and cold_forge() end,
  arrives = "The rock rings like a bell. The Deep Forge is near, and its hall is on the map.",
  run = function() colony.reveal(cold_forge(), hall.wall + 3) end,
}

-- Returns a free tile of the camp, on solid ground.
local function free_ground()
  local x, y = unpack(colony.home())
  for away = 2, 24 do
    for column = x - away, x + away, 2 * away do
      local is_clear = colony.tile_at(column, y) == "air" and #colony.nearby(column, y, 0, "building") == 0
      if is_clear and colony.solid(column, y + 1) then return { column, y } end
    end
  end
end

local function is_entered()
  local forge = cold_forge()
  for _, settler in ipairs(forge and forge:nearby(hall.wall, "settler") or {}) do
    if settler:sees(forge) then return true end
  end
end

local function open_portal()
  local forge, camp = cold_forge(), free_ground()
  if not camp or forge:distance(camp) <= 2 * hall.wall then return end -- home has no room, or is near already
  local x, y = unpack(forge:tile())
  for column = x - 4, x - hall.wall, -1 do
    if #colony.nearby(column, y, 0, "building") == 0 and colony.link("portal", camp, { column, y }) then
      colony.log("The old road wakes: a portal joins the Forge's hall to your camp. Raiders can take it too.", "good")
      return colony.chronicle("The old road to the Deep Forge was opened.", { at = forge })
    end
  end
end

common.event "base:old_road" { when = function() return colony.deed_count("forge_found") > 0 and is_entered() end, run = open_portal }
