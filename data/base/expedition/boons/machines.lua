-- Boons that give a machine a second use.

local kit = require "expedition.boons.kit"

colony.boon "gust_plates" {
  about = "A plate on solid ground, wired or not, hurts and hurls back all foes within two tiles, every three seconds. Lay them by a drop.",
}

colony.handler "base:plate_gusts" {
  boon = "gust_plates", on = "switch", kind = "plate",
  run = function(plate)
    local x, y = unpack(plate:tile())
    local over_a_pit = colony.nearby(x, y + 1, 0, "gate")[1] or not colony.solid(x, y + 1)
    local first = plate.on and not over_a_pit and kit.foes_near(plate, 0)[1]
    if not first or not kit.ready(plate, 30) then return end
    local heading = first:velocity()[1]
    local back = heading == 0 and kit.side(plate, first) or heading > 0 and -1 or 1
    for _, foe in ipairs(kit.foes_near(plate, 2)) do
      local lightness = math.min(1, 1 / foe:mass())
      foe:push(9 * back * lightness, -15 * lightness)
      foe:hurt(12, "was dashed down by a gust", nil, "machine")
      kit.tell("Gust plates: a blast of wind throws the foe back.")
    end
  end,
}

colony.boon "biting_gates" {
  about = "A gate that shuts bites whatever is in or beside it: foes to the bone, and your own people a little.",
}

colony.handler "base:gate_bites" {
  boon = "biting_gates", on = "switch", kind = "gate",
  run = function(gate)
    local was_open = gate.memory.stood_open or colony.tile_at(gate) ~= "shut_gate"
    gate.memory.stood_open = gate.on
    if gate.on or not was_open or not kit.ready(gate, 20) then return end
    for _, creature in ipairs(gate:nearby(1, "creature")) do
      if creature.hostile then
        gate:strike(creature, { damage = 50 })
        kit.tell("Biting gates: a gate snaps shut on a foe.")
      elseif gate:distance(creature) == 0 and creature:health() > 30 then
        gate:strike(creature, { damage = 8 })
      end
    end
  end,
}

colony.boon "splinters" {
  about = "When a trap, a ballista, a cart or a round stone hurts a foe, splinters hit every other within two tiles. Bunch them up.",
}

colony.handler "base:splinters_fly" {
  boon = "splinters", on = "hurt", kind = "creature",
  run = function(self, event)
    local by = event.by
    if not by or not by.alive or not self.hostile or not (by:is("building") or by.kind == "round_stone") then return end
    for _, foe in ipairs(kit.foes_near(event.tile, 2)) do
      if foe ~= self then
        foe:hurt(15, "was killed by splinters", nil, "machine")
        kit.tell("Splinters: they fly into the foes around.")
      end
    end
  end,
}

colony.boon "thunder_bells" {
  about = "A bell that rings hurts every foe within six tiles, and blasts it away, once in twenty seconds. It still sounds the alarm.",
}

colony.handler "base:bell_thunders" {
  boon = "thunder_bells", on = "switch", kind = "bell",
  run = function(bell)
    if not bell.on or not kit.ready(bell, 200) then return end
    for _, foe in ipairs(kit.foes_near(bell, 6)) do
      bell:strike(foe, { damage = 20, knock = 7 })
      kit.tell("Thunder bells: the peal throws the foe off its feet.")
    end
  end,
}

colony.boon "stamp_mill" {
  about = "Stone that drops down a chute of eight tiles or more is crushed. Every four give one ore, and better ore past each barrier.",
  when = kit.before_finale,
}

colony.handler "base:chute_stamps" {
  boon = "stamp_mill", on = "deliver", kind = "chute",
  run = function(chute, event)
    local top, bottom = unpack(chute:ends())
    local stone = event.item == "stone" and not event.other and colony.nearby(event.tile, 0, "stone")[1]
    if not stone or bottom[2] - top[2] < 8 then return end
    local ore = kit.lots("stones crushed", stone:take(event.count, "crushed"), 4)
    if ore == 0 then return end
    colony.spawn(kit.ore(), event.tile, ore)
    kit.tell("Stamp mill: ore glints in the crushed stone.")
  end,
}
