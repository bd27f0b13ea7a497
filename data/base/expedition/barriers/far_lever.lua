-- A lever that few can get to, and that opens a way for everyone. It goes over when it is
-- pulled, and also when a settler steps up to it, so that it can be reached with no way back.

local function who_can_reach(self, takes)
  local names = {}
  for _, settler in ipairs(colony.all("settler")) do
    if #names < 4 and settler:reaches(self) then names[#names + 1] = settler.name end
  end
  if #names == 0 then return "It takes " .. takes .. "." end
  return "Within reach of " .. table.concat(names, ", ") .. ". Move or lead one onto it."
end

-- Declares one. `way.takes(self)` says what gets there, `way.open(self)` opens the way, and
-- `way.feat` is for the story of whoever did it.
return function(id, look, way)
  look.tags = { "lever", unpack(look.tags or {}) }
  look.signal = { source = true }
  look.body = { trigger = true, width = 1, height = 1, touches = { "creature" } }
  look.light = 6
  look.memory = { spent = false }

  function look.lines(self)
    return self.memory.spent and "It has done its work." or who_can_reach(self, way.takes(self))
  end

  function look.on_trigger(self, event)
    if event.other:is("settler") and not self.memory.spent then self:switch(true) end
  end

  function look.on_switch(self)
    if self.memory.spent or not self.on then return end
    self.memory.spent = true
    way.open(self)
    local hero = self:nearby(3, "settler")[1]
    if hero then
      hero:remember(way.feat:gsub("^.", string.upper) .. ".", 2)
      colony.log(hero.name .. " has " .. way.feat .. "!", "good")
      colony.chronicle(hero.name .. " " .. way.feat .. ".", { weight = 2, who = hero })
    end
  end

  colony.building(id)(look)
end
