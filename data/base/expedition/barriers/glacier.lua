-- The glacier: hard ice, on which nothing can be built. Steps cost only work, but are slow for
-- good. A melted shaft takes ladders. Cleats make a stair of a crevasse.

local common = require "expedition.common"
require "expedition.barriers.fire_pot"

colony.tile "base:blue_ice" {
  label = "blue ice", solid = true, material = "ice", tags = { "rock", "barrier" },
  about = "Very slow to dig, and holds no ladder. Whoever lands on it without cleats slithers.",
  glyph = "╱▓", ascii = "_/", color = "#e8f8ff", back = "#b0d4ec",
  backing = { holds = { "pump", "torch" }, refusal = "nothing holds on the ice" },
  dig = { work = 180 },
}

colony.item "cleats" {
  label = "pair of cleats", plural = "pairs of cleats", tags = { "gear" }, stack = 10, body = { material = "metal" },
  about = "Its wearer kicks up a ledge four tiles high, and does not slither on ice.",
  glyph = "Ш", ascii = "]^", color = "#e09860",
  gear = { slot = "soles", worth = 3, move = { rise = 2 } },
}

colony.recipe "cleats" { workshop = "forge", makes = { ["cleats"] = 1 }, takes = { copper_bar = 1 }, work = 100, locked = true }

colony.trait "base:slithering" { about = "slithers on the ice, at half its speed", lasts = 30, move = { pace = -0.5 } }

common.handler "base:slither" {
  on = "land", kind = "settler",
  run = function(self, event)
    local x, y = unpack(event.tile)
    if colony.tile_at(x, y + 1) == "base:blue_ice" and #self:held("cleats") == 0 then self:gain("base:slithering") end
  end,
}

colony.barrier "glacier" {
  about = "No ladder holds on its ice, which is very slow to dig.",
  answers = { "cut steps two tiles high", "melt a shaft with a fire pot and pump it out", "forge cleats and climb a crevasse" },
  rumour = "A cold wind blows out of the caves here.",
  back = "base:blue_ice",
  key = {
    { letter = "i", one_of = { "base:blue_ice" } },
    { letter = "m", one_of = { "stone" }, back = "stone" }, -- the moraine, above and below
  },
  maps = {
    -- A crevasse, whose ledges are four tiles apart.
    [[
      mmmmmmmmmmmmmmmmmmmmmmmm
      iiiiiiiii..iiiiiiiiiiiii
      iiiiiiiii..iiiiiiiiiiiii
      iiiiiiiiii..iiiiiiiiiiii
      iiiiiiiiii..iiiiiiiiiiii
      iiiiiiiiii..iiiiiiiiiiii
      iiiiiiiiii..iiiiiiiiiiii
      iiiiiiiiiii..iiiiiiiiiii
      iiiiiiiiiii..iiiiiiiiiii
      iiiiiiiiiii...iiiiiiiiii
      iiiiiiiiiii...iiiiiiiiii
      mmmmmmmmmmmmmmmmmmmmmmmm
    ]],
    -- A hollow, to pump meltwater into.
    [[
      mmmmmmmmmmmmmmmmmmmmmm
      iii.......iiiiiiiiiiii
      iii.......iiiiiiiiiiii
      iiii.....iiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiii
      mmmmmmmmmmmmmmmmmmmmmm
    ]],
    -- A hump of rock, off which a melted shaft drains into a cave.
    [[
      mmmmmmmmmmmmmmmmmmmmmmmmmm
      iiiiiiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiiiiiiiiiii
      iiiiiiii.........iiiiiiiii
      iiiiiiiimmmm........iiiiii
      iiiiiiimmmmm........iiiiii
      iiiiiimmmmmmm......iiiiiii
      mmmmmmmmmmmmmmmmmmmmmmmmmm
    ]],
    -- Copper that the ice has carried, for whoever has none for cleats.
    [[
      mmmmmmmmmmmmmmmmmm
      iiiicciiiiiiiiiiii
      iiiiccciiiiiiiiiii
      iiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiii
      iiiiiiiiiiiigiiiii
      iiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiii
      iiiiiiiiiiiiiiiiii
      mmmmmmmmmmmmmmmmmm
    ]],
  },
}

colony.picture "base:ice_steps" {
  title = "Steps in the ice", of = { "base:blue_ice" }, legend = { i = "base:blue_ice" },
  map = [[
    ...iiii
    i..iiii
    i..iiii
    ii..iii
    ii..iii
    iii..ii
    iii..ii
  ]],
  caption = "With {dig}, mark a square of four tiles, and then the same two rows down and one column along.",
}

-- Only a world with a glacier has these in its menus.
common.handler "base:glacier_lore" {
  on = "start",
  run = function()
    if not common.barrier("glacier") then return end
    colony.unlock("recipe", "cleats")
    colony.unlock("building", "fire_pot")
  end,
}

common.goal "base:glacier" {
  text = "Cross the glacier", after = "reached_glacier", priority = 2, needs = { crossed_glacier = 1 },
  hint = "No ladder holds on blue ice. Cut steps, melt it, or wear cleats.",
  spoilers = {
    "Dig ({dig}) steps, 2 down and 1 along. Or build ({build}) a fire pot. Or forge cleats for a crevasse.",
    "Make each step a square of four tiles. If the steps meet a cavity, see that all can climb back.",
  },
}
