-- Tools, weapons and clothes, as they lie on the ground.

local paint = require "sprites.palette"

colony.sprite "base:picks" {
  of = { "copper_pick", "pick", "steel_pick", "mithril_pick" }, colors = paint "B",
  poses = {
    stand = { pixels = [[
      .@@.
      ..B@
      .B.@
      B...
    ]], ascii = [[
      .--,
      ./.'
    ]] },
  },
}

colony.sprite "base:axe" {
  of = { "axe" }, colors = paint "B",
  poses = {
    stand = { pixels = [[
      .@B.
      @@B.
      ..B.
      ..B.
    ]], ascii = [[
      (|..
      .|..
    ]] },
  },
}

colony.sprite "base:mallet" {
  of = { "mallet" }, colors = paint "bt",
  poses = {
    stand = { pixels = [[
      ttt.
      ttt.
      .b..
      .b..
    ]], ascii = [[
      [_].
      .|..
    ]] },
  },
}

colony.sprite "base:hammer" {
  of = { "hammer" }, colors = paint "sSB",
  poses = {
    stand = { pixels = [[
      ...S
      BBBS
      ...s
    ]], ascii = [[
      --=]
    ]] },
  },
}

colony.sprite "base:club" {
  of = { "club" }, colors = paint "bBt",
  poses = {
    stand = { pixels = [[
      ..tt
      bBtB
    ]], ascii = [[
      -==O
    ]] },
  },
}

colony.sprite "base:spears" {
  of = { "spear", "steel_spear", "mithril_spear" }, colors = paint "WB",
  poses = {
    stand = { pixels = [[
      ....@.
      BBBB@W
      ....@.
    ]], ascii = [[
      ----=>
    ]] },
  },
}

colony.sprite "base:maul" {
  of = { "maul" }, colors = paint "WB",
  poses = {
    stand = { pixels = [[
      ..@@
      BB@W
      ..@@
    ]], ascii = [[
      --[]
    ]] },
  },
}

colony.sprite "base:crossbow" {
  of = { "crossbow" }, colors = paint "SWB",
  poses = {
    stand = { pixels = [[
      .S..
      BBSW
      .S..
    ]], ascii = [[
      =}->
    ]] },
  },
}

colony.sprite "base:mail" {
  of = { "mail" }, colors = paint "Cc",
  poses = {
    stand = { pixels = [[
      cCcC
      .cC.
      .Cc.
    ]], ascii = [[
      /%%\
    ]] },
  },
}

colony.sprite "base:armours" {
  of = { "armour", "steel_armour", "mithril_armour" }, colors = paint "W",
  poses = {
    stand = { pixels = [[
      @..@
      @W@@
      .@@.
    ]], ascii = [[
      /[]\
    ]] },
  },
}

colony.sprite "base:grapple" {
  of = { "grapple" }, colors = paint "St",
  poses = {
    stand = { pixels = [[
      S.S.
      .SS.
      t..S
      tt..
    ]], ascii = [[
      @-J.
    ]] },
  },
}

colony.sprite "base:clogs" {
  of = { "clogs" }, colors = paint "Bt",
  poses = {
    stand = { pixels = [[
      B.B.
      tttt
    ]], ascii = [[
      u.u.
    ]] },
  },
}

colony.sprite "base:boots" {
  of = { "boots" }, colors = paint "Cc",
  poses = {
    stand = { pixels = [[
      C.C.
      C.C.
      cccc
    ]], ascii = [[
      L.L.
    ]] },
  },
}

colony.sprite "base:cleats" {
  of = { "cleats" }, colors = paint "Wc",
  poses = {
    stand = { pixels = [[
      c...
      cccc
      W.W.
    ]], ascii = [[
      Lww.
    ]] },
  },
}

colony.sprite "base:ring" {
  of = { "ring" }, colors = paint "ya",
  poses = {
    stand = { pixels = [[
      .a..
      y.y.
      .y..
    ]], ascii = [[
      .o..
    ]] },
  },
}

colony.sprite "base:gem" {
  of = { "gem" }, colors = paint "WhH",
  poses = {
    stand = { pixels = [[
      HWH.
      .h..
    ]], ascii = [[
      .<>.
    ]] },
  },
}

colony.sprite "base:peg_leg" {
  of = { "peg_leg" }, colors = paint "Bt",
  poses = {
    stand = { pixels = [[
      tt..
      tt..
      .B..
      .B..
    ]], ascii = [[
      .Y..
    ]] },
  },
}

colony.sprite "base:hook_hand" {
  of = { "hook_hand" }, colors = paint "Sb",
  poses = {
    stand = { pixels = [[
      .SS.
      ...S
      bSS.
    ]], ascii = [[
      =-?.
    ]] },
  },
}
