-- The aquifer: rock that weeps into any opening. Flooded wells lead through it to dry rock, and
-- each has only so much water in its walls. The question is where that water is to go.

local common = require "expedition.common"

colony.tile "base:wet_rock" {
  label = "wet rock", solid = true, material = "rock", tags = { "rock", "barrier" },
  about = "Weeps two tiles of water into any opening beside or under it, and is then plain stone.",
  glyph = "▒╎", ascii = "#:", color = "#80d0d0", back = "#4c8488",
  seeps = { fluid = "water", every = 4, holds = 16, into = "stone" },
  dig = { work = 90, yields = { stone = 1 } },
}

colony.barrier "aquifer" {
  about = "Wet rock floods any shaft, but the old wells go through to dry rock.",
  answers = {
    "pump a well into a hollow until its walls run dry",
    "dig down dry rock to a cave and force a dig from there into a well's foot",
  },
  rumour = "The springs here never fail.",
  places = { 1, 2 }, back = "base:wet_rock",
  key = { { letter = "w", one_of = { "base:wet_rock" } } },
  maps = {
    -- A well, and a hollow that will hold all its water.
    [[
      ########################
      ww#...........#www~wwwww
      ww#...........#www~wwwww
      ww#...........#www~wwwww
      wwwwwwwwwwwwwwwwww~wwwww
      wwwwwwwwwwwwwwwwww~wwwww
      wwwwwwwwwwwwwwwwww~wwwww
      wwwwwwwwwwwwwwwww###wwww
      wwwwwwwwwwwwwww######www
      ww####wwwwwww#########ww
      ########################
      ########################
    ]],
    -- Dry rock leads down to a cave, whose floor cannot be dug. One stone parts it from a well.
    [[
      ##########################
      wwww~w###wwwwwwwwwwwwwwwww
      wwww~w###wwwwwwwwwwwwwwwww
      wwww~w###wwwwwwwwwwwwwwwww
      wwww~w###wwwwwwwwwwwwwwwww
      wwww~w############wwwwwwww
      wwww~#...........#wwwwwwww
      www##X...........Xwwwwwwww
      www##X...........Xwwwww#ww
      ww###X...........X#ww####w
      #####XXXXXXXXXXXXX########
      ##########################
    ]],
    -- The hollow has room for only one of its two wells. The deeper ends in copper.
    [[
      ############################
      www~ww#............#www~wwww
      www~ww#............#www~wwww
      www~ww#............#www~wwww
      www~www##........##wwww~wwww
      www~wwwwwwwwwwwwwwwwwww~wwww
      www~wwwwwwwwwwwwwwwwwww~wwww
      ww###wwwwwwwwwwwwwwwwww~wwww
      w#####wwwwwwwwwwwwwwwww~wwww
      #######wwww###wwwwww#ccccc#w
      #####################ccccc##
      ############################
    ]],
    -- A short well, with gems beneath, but a cistern must be dug for it.
    [[
      ################
      wwwwwww~wwwwwwww
      wwwwwww~wwwwwwww
      wwwwwww~wwwwwwww
      wwwwwww~wwwwwwww
      wwwwww###wwwwwww
      wwwwww###wwwwwww
      wwwww#g##wwwwwww
      wwww####g##wwwww
      ww###########www
      ################
      ################
    ]],
    -- A deep hollow, which makes a cistern for later.
    [[
      ####################
      www~www#.......#wwww
      www~www#.......#wwww
      www~www#.......#wwww
      www~www#.......#wwww
      www~www##.....##wwww
      www~wwww#.....#wwwww
      ww###wwwwwwwwwwwwwww
      ww####wwwwwwwwwwwwww
      w#######wwwwwww###ww
      ####################
      ####################
    ]],
  },
}

colony.picture "base:pumped_well" {
  title = "Drying a well", of = { "base:wet_rock" }, legend = { w = "base:wet_rock", U = "pump" },
  map = [[
    ............
    #####H######
    #....U#ww~ww
    #~~~~~#ww~ww
    wwwwwwwww~ww
    wwwwwwww###w
  ]],
  caption = "The pump's first corner is at the foot of the well, and its second is at the top of the hollow. "
    .. "Once the well's walls are dry, sink a shaft ({shaft}) down it.",
}

local function is_pumped_or_crossed()
  local aquifer = common.barrier("aquifer")
  for _, pump in ipairs(colony.all("pump")) do
    if pump:ends()[1][2] > aquifer.top then return true end
  end
  return aquifer.crossed
end

common.goal "base:aquifer_pump" {
  text = "Empty a well", after = "reached_aquifer", priority = 2,
  hint = "Wet rock floods any shaft, and the wells are full. Pump one, or drain it.",
  spoilers = {
    "Build ({build}) a pump from a well's foot to a hollow's top. Or breach a well into a cave.",
  },
  when = is_pumped_or_crossed,
}

common.goal "base:aquifer" {
  text = "Cross the aquifer", follows = "base:aquifer_pump", priority = 2, needs = { crossed_aquifer = 1 },
  hint = "When the well's walls have run dry, sink a shaft ({shaft}) down it, and on below the barrier.",
}
