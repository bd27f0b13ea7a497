-- Boons that change how everyone moves and strikes. Routes and the safety check follow the traits.

local kit = require "expedition.boons.kit"

colony.trait "base:boulder_bones" { about = "drops any distance unhurt, and lands like a boulder", move = { fall = 99 } }

kit.bodily("boulder_born", "base:boulder_bones", {
  label = "Boulder-born",
  about = "Falls do not hurt your people, and one who drops three tiles or more hits the foes beside it like a boulder.",
})

colony.handler "base:lands_like_a_boulder" {
  boon = "boulder_born", on = "land", kind = "creature",
  run = function(self, event)
    if event.height < 2.8 or not self:is("base:boulder_bones") then return end
    if event.height > 7 then kit.tell("Boulder-born: a long fall does no harm.") end
    for _, foe in ipairs(kit.foes_near(self, 2)) do
      self:strike(foe, { damage = math.min(math.floor(10 * event.height), 200), knock = 4, means = "gravity" })
      kit.tell("Boulder-born: the landing shakes the foe off its feet.")
    end
  end,
}

colony.trait "base:strider" { about = "sprints over gaps four tiles wider, and walks faster", move = { sprint = 4, pace = 0.2 } }

kit.bodily("long_stride", "base:strider", {
  about = "Everyone walks a fifth faster and sprints over gaps of four, or the agile eight. Ladders cost double.",
  run = function() colony.scale_cost("ladder", 200) end,
})

colony.trait "base:goat_legged" {
  word = "goat-legged", about = "jumps two tiles higher and drops two farther, but eats more",
  move = { rise = 2, fall = 2 }, needs = { hunger = 1.25 },
}

kit.bodily("goat_legs", "base:goat_legged", {
  about = "Everyone jumps two tiles higher, so your people can use steps of four that no goblin can climb. They eat a quarter more.",
})

colony.trait "base:hook_handed" {
  word = "hook-handed", about = "hooks a ledge from six tiles farther, but crafts slowly",
  move = { grapple = 6 }, work = { craft = 0.75 },
}

kit.bodily("hook_hands", "base:hook_handed", {
  about = "Everyone hooks ledges up to six tiles off, or fourteen with a grapple. Crafts take a third longer.",
  when = kit.before_finale,
})

colony.trait "base:heavy_handed" { word = "heavy-handed", about = "knocks foes back with every blow, but hurts them less", knock = 4, blows = -15 }

kit.bodily("heavy_hands", "base:heavy_handed", {
  about = "Every blow and shot knocks back as a maul does, but hurts a little less. Fight beside a drop.",
})
