-- Buildings stand on a floor, and are placed by their bottom left tile.

colony.building "hearth" {
  about = "Home. Nobody does work that would cut them off from every hearth.",
  home = true,
  build = { work = 50, cost = { stone = 4, wood = 2 } },
}

local function workshop(name, cost, about)
  colony.building(name) {
    about = about, size = { 3, 2 }, tags = { "workshop" },
    workshop = true, actions = { "produce" },
    build = { work = 50, cost = cost },
  }
end

workshop("kitchen", { wood = 3 }, "Cooks mushrooms and berries into dishes.")
workshop("brewery", { wood = 4 }, "Brews ale and wine.")
workshop("carpenter", { wood = 3 }, "Saws planks, and makes mallets and clogs.")
workshop("mason", { stone = 3 }, "Dresses stone into blocks.")
workshop("smelter", { stone = 4 }, "Smelts ore into bars, and chars wood.")
workshop("forge", { stone = 4 }, "Forges bars into tools and gear.")

colony.building "bed" {
  about = "Sleep is better in one, and best in a room of one's own.",
  tags = { "bed" }, vital = true,
  build = { work = 30, cost = { wood = 2 } },
}

colony.building "table" {
  about = "Meals are eaten at one gladly, if it is near the food.",
  build = { work = 30, cost = { plank = 2 } },
}

colony.building "torch" {
  about = "Gives light.",
  build = { work = 10, cost = { wood = 1 } },
}

colony.building "statue" {
  about = "Cheers whoever looks at it.",
  size = { 1, 2 }, tags = { "art" },
  build = { work = 50, cost = { block = 2 } },
}

colony.building "gold_statue" {
  about = "Cheers whoever looks at it, for days.",
  label = "golden statue", size = { 1, 2 }, tags = { "art" },
  build = { work = 50, cost = { block = 1, gold_bar = 2 } },
}

colony.building "portal" {
  about = "Leads to its far end, and back.",
  link = { move = "portal" },
}

colony.building "lift" {
  about = "A deck that shuttles between the two corners that you give it. Wired, it runs only while on.",
  link = { move = "lift", speed = 5 },
  body = { kinematic = true, width = 1, height = 0.2, material = "timber" },
  actions = { "shuttle" }, signal = { target = true },
  build = { work = 50, cost = { plank = 4, winch = 1 } },
}

-- What buildings do. They choose and run trees as creatures do.

colony.action "produce" {
  doing = "at its work", backoff = 0,
  tree = colony.sequence {
    colony.await_order { batches = 5 }, -- so that ingredients are brought by the armful
    colony.await_ingredients {},
    colony.await_worker {},
    colony.turn_out {},
  },
}

colony.action "shuttle" {
  doing = "going to and fro", backoff = 0,
  tree = colony.sequence { colony.dock {}, colony.shuttle {} },
}
