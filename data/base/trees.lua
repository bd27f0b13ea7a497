-- Trees that many actions share.

-- Go to an item and pick it up.
colony.tree "fetch" {
  ports = { "item" },
  root = colony.sequence {
    colony.move_to { to = "item" },
    colony.pick_up { item = "item" },
  },
}

-- Fetch everything that has been claimed and is not yet in hand.
colony.tree "fetch_claimed" {
  root = colony.sequence {
    colony.invert {
      colony.repeating {
        colony.next_claimed { as = "item" },
        colony.subtree("fetch", { item = "item" }),
      },
    },
    colony.invert { colony.next_claimed { as = "left_behind" } },
  },
}

-- Dwarves and mules alike haul with this.
colony.tree "haul" {
  ports = { "item", "to" },
  root = colony.sequence {
    colony.subtree("fetch", { item = "item" }),
    colony.subtree("fetch_claimed"),
    colony.move_to { to = "to" },
    colony.put_down { to = "to" },
    colony.invert { -- a mixed load goes to one tile for each kind
      colony.repeating {
        colony.next_stockpile { as = "next" },
        colony.move_to { to = "next" },
        colony.put_down { to = "next" },
      },
    },
  },
}

-- Come within a few tiles of someone who may be moving.
colony.tree "approach" {
  ports = { "whom" },
  root = colony.timeout {
    ticks = 600,
    colony.parallel {
      enough = 1,
      colony.invert {
        colony.repeating { colony.condition { input = "distance", to = "whom", max = 3, curve = "above" } },
      },
      colony.move_to { to = "whom" },
    },
  },
}
