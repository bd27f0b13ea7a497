colony.mod "pet" {
  version = "1.0", api = 2,
  about = "Foxes eat food that is left out, and are tamed by a dwarf who stands by. They follow, fight and breed.",
}
-- It shows a change of name, faction and kind, and taking from a stack and from the stock.

require "sprites"

local meals_to_tame, largest_herd, litter_ticks, growing_ticks = 2, 6, 3000, 3000
local names = { "Ember", "Rust", "Sorrel", "Flint", "Bracken", "Tansy", "Cinder", "Hazel" }

colony.feature "pet:foxes" { herds = { { kind = "pet:fox", count = 2, beyond = 15, harmless = true } } }

local function tame(fox, owner)
  fox.memory.owner = owner
  fox.memory.next_litter = colony.tick() + litter_ticks
  fox:set_faction("colony")
  for _, name in ipairs(names) do
    if fox:rename(name) then break end
  end
end

local function is_tame(creature) return creature.faction == "colony" end

local function breed(self)
  if not is_tame(self) or colony.tick() < self.memory.next_litter then return end
  local herd = 0
  for _, fox in ipairs(colony.all("pet:vulpine")) do
    if is_tame(fox) or fox:is("pet:kit") then herd = herd + 1 end
  end
  for _, mate in ipairs(self:nearby(6, "pet:fox")) do
    if herd < largest_herd and is_tame(mate) and colony.take("food", 2) then
      self.memory.next_litter = colony.tick() + litter_ticks
      mate.memory.next_litter = self.memory.next_litter
      local kit = colony.spawn("pet:kit", self:tile())
      if kit then
        tame(kit, self.memory.owner)
        colony.log(self.title .. " has had a kit.", "good")
      end
      return
    end
  end
end

colony.creature "pet:fox" {
  plural = "foxes", about = "Leave food out, and stay close while it eats.", glyph = "f", color = "#e08040",
  faction = "foxes", tags = { "pet:vulpine" }, toughness = 40, move = { speed = 6, gap = 3 }, weapon = { damage = 6, ticks = 8 },
  memory = { meals = 0, next_litter = 0 }, every = 50, on_tick = breed,
  actions = { "pet:nibble", "pet:heel", "fight", "help", "stand_ground", "flee", "escape_flood", "idle" },
}

colony.creature "pet:kit" {
  about = "A young fox.", glyph = "f", color = "#f0b080", faction = "foxes", tags = { "pet:vulpine" }, toughness = 15,
  on_spawn = function(self) self:after(growing_ticks, "pet:grow") end,
  actions = { "pet:heel", "flee", "escape_flood", "idle" },
}

colony.handler "pet:grow" { on = "timer", run = function(self) self:become("pet:fox") end }

colony.action "pet:nibble" {
  rank = "need", doing = "creeping up on some food", committed = true, cooldown = 100,
  sensor = colony.nearest_item { tag = "food", as = "food", within = 60, every = 20, unless = "smells no food" },
  considerations = { function(self) return not is_tame(self) end },
  tree = colony.sequence {
    colony.move_to { to = "food" },
    function(self)
      local food, friend = self:nearby(1, "food")[1], self:nearby(8, "settler")[1]
      if not food or food:take(1, "was eaten") == 0 or not friend then return end
      self.memory.meals = self.memory.meals + 1
      if self.memory.meals < meals_to_tame then return end
      tame(self, friend)
      colony.log(friend.title .. " has tamed a fox: " .. self.title .. ".", "good")
    end,
  },
}

-- One whose owner has gone takes to the nearest dwarf.
local function distant_owner(self)
  if not is_tame(self) then return end
  if not (self.memory.owner and self.memory.owner.alive) then self.memory.owner = self:nearest("settler") end
  local owner = self.memory.owner
  return owner and self:distance(owner) > 3 and owner
end

colony.action "pet:heel" {
  rank = "need", doing = "following its owner", backoff = 20,
  sensor = colony.sense { as = "owner", every = 10, unless = "is with its owner, or has none", distant_owner },
  tree = colony.subtree("approach", { whom = "owner" }),
}
