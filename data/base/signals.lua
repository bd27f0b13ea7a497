-- Signals. A wire leads from a source to a target, and a target is on while any of its wires is.

local shorthand = require "shorthand"

local source, target = { source = true }, { target = true }

-- Sources.

colony.building "lever" {
  about = "Have it pulled, to turn its wires on or off.",
  glyph = "╲▁", ascii = "\\_", color = "#d0a060", when_on = { glyph = "▁╱", ascii = "_/", color = "#ffe080" },
  signal = source,
  lines = function(self) return self.on and "It is on." or "It is off." end,
  buttons = { {
    text = "Have it pulled", hint = "It is pulled once that would strand, drop or drown nobody.",
    run = function(self) colony.give_order("pull", self) end,
  } },
  build = { work = 20, cost = { wood = 1, stone = 1 } },
}

colony.order "pull" {
  about = "Have a lever pulled.", doing = "pulling a lever",
  pulls = "lever", work = 5,
}

-- It looks again only while a foe is over it.
local function weigh(self)
  local pressed = false
  for _, creature in ipairs(self:nearby(0, "creature")) do
    if creature.hostile then
      pressed = pressed or creature:grounded()
      self:after(2, "weigh_again")
    end
  end
  self:switch(pressed)
end

colony.handler "weigh_again" { on = "timer", run = weigh }

colony.building "plate" {
  label = "pressure plate", about = "On while a foe stands on it. It can lie on a gate, to make a pit trap.",
  glyph = "▃▃", ascii = "_=", color = "#b8b8c0", when_on = { glyph = "__", ascii = "..", color = "#ffe080" },
  signal = source, needs_floor = false,
  body = { trigger = true, width = 0.3, height = 1, touches = { "creature" } }, -- a foe must be well onto it
  on_trigger = weigh,
  build = { work = 20, cost = { stone = 2 } },
}

local function twang(self)
  self:switch(true)
  self:after(30, "slacken")
end

colony.handler "slacken" {
  on = "timer",
  run = function(self)
    if #self:nearby(0, "creature") > 0 then twang(self) else self:switch(false) end
  end,
}

-- A component, so that a mod can give the tripwire an on_trigger of its own.
colony.component "trips" { on_trigger = twang }

colony.building "tripwire" {
  about = "On for three seconds once anyone crosses it, be it a friend, a beast or a flier.",
  when_on = { glyph = "~~", ascii = "~~", color = "#ffe080" },
  signal = source, components = { "trips" },
  body = { trigger = true, width = 1, height = 1, touches = { "creature" } },
  build = { work = 10, cost = { wood = 1 } },
}

local function bob(self)
  local fluid = colony.fluid_at(self)
  self:switch(fluid ~= nil and fluid.id == "water" and fluid.eighths >= 2) -- a drained floor keeps a film
end

colony.building "float" {
  about = "On while water stands at it. It needs no floor.",
  glyph = "╭o", ascii = ",o", color = "#d0a060", when_on = { glyph = "╰°", ascii = "'O", color = "#ffe080" },
  signal = source, needs_floor = false,
  on_spawn = bob, on_fluid = bob,
  build = { work = 20, cost = { wood = 2 } },
}

-- The relay.

local delays = { 0, 10, 20, 30, 50, 100, 200, 300, 600 }

local function next_delay(self, longer)
  local now, found = self:tuning().delay, nil
  for _, delay in ipairs(delays) do
    if longer and delay > now then return delay end
    if not longer and delay < now then found = delay end
  end
  return found
end

local function delay_button(text, longer, limit)
  return {
    text = text,
    why = function(self) return not next_delay(self, longer) and limit end,
    run = function(self) self:tune { delay = next_delay(self, longer) } end,
  }
end

colony.building "relay" {
  about = "Passes a signal on. It can wait first, and can ask for all of its wires to be on.",
  glyph = "◇·", ascii = "<>", color = "#b8b8c0", when_on = { glyph = "◆»", ascii = ">>", color = "#ffe080" },
  signal = { source = true, target = true }, needs_floor = false, why = shorthand.unwired,
  lines = function(self)
    local tuning = self:tuning()
    return {
      tuning.all and "On while all of its wires are." or "On while any of its wires is.",
      tuning.delay > 0 and "Each change waits " .. tuning.delay / 10 .. " s.",
    }
  end,
  buttons = {
    { text = "Any or all", run = function(self) self:tune { all = not self:tuning().all } end },
    delay_button("Wait longer", true, "It can wait no longer."),
    delay_button("Wait less", false, "It does not wait."),
  },
  build = { work = 20, cost = { wood = 1, stone = 1 } },
}

-- Targets. The traps and the lift are targets too.

colony.tile "shut_gate" {
  letter = "]", solid = true, material = "timber", tags = { "built" },
  about = "Solid, until its gate is switched on.",
  glyph = "╪╪", ascii = "#H", color = "#f0c080", back = "#4a3420",
}

colony.building "gate" {
  about = "A wall and a floor that holds back water, and opens while a wire to it is on.",
  glyph = "╫╫", ascii = "][", color = "#f0c080", when_on = { glyph = "▏▕", ascii = "::" },
  signal = target, fills = { off = "shut_gate" }, needs_floor = false, why = shorthand.unwired,
  build = { work = 30, cost = { wood = 2, stone = 1 } },
}

colony.building "bell" {
  about = "Sounds the alarm when a wire to it goes on. You end the alarm.",
  glyph = "Ω·", ascii = "A.", color = "#f09458", when_on = { glyph = "Ω»", ascii = "A!", color = "#ffe080" },
  signal = target, needs_floor = false, why = shorthand.unwired,
  on_switch = function(self)
    if self.on and colony.set_alarm(true) then colony.log("A bell has sounded the alarm.", "bad") end
  end,
  build = { work = 20, cost = { copper_bar = 1 } },
}
