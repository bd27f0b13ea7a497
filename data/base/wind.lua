-- Wind. It moves loose things, the lighter the more, and never spoils a jump.

colony.building "vent" {
  about = "Its updraft lifts wood and food eight tiles, and breaks a fall. A wire can hold it off.",
  glyph = "╧╧", ascii = "^=", color = "#b8c8d0",
  wind = { way = "up", speed = 8, reach = 8 }, signal = { target = true },
  build = { work = 30, cost = { wood = 2, stone = 2 } },
}
