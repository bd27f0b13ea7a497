-- Tiles that are built or found, and are not plain ground.

local paint = require "sprites.palette"

colony.sprite "base:ladder" {
  of = { "ladder" }, colors = paint "Bt",
  poses = {
    stand = { pixels = [[
      B..B
      BttB
      B..B
      BttB
    ]], ascii = [[
      |--|
      |--|
    ]] },
  },
}

colony.sprite "base:rungs" {
  of = { "base:rungs" }, colors = paint "pP",
  poses = {
    stand = { pixels = [[
      p..p
      pPPp
      p..p
      pPPp
    ]], ascii = [[
      |==|
      |==|
    ]] },
  },
}

colony.sprite "base:platform" {
  of = { "platform" }, colors = paint "bt",
  poses = {
    stand = { pixels = [[
      tttt
      b..b
      ....
      ....
    ]], ascii = [[
      ====
      ....
    ]] },
  },
}

colony.sprite "base:rope" {
  of = { "rope" }, colors = paint "tT",
  poses = {
    stand = { pixels = [[
      ....
      TtTt
      ....
      ....
    ]], ascii = [[
      ----
      ....
    ]] },
  },
}

colony.sprite "base:fixed_line" {
  of = { "base:fixed_line" }, colors = paint "Sy",
  poses = {
    stand = { pixels = [[
      ....
      ySyS
      ....
      ....
    ]], ascii = [[
      o-o-
      ....
    ]] },
  },
}

colony.sprite "base:door" {
  of = { "door" }, colors = paint "bBty",
  poses = {
    stand = { pixels = [[
      bBBb
      BttB
      BtyB
      BttB
    ]], ascii = [[
      |""|
      |.o|
    ]] },
  },
}

colony.sprite "base:shut_gate" {
  of = { "shut_gate" }, colors = paint "SBt",
  poses = {
    stand = { pixels = [[
      SttS
      SBBS
      SttS
      SBBS
    ]], ascii = [[
      |##|
      |##|
    ]] },
  },
}

colony.sprite "base:lowered_bridge" {
  of = { "lowered_bridge" }, colors = paint "SBt",
  poses = {
    stand = { pixels = [[
      tStt
      BBBB
      ....
      ....
    ]], ascii = [[
      =-=-
      ....
    ]] },
  },
}

colony.sprite "base:prop" {
  of = { "prop" }, colors = paint "SBt",
  poses = {
    stand = { pixels = [[
      .tB.
      .tB.
      .SS.
      .tB.
    ]], ascii = [[
      .||.
      .||.
    ]] },
  },
}

colony.sprite "base:springboard" {
  of = { "springboard" }, colors = paint "Sbt",
  poses = {
    stand = { pixels = [[
      tttt
      .S..
      ..S.
      bbbb
    ]], ascii = [[
      ====
      .ZZ.
    ]] },
  },
}

colony.sprite "base:updraft" {
  of = { "base:updraft" }, colors = paint "sSaI",
  poses = {
    stand = { ticks = 2, pixels = [[
      .a.. ...a
      ...I I...
      I... ..a.
      .sS. .sS.
    ]], ascii = [[
      .^.^ ^.^.
      ^.^. .^.^
    ]] },
  },
}

colony.sprite "base:socket" {
  of = { "base:socket" }, colors = paint "Y",
  poses = {
    stand = { pixels = [[
      Y..Y
      .YY.
      ....
      ....
    ]], ascii = [[
      \__/
      ....
    ]] },
  },
}

colony.sprite "base:seal" {
  of = { "base:seal" }, colors = paint "YP",
  poses = {
    stand = { pixels = [[
      .YY.
      Y.PY
      YP.Y
      .YY.
    ]], ascii = [[
      /@@\
      \@@/
    ]] },
  },
}

colony.sprite "base:web" {
  of = { "web" }, colors = paint "sS",
  poses = {
    stand = { pixels = [[
      S.sS
      .SS.
      sSS.
      S..S
    ]], ascii = [[
      \\//
      //\\
    ]] },
  },
}

colony.sprite "base:goblin_hoard" {
  of = { "goblin_hoard" }, colors = paint "Scy",
  poses = {
    stand = { pixels = [[
      .c..
      SScy
      cycS
    ]], ascii = [[
      ._..
      /$$\
    ]] },
  },
}

colony.sprite "base:old_chest" {
  of = { "old_chest" }, colors = paint "bCy",
  poses = {
    stand = { pixels = [[
      .CC.
      CyyC
      bbbb
      CCCC
    ]], ascii = [[
      .__.
      [$$]
    ]] },
  },
}

colony.sprite "base:scrap_heap" {
  of = { "scrap_heap" }, colors = paint "sSC",
  poses = {
    stand = { pixels = [[
      ..S.
      C.s.
      sCSC
    ]], ascii = [[
      ../.
      &%&\
    ]] },
  },
}

colony.sprite "base:tomb" {
  of = { "tomb" }, colors = paint "SWn",
  poses = {
    stand = { pixels = [[
      .W..
      WWW.
      nSnn
      SSSS
    ]], ascii = [[
      .+..
      [__]
    ]] },
  },
}

colony.sprite "base:brazier" {
  of = { "brazier" }, colors = paint "COoyY",
  poses = {
    stand = { ticks = 3, pixels = [[
      .oO. .Oo.
      yYoy yoYy
      .yy. .yy.
      .CC. .CC.
    ]], ascii = [[
      \^^/ \**/
      .||. .||.
    ]] },
  },
}

colony.sprite "base:ember_crystal" {
  of = { "ember_crystal" }, colors = paint "rOoY",
  poses = {
    stand = { pixels = [[
      .Y..
      .o.o
      OoOO
      rOOr
    ]], ascii = [[
      ./\.
      /\/\
    ]] },
  },
}

colony.sprite "base:bare_pedestal" {
  of = { "bare_pedestal" }, colors = paint "pP",
  poses = {
    stand = { pixels = [[
      PPPP
      .pp.
    ]], ascii = [[
      _TT_
    ]] },
  },
}
