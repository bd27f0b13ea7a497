-- Vaults, and the relics in them. This returns the names of the pedestals that hold
-- the lesser relics and the greater.

local shorthand = require "shorthand"

colony.tile "vault_wall" {
  letter = "V", solid = true, material = "rock", tags = { "rock", "ward" },
  about = "Cannot be dug, and nothing can be built within.",
  glyph = "╬╬", ascii = "VV", color = "#c8a0ff", back = "#8458c0",
}

colony.tile "bare_pedestal" {
  letter = "n", about = "Its relic is gone.",
  glyph = "╥ ", ascii = "n_", color = "#9080b0",
}

local pedestals = { lesser = {}, greater = {} }

-- Declares a relic and its pedestal. Each relic has a slot of its own, so one dwarf can wear several.
local function relic(rank, letter, ascii, name, label, about, gear)
  gear.slot = name
  gear.worth = 1
  colony.item(name) {
    label = label, about = about, tags = { "gear", "relic" }, stack = 10, gear = gear, body = { material = "metal" },
    glyph = letter, ascii = "&" .. ascii, color = "#ffe890",
  }
  colony.tile(name .. "_pedestal") {
    letter = letter, label = label, tags = { "offer" },
    about = about .. " Harvest it, and the other two vanish.",
    harvest = { work = 30, yields = { [name] = 1 }, becomes = "bare_pedestal" },
    glyph = "╥" .. letter, ascii = "n" .. ascii, color = "#ffe890", light = 5,
  }
  table.insert(pedestals[rank], name .. "_pedestal")
end

relic("lesser", "α", "a", "hare_charm", "hare charm", "Its wearer jumps a tile higher and two farther.", { move = { rise = 1, gap = 2 } })
relic("lesser", "β", "b", "feather_cloak", "feather cloak", "Its wearer can drop sixteen tiles farther.", { move = { fall = 16 } })
relic("lesser", "γ", "g", "wind_sash", "wind sash", "Its wearer walks half as fast again.", { move = { pace = 0.5 } })
relic("lesser", "δ", "d", "mole_claw", "mole claw", "Doubles digging, with any pick.", { work = { dig = 2 } })
relic("lesser", "ε", "e", "true_plumb", "true plumb", "Its wearer builds four times as fast.", { work = { build = 4, remove = 4 } })
relic("lesser", "ζ", "z", "guild_apron", "guild apron", "Its wearer crafts twice as fast.", { work = { craft = 2 } })

relic("greater", "η", "h", "spider_line", "spider line", "Hooks a ledge from sixteen tiles off.", { move = { grapple = 16 } })
relic("greater", "θ", "t", "goat_horn", "goat horn", "Its wearer jumps three tiles higher and farther.", { move = { rise = 3, gap = 3, fall = 4 } })
relic("greater", "λ", "l", "league_spur", "league spur", "Its wearer walks twice as fast.", { move = { pace = 1 } })
relic("greater", "ξ", "x", "earth_gauntlet", "earth gauntlet", "Triples digging and building.", { work = { dig = 3, build = 3 } })
relic("greater", "π", "p", "first_anvil", "first anvil", "Its bearer crafts five times as fast.", { work = { craft = 5 } })
relic("greater", "φ", "f", "waking_crown", "waking crown", "Its wearer hardly sleeps, and works half as fast again.",
  { needs = { sleep = 0.1 }, work = shorthand.every_labour(1.5) })

return pedestals
