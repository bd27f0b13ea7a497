colony.mod "golem" {
  version = "1.0", api = 2,
  about = "A stone golem hauls for the colony, and burns coal to do it.",
}
-- It shows an item, a recipe, a building that comes alive, and a component.

colony.item "golem:heart" { label = "golem's heart", about = "Wakes a golem.", glyph = "♥", ascii = "&", color = "#ff8040" }

colony.recipe "golem:heart" { workshop = "forge", takes = { iron_bar = 1, gem = 1 }, makes = { ["golem:heart"] = 1 }, work = 200 }

colony.building "golem:statue" {
  label = "golem", about = "Walks as soon as it is built, and hauls until its coal runs out.",
  glyph = "G", color = "#909090",
  build = { work = 50, cost = { block = 2, ["golem:heart"] = 1 } },
  on_spawn = function(self)
    colony.spawn("golem:golem", self:tile())
    colony.log("A golem stirs.", "good")
    self:remove()
  end,
}

local full_tank = 600 -- seconds of hauling

-- A component is memory, handlers and actions that any kind can take on.
colony.component "golem:coal_fired" {
  memory = { fuel = full_tank },
  every = 10,
  on_tick = function(self)
    if self.action == "haul" then self.memory.fuel = math.max(self.memory.fuel - 1, 0) end
  end,
  actions = { "golem:stoke", "golem:stand_cold" },
}

colony.action "golem:stoke" {
  rank = "need", doing = "fetching coal", weight = 10, committed = true,
  sensor = colony.nearest_item { tag = "coal", as = "coal", unless = "there is no coal" },
  considerations = { { input = "value", of = "memory.fuel", max = 1, curve = "below", unless = "its fire is burning" } },
  tree = colony.sequence {
    colony.claim { thing = "coal", count = 1 },
    colony.subtree("fetch", { item = "coal" }),
    function(self)
      self:held("coal")[1]:take(1, "was burnt")
      self.memory.fuel = full_tank
    end,
  },
}

colony.action "golem:stand_cold" {
  rank = "need", doing = "standing cold, for want of coal", weight = 0.1,
  considerations = { { input = "value", of = "memory.fuel", max = 1, curve = "below", unless = "its fire is burning" } },
  tree = colony.wait { ticks = 20 },
}

-- The colony's faction makes it take orders, and "haul" is the dwarves' own action.
colony.creature "golem:golem" {
  about = "Hauls without food or sleep. One coal lasts for ten minutes of work.",
  glyph = "G", color = "#d0a070", light = 2, faction = "colony", toughness = 300, body = { material = "rock" },
  move = { speed = 3, rise = 1, gap = 1, fall = 8 },
  components = { "golem:coal_fired" },
  actions = { "haul", "rest", "stroll" },
}
