-- Working builds, which the reference shows in the entries of their machines.

local legend = {
  G = "gate", L = "lever", P = "plate", T = "tripwire", F = "float", R = "relay", B = "bell", S = "spike_trap",
  U = "pump", D = "drawbridge", d = "lowered_bridge", V = "vent", C = "chute", O = "hoist", K = "cart_line", Y = "ropeway",
  s = "shale", p = "prop", o = "round_stone", k = "chock", J = "springboard", Q = "bouncy_cap", I = "glazed_floor",
  A = "dwarf", g = "goblin", w = "wood", i = "iron_ore",
}

local function picture(id, fields)
  fields.legend = legend
  colony.picture("base:" .. id)(fields)
end

picture("floodgate", {
  of = { "gate", "lever" },
  map = [[
    #~~~#..L..
    #~~~######
    #~~~G.....
    ##########
  ]],
  caption = "Press {wire} on the lever to wire it to the gate, and {pull} to have it pulled.",
})

picture("pit_trap", {
  of = { "plate", "gate" },
  map = [[
    .A...P..g.
    #####G####
    #####.####
    #####.####
  ]],
  caption = "The plate lies on the gate, and is wired to it. Dwarves cross, and foes go through. The deeper the pit, the worse.",
})

picture("watch", {
  of = { "tripwire", "bell" },
  map = [[
    .B.#.......
    .A.+...T.g.
    ###########
  ]],
  caption = "The tripwire is wired to the bell. Put it where no dwarf goes, since anyone sets it off.",
})

picture("ambush", {
  of = { "relay" },
  map = [[
    ....R......
    .G..S.P..g.
    ###########
  ]],
  caption = "The plate is wired to the relay, and that to the trap and, inverted, to the gate. Give it a delay to let more foes in first.",
})

picture("cistern", {
  of = { "pump", "float" },
  map = [[
    ...A.U....
    #..###F..#
    #~~###~~~#
    #U~#######
    ##########
  ]],
  caption = "The pump's first corner draws, and its second pours. With an inverted wire from the float, it stops when the cistern is full.",
})

picture("moat", {
  of = { "drawbridge" },
  map = [[
    .L....g...
    ###Dddd###
    ###....###
    ###^^^^###
  ]],
  caption = "It lies in the row of the floor. Wire a lever or a plate to it.",
})

picture("updraft", {
  of = { "vent" },
  map = [[
    ##...
    ##w##
    ##.##
    ..V..
    #####
  ]],
  caption = "Light goods rise on it, and whoever falls down the shaft lands softly.",
})

picture("ore_shaft", {
  of = { "chute", "hoist" },
  map = [[
    .i.C..O...
    ###.##.###
    ###.##.###
    ...C..O.w.
    ##########
  ]],
  caption = "Each needs an open column. The first corner takes goods in: at the top for a chute, and at the bottom for a hoist.",
})

picture("tramway", {
  of = { "cart_line" },
  map = [[
    .iK.....g..K..
    ##############
  ]],
  caption = "Its corners are on one level floor. Haulers load it at either end.",
})

picture("winding_way", {
  of = { "ropeway" },
  map = [[
    .wY..H########
    #####H########
    #####H....H###
    ##########H.Y.
    ##############
  ]],
  caption = "Mark any two places that an open way joins. Put stockpiles beside its ends, and give the one to be filled a higher priority.",
})

picture("propped_hall", {
  of = { "shale", "prop" },
  map = [[
    #sssssssssssss#
    #......p......#
    #...A..p......#
    ###############
  ]],
  caption = "A wall or a prop holds three columns each way. Remove the prop by force to drop the middle on a foe.",
})

picture("stone_run", {
  of = { "round_stone", "chock" },
  map = [[
    ok..........
    ####........
    ######......
    ########P.g.
    ############
  ]],
  caption = "A stockpile for round stones loads the chock. Wire a plate to it, or press its button.",
})

picture("way_up_and_down", {
  of = { "springboard", "bouncy_cap" },
  map = [[
    ...A....
    ..####..
    ..####..
    ..####..
    .J####..
    ######Q#
  ]],
  caption = "Dwarves spring up one side and drop down the other, unasked. Neither needs a ladder that a foe could climb.",
})

picture("slide", {
  of = { "glazed_floor" },
  map = [[
    .A.g......
    ###IIII..#
    #######..#
  ]],
  caption = "A foe that is knocked back on it slides into the pit.",
})
