-- Boons of fire and lava.

local common, kit = require "expedition.common", require "expedition.boons.kit"

-- There is lava in the magma sill, and under the last barrier.
local function has_met_lava()
  local sill = common.barrier("magma_sill")
  return kit.before_finale() and (common.stage() >= 3 or sill ~= nil and sill.reached)
end

colony.boon "lava_smelting" {
  about = "A smelter within six tiles of lava, even through rock, casts two bars for one: steel and mithril too. Move the smelting there.",
  when = has_met_lava,
}

local function is_by_lava(smelter)
  local x, y = unpack(smelter:tile())
  for column = x - 6, x + 6 do
    for row = y - 6, y + 6 do
      if kit.depth("lava", column, row) > 0 then return true end
    end
  end
  return false
end

colony.handler "base:smelts_by_lava" {
  boon = "lava_smelting", on = "craft", kind = "smelter",
  run = function(smelter, event)
    local made, count = next(colony.declared("recipe", event.recipe).makes or {})
    if not made or not made:find("_bar$") or not is_by_lava(smelter) then return end
    colony.spawn(made, smelter, count)
    kit.tell("Lava smelting: a second bar runs from the slag.")
  end,
}

colony.boon "watchfires" {
  about = "Torches scorch foes within four tiles, fliers too, but not creatures of fire. Each burns out after five flames.",
  when = function() return common.stage() < 3 end,
}

kit.each("base:torch_flares", {
  boon = "watchfires", of = "torch", every = 15,
  run = function(torch)
    local foe = kit.foes_near(torch, 4)[1]
    if not foe or foe.faction == "fire" then return end
    torch:strike(foe, { damage = 9 })
    kit.tell("Watchfires: a torch flares at a foe.")
    torch.memory.flames = (torch.memory.flames or 0) + 1
    if torch.memory.flames == 5 then torch:remove("has burnt out") end
  end,
})
