-- The `lead` command grants this action. Nothing outranks or outweighs it, so a led
-- dwarf does not work, flee or fight unless it is told to.

local optional = require("shorthand").optional

-- It puts on any better gear that a move has brought within a step, such as a relic.
local take_gear = optional(colony.sequence {
  colony.find { sensor = "better_gear", within = 4, as = "gear" },
  colony.claim { thing = "gear" },
  colony.pick_up { item = "gear" },
  colony.wear { item = "gear" },
})

colony.action "base:led" {
  rank = "survival", shown = "led", doing = "being led", weight = 100, committed = true, backoff = 0,
  tree = colony.repeating {
    colony.await_move {},
    colony.selector {
      colony.sequence { colony.find { sensor = "led_foe", as = "foe" }, colony.strike { foe = "foe" } },
      colony.sequence { colony.find { sensor = "led_site", as = "site" }, colony.clear_tile { site = "site" } },
      colony.set_off {},
      colony.succeed {}, -- the move is no longer possible
    },
    take_gear,
    colony.end_move {},
  },
}
