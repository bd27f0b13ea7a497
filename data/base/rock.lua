-- Weight: roofs that fall, stones that roll, and ground that slides, bounces or throws.

local shorthand = require "shorthand"

colony.tile "shale" {
  letter = "s", solid = true, material = "rock", tags = { "rock" },
  about = "Falls unless solid ground or a prop is beneath it, within three columns.",
  glyph = "≡=", ascii = "SS", color = "#a8a090", back = "#6c665c",
  weak = { span = 3, after = 60, into = "scree", damage = 55 },
  dig = { work = 20, yields = { stone = 1 } },
}

colony.tile "scree" {
  letter = "r", solid = true, falls = true, material = "rock", tags = { "rock" },
  about = "Fallen shale. It is quick to dig, and falls as sand does.",
  glyph = "∴▪", ascii = ",;", color = "#b8b0a0", back = "#787064",
  dig = { work = 10, yields = { stone = 1 } },
}

colony.tile "prop" {
  letter = "|", props = true, material = "timber", tags = { "built" },
  about = "Stacked from floor to roof, it holds up shale for three columns each way. It is walked through.",
  glyph = "▐▌", ascii = "||", color = "#c89450",
  build = { work = 15, cost = { wood = 1 } },
}

-- Routes keep out from under a roof that has cracked, so this is for those who are there already.
colony.action "escape_cave_in" {
  rank = "survival", shown = "flee", doing = "keeping clear of a falling roof", weight = 18, committed = true, backoff = 1,
  sensor = colony.cave_in_refuge { as = "refuge", unless = "is not near a roof that has cracked" },
  considerations = { shorthand.when("cave_in_coming", "no roof has cracked") },
  tree = colony.sequence { colony.move_to { to = "refuge", reckless = true }, colony.wait { ticks = 5 } },
}

colony.item "round_stone" {
  stack = 1, about = "Rolls far, gains speed down steps, and crushes what it meets. A chock lets it go.",
  glyph = "◖◗", ascii = "O)", color = "#d8d8e0",
  body = { round = true, width = 0.8, height = 0.8, material = "rubble" },
}

colony.recipe "round_stone" { workshop = "mason", makes = { ["round_stone"] = 1 }, takes = { stone = 3 }, work = 90 }

-- A chock has no store: it is loaded by whatever brings a stone to lie beside it, such as a stockpile.

local function stones_at(chock)
  local stones = {}
  for _, stone in ipairs(chock:nearby(1, "round_stone")) do
    if stone:tile()[2] == chock:tile()[2] and stone:tile()[1] ~= chock:tile()[1] and stone:grounded() then
      stones[#stones + 1] = stone
    end
  end
  return stones
end

local function unloaded(self)
  return #stones_at(self) == 0 and "No round stone lies beside it. Put a stockpile for them on the side that they are to roll from."
end

local function let_go(self)
  for _, stone in ipairs(stones_at(self)) do
    stone:push(8 * (self:tile()[1] - stone:tile()[1]), 0)
  end
end

colony.building "chock" {
  about = "Sets the round stone beside it rolling past it, when a wire goes on or its button is pressed.",
  glyph = "◿◺", ascii = "/\\", color = "#d0a060", when_on = { glyph = "▁▁", ascii = "__", color = "#ffe080" },
  signal = { target = true, rolls = "round_stone" }, why = unloaded,
  on_switch = function(self)
    if self.on then let_go(self) end
  end,
  buttons = { { text = "Let it roll", why = unloaded, run = let_go } },
  build = { work = 20, cost = { wood = 2 } },
}

colony.tile "glazed_floor" {
  letter = "I", solid = true, material = "ice", tags = { "built" },
  about = "Stone under a skin of ice. Whoever is knocked back on it slides a long way.",
  glyph = "▔▔", ascii = "_-", color = "#f0fcff", back = "#8fc2e0",
  build = { work = 40, cost = { stone = 1 } },
  dig = { work = 15, yields = { stone = 1 } },
}

colony.material "sponge" { friction = 2, restitution = 0.7, density = 0.3, burns = true }

-- A cap is a platform, so that one which grows can block no way.
colony.tile "bouncy_cap" {
  letter = "Q", platform = true, soft = true, material = "sponge", tags = { "built" },
  about = "A giant mushroom. No fall onto it does harm, so routes drop onto it from up to 40 tiles.",
  glyph = "▟▙", ascii = "/m", color = "#f07090",
  build = { work = 25, cost = { mushroom = 3, wood = 1 } },
}

colony.tile "young_cap" {
  letter = "q", needs_floor = true, tags = { "plant", "built" },
  about = "Grows into a bouncy cap.",
  glyph = "▗▖", ascii = ".m", color = "#f07090",
  build = { work = 10, cost = { mushroom = 1 } },
  grows = { into = "bouncy_cap", after = 1500 },
}

colony.tile "springboard" {
  letter = "J", needs_floor = true, material = "timber", tags = { "built" },
  about = "Throws whoever jumps from it onto a ledge up to six tiles high, or over a gap of six.",
  glyph = "≤═", ascii = "z=", color = "#f0c888",
  spring = { rise = 6, gap = 6 },
  build = { work = 30, cost = { wood = 3 } },
}
