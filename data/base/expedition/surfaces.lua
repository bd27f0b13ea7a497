-- The four surfaces. Each side is written outward, from the thirteenth tile beside the hearth.
-- Nothing dips within twenty tiles, so that there is room to dig rooms under the camp.

colony.tile "base:snow" {
  label = "snow", solid = true, material = "earth", tags = { "rock" }, about = "Quick to dig, and leaves nothing.",
  glyph = "░*", ascii = "*.", color = "#ffffff", back = "#dce8f4",
  dig = { work = 10 },
}

local valley = {
  name = "valley", label = "A wooded valley", sky = 22,
  text = "Wood and berries abound in this valley, and a tarn lies above the camp. Raids come down both slopes.",
  sides = {
    { stretches = {
      { length = 14, vary = 4, rise = 9, plants = { tree = 5, berry_bush = 2 } },
      { length = 2 },
      { length = 7, vary = 2, dip = 4, fluid = "water", bridge = "platform", cover = "clay" },
      { length = 2 },
      { length = 22, vary = 6, rise = 7, plants = { tree = 7, berry_bush = 2 } },
      { length = 24, rise = -3, plants = { tree = 7, berry_bush = 1 } },
    } },
    { stretches = {
      { length = 8, vary = 3, rise = 6, plants = { tree = 3, berry_bush = 1 } },
      { length = 7, vary = 4, rise = 1, plants = { berry_bush = 2, tree = 1 } },
      { length = 18, vary = 6, rise = 9, plants = { tree = 6, berry_bush = 1 } },
      { length = 36, dip = 3, plants = { tree = 9, berry_bush = 2 } },
    } },
  },
}

local cliff = {
  name = "cliff", label = "A ledge under a cliff", sky = 20,
  text = "A cliff guards one side of this ledge. Raids must cross the arch over the gorge, and so must those who fetch wood.",
  sides = {
    { closed = true, stretches = {
      { length = 1, rise = 11, cover = "stone", depth = 11 },
      { length = 3, rise = 2, cover = "stone", depth = 12 },
      { length = 24, vary = 6, rise = 2, plants = { tree = 9, berry_bush = 3 } },
      { length = 44, rise = -5, plants = { tree = 10, berry_bush = 3 } },
    } },
    { stretches = {
      { length = 9, plants = { tree = 2, berry_bush = 1 } },
      { length = 7, vary = 3, dip = 14, bridge = "stone", cover = "stone", depth = 3 },
      { length = 3, cover = "stone" },
      { length = 26, vary = 6, rise = -7, plants = { tree = 9, berry_bush = 3 } },
      { length = 30, rise = -3, plants = { tree = 10, berry_bush = 2 } },
    } },
  },
}

local lake = {
  name = "lake", label = "A lake shore", sky = 18,
  text = "No raid can cross this lake, which has water for any pump or trap. Wood grows only inland, where the raids come from.",
  sides = {
    { closed = true, stretches = {
      { length = 4, cover = "clay", depth = 2, plants = { berry_bush = 2 } },
      { length = 5, cover = "clay", depth = 2, plants = { berry_bush = 2 } },
      { length = 28, vary = 8, dip = 8, fluid = "water", cover = "sand", depth = 2 },
      { length = 4, rise = 2, cover = "sand" },
      { length = 4, rise = -2, plants = { berry_bush = 2 } },
      { length = 60, dip = 10, fluid = "water", cover = "sand", depth = 2 },
    } },
    { stretches = {
      { length = 12, vary = 4, rise = 1, plants = { berry_bush = 3, tree = 2 } },
      { length = 24, vary = 6, rise = 4, plants = { tree = 9, berry_bush = 2 } },
      { length = 38, rise = 6, plants = { tree = 14, berry_bush = 2 } },
    } },
  },
}

local peak = {
  name = "peak", label = "A frozen peak", sky = 18, cover = "base:snow",
  text = "No food grows wild on this peak, and its trees are far below. Raids cross its ice from both sides, where a maul sends them sliding.",
  sides = {
    { stretches = {
      { length = 10, vary = 2, rise = 10, cover = "base:snow", depth = 3 },
      { length = 2, cover = "ice", depth = 3 },
      { length = 28, vary = 4, rise = -26, cover = "base:snow", depth = 2 },
      { length = 36, rise = -3, plants = { tree = 12 } },
    } },
    { stretches = {
      { length = 9, cover = "ice", depth = 2 },
      { length = 5, vary = 2, dip = 11, bridge = "ice", cover = "ice", depth = 4 },
      { length = 3, cover = "ice", depth = 3 },
      { length = 20, vary = 4, rise = -13, cover = "base:snow", depth = 2, plants = { tree = 3 } },
      { length = 38, rise = -4, plants = { tree = 12 } },
    } },
  },
}

return { valley, cliff, lake, peak }
