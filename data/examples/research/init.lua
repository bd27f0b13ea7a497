colony.mod "research" {
  version = "1.0", api = 2,
  about = "A study, where each topic opens the way to others, and to new buildings and recipes.",
}
-- It shows locks, recipes that make nothing, a tool, and a recipe with several products.

colony.building "research:study" {
  about = "Topics are studied here.", glyph = "?", color = "#a0c0ff", size = { 2, 2 },
  workshop = true, actions = { "produce" }, build = { work = 50, cost = { wood = 2 } },
}

colony.building "research:crusher" {
  about = "Breaks stone for what is in it.", glyph = "%", color = "#c0a080", size = { 2, 2 },
  workshop = true, actions = { "produce" }, build = { work = 50, cost = { stone = 4 } },
  locked = "Study geology.",
}

colony.item "research:lens" { plural = "lenses", about = "A scholar's tool.", glyph = "o", color = "#c0f0ff" }

colony.recipe "research:lens" {
  workshop = "research:study", takes = { gem = 1 }, makes = { ["research:lens"] = 1 }, locked = "Study optics.",
}

-- With no sentence, it is left out of the menus until it is unlocked.
colony.recipe "research:crushing" {
  workshop = "research:crusher", takes = { stone = 8 }, makes = { copper_ore = 1, coal = 1 }, locked = true,
}

local lens = { ["research:lens"] = 1 }
local topics = {
  { id = "writing", about = "Opens every other topic.", takes = { wood = 1 } },
  { id = "optics", about = "Lets a lens be ground.", after = { "writing" }, takes = { wood = 2 }, unlocks = { recipe = "research:lens" } },
  { id = "surveying", about = "Leads to geology.", after = { "writing" }, takes = { stone = 2 } },
  {
    id = "geology", about = "Lets ore and coal be won from plain stone.", after = { "optics", "surveying" },
    takes = { stone = 4 }, tools = lens, unlocks = { building = "research:crusher", recipe = "research:crushing" },
  },
}

for _, topic in ipairs(topics) do
  colony.recipe("research:" .. topic.id) {
    workshop = "research:study", about = topic.about, takes = topic.takes, tools = topic.tools, work = 300,
    locked = topic.after and "Study " .. table.concat(topic.after, " and ") .. " first.",
  }
end

local function is_open(topic)
  for _, earlier in ipairs(topic.after or {}) do
    if not storage[earlier] then return false end
  end
  return not storage[topic.id]
end

local function learn(topic)
  storage[topic.id] = true
  colony.log("The colony has learnt " .. topic.id .. ".", "good")
  colony.lock("recipe", "research:" .. topic.id, "It is known already.")
  for sort, id in pairs(topic.unlocks or {}) do colony.unlock(sort, id) end
  for _, other in ipairs(topics) do
    if is_open(other) then colony.unlock("recipe", "research:" .. other.id) end
  end
end

colony.handler "research:studied" {
  on = "craft", kind = "research:study",
  run = function(_, event)
    for _, topic in ipairs(topics) do
      if event.recipe == "research:" .. topic.id then learn(topic) end
    end
  end,
}
