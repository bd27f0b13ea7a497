-- Every sort of declaration, for saves to lose.
colony.material "rich:glass" { friction = 0.2, density = 2 }
colony.tile "rich:crystal" { solid = true, material = "rich:glass", dig = { work = 200, yields = { ["rich:gem"] = 1 } }, build = { work = 60, cost = { wood = 1 } } }
colony.tile "rich:mist" {}
colony.tile "rich:bud" { grows = { into = "rich:crystal", after = 900 } }
colony.tile "rich:syrup" { fluid = { every = 4, sign = "sticky", warning = "is stuck", death = "is candied" } }

colony.item "rich:gem" { stack = 20 }
colony.item "rich:boots" { gear = { slot = "feet", worth = 1 } }
colony.tally "rich:gems" { counts = "rich:gem" }
colony.building "rich:kiln" { size = { 2, 1 }, workshop = true, actions = { "produce" }, build = { work = 90, cost = { wood = 2 } } }
colony.building "rich:hoist" { link = { move = "lift", speed = 2 }, body = { width = 1, height = 0.25, kinematic = true }, actions = { "shuttle" }, }
colony.recipe "rich:cobble" { workshop = "rich:kiln", work = 40, takes = { wood = 1, ["rich:gem"] = 2 }, makes = { ["rich:boots"] = 1 } }
colony.missile "rich:bolt" { speed = 6 }

colony.trait "rich:giddy" { move = { pace = 0.2 } }
colony.thought "rich:merry" { text = "Danced", mood = 5, lasts = 900 }
colony.need "rich:thirst" { word = "thirsty", per_day = 10, from = 50, actions = { "rich:jig" } }
colony.wish "rich:dance" { text = "a dance", actions = { "rich:jig" } }
colony.action "rich:jig" {
  rank = "need", cooldown = 300,
  tree = colony.sequence { colony.feel { thought = "rich:merry" }, colony.wait { ticks = 40 } },
}

storage.hums = 0
colony.tree "rich:tune" {
  root = colony.sequence {
    function(self) self.memory.hums, storage.hums = self.memory.hums + 1, storage.hums + 1 end,
    colony.wait { ticks = 500 },
  },
}
colony.action "rich:hum" { tree = colony.subtree("rich:tune", {}) }

colony.order "rich:polish" { tiles = { "rich:crystal", "stone" }, work = 150 }
colony.segment "rich:float" {
  way = "glide", tiles = { "rich:mist" },
  generate = function(survey, x, y) survey:add(x + 6, y, 12) end,
}
colony.handler "rich:chime" { on = "timer", run = function() end }
colony.component "rich:chiming" { on_spawn = function(self) self:after(400, "rich:chime") end }

colony.creature "rich:gnome" {
  faction = "colony", move = { speed = 3 }, needs = { "rich:thirst" }, names = { first = { "Gi" }, last = { "m" } },
  actions = { "dig", "haul", "idle" },
}
colony.creature "rich:imp" {
  faction = "wild", memory = { hums = 0 }, weapon = { damage = 1, ticks = 10, reach = 6, missile = "rich:bolt" },
  actions = { "rich:hum" }, components = { "rich:chiming" },
}

colony.difficulty "rich:grim" { about = "Imps come.", foes = 100, raids = 100 }
colony.event "rich:imps" { first = 40, warning = 20, warns = "Imps are coming.", arrives = "Imps.", leaders = { ["rich:imp"] = 1 } }
colony.goal "rich:shod" { text = "Make boots", hint = "At a kiln.", needs = { dig = 99 } }
