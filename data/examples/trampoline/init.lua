colony.mod "trampoline" {
  version = "1.0", api = 2,
  about = "A trampoline throws whoever stands on it up to ledges that nobody could jump to.",
}
-- It shows a tile and a type of path segment. Routes, jobs and the safety check all use it.

local highest, widest = 7, 3

colony.material "trampoline:canvas" { friction = 1, restitution = 0.8, density = 0.5 }

colony.tile "trampoline:trampoline" {
  about = "Throws a creature up to seven tiles, onto a ledge close by.",
  letter = "u", glyph = "≈≈", ascii = "uu", color = "#e05060", tags = { "built" },
  platform = true, material = "trampoline:canvas",
  build = { work = 40, cost = { plank = 2 } },
}

colony.segment "trampoline:bounce" {
  way = "leap", tiles = { "trampoline:trampoline" },
  -- It is called for each tile where a creature can stand on one, and says where it would like to
  -- go. The game rehearses each leap, and keeps only those that land.
  generate = function(survey, x, y)
    for up = 3, highest do
      for across = -widest, widest do
        if survey:solid(x + across, y - up + 1) then survey:add(x + across, y - up) end
      end
    end
  end,
}
