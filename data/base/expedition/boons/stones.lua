-- Boons of stone: what digging gives, and what can be done with it.

local kit, pulse = require "expedition.boons.kit", require "expedition.pulse"

colony.boon "round_rock" {
  about = "Every fifth stone that is dug comes out round, until you have twelve. Chocks cost half, and reload themselves from that stock.",
  run = function() colony.scale_cost("chock", 50) end,
}

colony.handler "base:digs_round" {
  boon = "round_rock", on = "work",
  run = function(_, event)
    local stone = event.labour == "dig" and colony.nearby(event.tile, 0, "stone")[1]
    if not stone or kit.lots("stones dug", 1, 5) == 0 or colony.stock("round_stone") >= 12 then return end
    stone:take(1)
    colony.spawn("round_stone", event.tile)
    kit.tell("Round rock: a stone comes out as round as a ball.")
  end,
}

-- A stone is put on the side that is nearer to home, so that it rolls away from there.
kit.each("base:reloads_chock", {
  boon = "round_rock", of = "chock", every = 100,
  run = function(chock)
    local x, y = unpack(chock:tile())
    x = x + (colony.home()[1] < x and -1 or 1)
    if chock:nearby(1, "round_stone")[1] or colony.solid(x, y) or not colony.solid(x, y + 1) then return end
    for _, stone in ipairs(colony.all("round_stone")) do
      local spare = not stone:holder() and stone:grounded() and colony.seen(stone) and not stone:nearby(1, "chock")[1]
      if spare and stone:teleport(x, y) then return kit.tell("Round rock: a chock has reloaded itself.") end
    end
  end,
})

colony.boon "hungry_stones" {
  about = "A round stone rolls by itself at any foe on its level within eight tiles, whoever is in the way. You are given three.",
  run = function()
    for _ = 1, 3 do colony.spawn("round_stone", colony.home()) end
  end,
}

kit.each("base:stone_hunts", {
  boon = "hungry_stones", of = "round_stone", every = 10,
  run = function(stone)
    if stone:holder() or not stone:grounded() or math.abs(stone:velocity()[1]) > 1 or not colony.seen(stone) then return end
    for _, foe in ipairs(kit.foes_near(stone, 8)) do
      if foe:tile()[2] == stone:tile()[2] and stone:distance(foe) > 1 and kit.ready(stone, 50) then
        stone:push(11 * kit.side(stone, foe), 0)
        return kit.tell("Hungry stones: a round stone sets off at a foe.")
      end
    end
  end,
})

colony.boon "stone_rain" {
  about = "Anyone who sees a foe three tiles or more below hurls a stone from your stock at it. The higher, the harder.",
}

kit.each("base:hurls_stone", {
  boon = "stone_rain", of = "settler", every = 25,
  run = function(self)
    local foe = self:foe()
    if not foe or self.action == "lie_helpless" then return end
    local from, to = self:tile(), foe:tile()
    local height = to[2] - from[2]
    if height < 3 or math.abs(to[1] - from[1]) > height or not colony.take("stone", 1) then return end
    -- A platform would stop a missile, so the stone is let down between its planks.
    local on_planks = colony.tile_at(from[1], from[2] + 1) == "platform"
    self:strike(foe, { damage = 4 * height, missile = not on_planks and "boulder" or nil, means = "gravity" })
    kit.tell("Stone rain: stones fall on the foe from above.")
  end,
})

colony.boon "stone_sense" {
  about = "Each tile that is dug shows all within nine tiles, through the rock. The knocking brings raids on a little sooner.",
  when = kit.before_finale,
}

colony.handler "base:sounds_the_rock" {
  boon = "stone_sense", on = "work",
  run = function(_, event)
    if event.labour ~= "dig" then return end
    colony.reveal(event.tile, 9)
    pulse.provoke(0.005)
    kit.tell("Stone sense: the echo shows what the rock hides.")
  end,
}
