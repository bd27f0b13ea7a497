-- A thief takes the most precious thing that it can get to.

local function theft(id, word, weight)
  colony.action(id) {
    rank = "need", doing = "making for the stores", weight = weight, committed = true, backoff = 30,
    sensor = colony.nearest_item { tag = word, as = "loot", every = 30, unless = "can get to none" },
    considerations = { function(self) return #self:held() == 0 end },
    tree = colony.subtree("fetch", { item = "loot" }),
  }
end

theft("base:steal_bars", "bar", 27)
theft("base:steal_dishes", "dish", 9)
theft("base:steal_drink", "drink", 3)

colony.action "base:run_off" {
  rank = "survival", shown = "flee", doing = "running off with its loot", weight = 10, committed = true, backoff = 30,
  considerations = { function(self) return #self:held() > 0 end },
  tree = colony.sequence { colony.pick_exit { as = "exit" }, colony.move_to { to = "exit" }, colony.make_off {} },
}

colony.creature "base:thief" {
  label = "goblin thief", plural = "goblin thieves", faction = "goblins", fights = { "colony" }, toughness = 28,
  about = "Picks locks, runs past guards, and makes off with a stack of bars or food. One spike trap kills it.",
  glyph = "t", ascii = "t", color = "#f0e070",
  move = { speed = 6.5, doors = true }, body = { material = "flesh" },
  actions = { "base:steal_bars", "base:steal_dishes", "base:steal_drink", "base:run_off", "march", "idle" },
}
