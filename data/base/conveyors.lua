-- Conveyors. Haulers load them unasked, whenever that shortens a haul. A wired one runs only while it is on.

local target = { target = true }

colony.building "chute" {
  about = "Drops goods straight down an open column, from the first corner to the second. It needs no worker.",
  glyph = "╲╱", ascii = "\\/", color = "#b8b0a4",
  ends = { way = "down", most = 500, between = "open" }, signal = target,
  conveyor = {
    speed = 10, stacks = 8,
    track = { glyph = "▏▕", ascii = "||" }, outlet = { glyph = "╱╲", ascii = "/\\" },
  },
  build = { work = 40, cost = { stone = 3 } },
}

colony.building "hoist" {
  about = "Lifts goods straight up an open column, from the first corner to the second. It needs no worker.",
  glyph = "╰╯", ascii = "(_", color = "#d8a45c",
  ends = { way = "up", most = 500, between = "open" }, signal = target,
  conveyor = {
    speed = 5, stacks = 12,
    track = { glyph = "╎╎", ascii = "::" }, outlet = { glyph = "╭╮", ascii = "/\\" },
  },
  build = { work = 50, cost = { wood = 5 } },
}

colony.building "cart_line" {
  about = "A cart carries goods both ways along a level floor, between the two corners. Loaded, it runs foes down.",
  glyph = "╞╡", ascii = "[=", color = "#c0a888",
  ends = { way = "level", most = 200, between = "floor" }, signal = target,
  conveyor = {
    speed = 9, stacks = 8, both_ways = true,
    track = { glyph = "▁▁", ascii = "__" }, car = { glyph = "╰──╯", ascii = "\\__/" },
  },
  on_ram = function(self, event)
    if event.other.hostile then
      event.other:push(6 * event.normal[1], -4)
      self:strike(event.other, { damage = 60 })
    end
  end,
  build = { work = 80, cost = { plank = 4, copper_bar = 1 } },
}

colony.building "ropeway" {
  about = "Carries goods both ways between the two corners, along any open way, however it winds. It is slow, and is loaded only at its ends.",
  glyph = "╓╖", ascii = "T~", color = "#c8b890",
  ends = { way = "any", most = 120, between = "passage" }, signal = target,
  conveyor = { speed = 4, stacks = 12, both_ways = true, track = { glyph = "··", ascii = ".." } },
  build = { work = 120, cost = { plank = 6, copper_bar = 2 } },
}
