-- Boons of fire and lava.

local common, kit = require "expedition.common", require "expedition.boons.kit"

-- There is lava in the magma sill, and under the last barrier.
local function lava_is_near()
  local sill = common.barrier("magma_sill")
  return kit.before_finale() and (common.stage() >= 2 or sill ~= nil and sill.reached)
end

colony.boon "lava_smelting" {
  about = "Ore that lands in lava leaps out as bars, with no fuel, and iron as steel. Stockpile it on a gate over a pool.",
  when = lava_is_near,
}

local smelts_to = { copper_ore = "copper_bar", iron_ore = "steel_bar", gold_ore = "gold_bar", mithril_ore = "mithril_bar" }

-- Returns the nearest dry floor that has been seen, at a tile's level or above.
local function shore(x, y)
  for distance = 1, 12 do
    for up = 0, distance do
      for side = -1, 1, 2 do
        local column, row = x + side * (distance - up), y - up
        local dry_floor = colony.solid(column, row + 1) and not colony.solid(column, row) and not colony.fluid_at(column, row)
        if dry_floor and colony.seen(column, row) then return { column, row } end
      end
    end
  end
end

colony.handler "base:smelts_in_lava" {
  boon = "lava_smelting", on = "land", kind = "ore",
  run = function(ore, event)
    local bar = ore.alive and smelts_to[ore.kind]
    if not bar or kit.depth("lava", unpack(event.tile)) == 0 then return end
    colony.spawn(bar, shore(unpack(event.tile)) or colony.home(), ore:take(ore.count, "smelted"))
    kit.tell("Lava smelting: bars leap out onto the shore.")
  end,
}

colony.boon "quenched_veins" {
  about = "Where water turns lava to rock, every fourth tile is a vein of mithril. Lead water to every pool that you find.",
  when = lava_is_near,
}

colony.handler "base:quenches_a_vein" {
  boon = "quenched_veins", on = "tile_change",
  run = function(_, event)
    if colony.tile_at(event.tile) ~= "obsidian" or kit.lots("tiles quenched", 1, 4) == 0 then return end
    colony.set_tile(event.tile, "mithril_vein")
    if colony.seen(event.tile) then kit.tell("Quenched veins: mithril gleams in the new rock.") end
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
