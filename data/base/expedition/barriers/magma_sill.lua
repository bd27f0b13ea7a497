-- The magma sill: a sheet of lava in a low hall. Most of it is two tiles deep, so that one
-- crust of obsidian is not enough. Each piece has a weak place.

local common = require "expedition.common"

colony.tile "base:hot_rock" {
  label = "hot rock", solid = true, material = "rock", tags = { "rock", "barrier" },
  about = "The bed of the magma sill. Water that lies on it boils away.",
  glyph = "▒░", ascii = "#'", color = "#d08058", back = "#96583c",
  boils = "water",
  dig = { work = 60, yields = { stone = 1 } },
}

-- These two are only ever back walls. They keep a few platforms or walls from being the whole answer.
local function back_wall(id, label, mark, about, backing)
  colony.tile(id) {
    label = label, about = about, backing = backing, solid = true, material = "rock", tags = { "rock", "barrier" },
    glyph = "▓" .. mark, ascii = "#" .. mark, color = "#f08030", back = "#883018",
  }
end

back_wall("base:glowing_rock", "glowing rock", "!", "So hot that only a wall can be built in front of it.",
  { holds = { "wall" }, refusal = "only a stone wall can stand the heat" })
back_wall("base:slag", "slag", "~", "It lies behind the lava of the sill, and is too soft to hold a dam.",
  { holds = { "ladder", "rope", "platform", "lift", "chute", "hoist" }, refusal = "the slag is too soft to hold it" })

colony.barrier "magma_sill" {
  label = "the magma sill",
  about = "A sheet of lava lies across the world.",
  answers = {
    "bring water down where it is one tile deep, and dig through the crust",
    "breach a basin into the cave beside it",
    "reach a pillar by grapple or a causeway of walls",
  },
  rumour = "The wells here run warm.",
  places = { 2, 3 }, back = "base:hot_rock",
  key = {
    { letter = "h", one_of = { "base:hot_rock" } },
    { letter = "^", one_of = { "lava" }, back = "base:slag" },
    { letter = "*", back = "base:glowing_rock" },
  },
  maps = {
    -- Shallows, with water right over them.
    [[
      ######################
      ######~~~#############
      ######~~~#############
      ######################
      ......................
      ......................
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^hhhhhhh^^^^^^^^
      hhhhhhhhhhhhhhhhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhh
      ##hhhhhhhhhhhhhhhhh###
      #####hhhhhhhhhhh######
      ######################
      ######################
    ]],
    -- A basin between ribs of bedrock, and a cave that will hold its lava.
    [[
      ##########################
      ####################~~####
      ####################~~####
      ##########################
      ..........#####...........
      ..X.......X###X...........
      ^^X^^^^^^^X###X^^^^^^^^^^^
      ^^X^^^^^^^h...X^^^^^^^^^^^
      hhXhhhhhhhX...XXXXXXhhhhhh
      hhhhhhhhhhX........Xhhhhhh
      #hhhhhhhhhX........Xhhhh##
      ###hhhhh##X........X######
      ##########XXXXXXXXXX######
      ##########################
    ]],
    -- A pillar, under a roof that cannot be dug, with a ledge to one side.
    [[
      ############################
      #####XXXXXXXXXXXXXXXXXXXX###
      #####X******************X###
      #####X******************X###
      .....*******...**********...
      ..XXX*******hhh**********...
      ^^XXX^^^^^^^hhh^^^^^^^^^^^^^
      ^^XXX^^^^^^^hhh^^^^^^^^^^^^^
      hhhhhhhhhhhhhhhhhhhhhhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhhhhhhhh
      ###hhhhhhhhhhhhhhhhhhhh#####
      ########hhhhhhhhhh##########
      ############################
      ############################
    ]],
    -- Shallows over gold, whose water is some way off.
    [[
      ##########################
      ###~~~~###################
      ####~~####################
      ##########################
      ..........................
      ..........................
      ^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^hhhhhh^^^^^^^^
      hhhhhhhhhhhhhhhhhhhhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhhhhhh
      ####hhhhhhhh$$h$$hhhhh####
      ##########hh#$$$##########
      ##########################
      ##########################
    ]],
  },
}

colony.picture "base:quenched_sill" {
  title = "Quenching the shallows", of = { "base:hot_rock" }, legend = { h = "base:hot_rock", U = "pump" },
  map = [[
    #~~##H#####
    #~~##H#####
    #####H#####
    ....UH.....
    ^^^OOOO^^^^
    ^^hhhhhhh^^
  ]],
  caption = "Pump water into the hall, or force a dig to let it run there. "
    .. "Where the lava was one tile deep, a shaft goes through the crust.",
}

common.goal "base:magma_sill" {
  text = "Cross the magma sill", after = "reached_magma_sill", priority = 2, needs = { crossed_magma_sill = 1 },
  hint = "Lava bars the way. Quench it, drain it, or reach a pillar.",
  spoilers = {
    "Build ({build}) a pump to wet thin lava, then dig down. Or drain a basin, or wall out to a pillar.",
  },
}
