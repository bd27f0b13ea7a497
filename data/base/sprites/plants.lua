-- Wild plants and crops. What is ripe is taller, and has fruit.

local paint = require "sprites.palette"

colony.sprite "base:sapling" {
  of = { "sapling" }, colors = paint "bGE",
  poses = {
    stand = { pixels = [[
      E.E.
      .G..
      .b..
    ]], ascii = [[
      .\/.
      .|..
    ]] },
  },
}

colony.sprite "base:berry_bush" {
  of = { "berry_bush" }, colors = paint "RgG",
  poses = {
    stand = { pixels = [[
      .GG.
      GRGR
      gGgG
      RgRg
    ]], ascii = [[
      .oo.
      (oo)
    ]] },
  },
}

colony.sprite "base:bare_bush" {
  of = { "bare_bush" }, colors = paint "bg",
  poses = {
    stand = { pixels = [[
      g..g
      .gg.
      gbbg
    ]], ascii = [[
      \||/
    ]] },
  },
}

colony.sprite "base:cave_fungus" {
  of = { "cave_fungus" }, colors = paint "WTP",
  poses = {
    stand = { pixels = [[
      .PP.
      PWPP
      .T..
      .TT.
    ]], ascii = [[
      (~~)
      .||.
    ]] },
  },
}

colony.sprite "base:fungus_bud" {
  of = { "fungus_bud" }, colors = paint "Tp",
  poses = {
    stand = { pixels = [[
      .pp.
      .T..
    ]], ascii = [[
      .o..
    ]] },
  },
}

colony.sprite "base:glowcap" {
  of = { "glowcap" }, colors = paint "HaI",
  poses = {
    stand = { ticks = 8, pixels = [[
      aa.. II..
      HHaa aaII
      .IHH .IHH
      .I.I .I.I
    ]], ascii = [[
      (*).
      .|(*
    ]] },
  },
}

colony.sprite "base:glowcap_bud" {
  of = { "glowcap_bud" }, colors = paint "hH",
  poses = {
    stand = { pixels = [[
      .H.H
      .h.h
    ]], ascii = [[
      .,.,
    ]] },
  },
}

colony.sprite "base:bouncy_cap" {
  of = { "bouncy_cap", "base:wild_cap" }, colors = paint "WTj",
  poses = {
    stand = { pixels = [[
      jWjj
      jjjW
      .TT.
      .TT.
    ]], ascii = [[
      (oo)
      .||.
    ]] },
  },
}

colony.sprite "base:young_cap" {
  of = { "young_cap" }, colors = paint "WTj",
  poses = {
    stand = { pixels = [[
      .jW.
      .T..
    ]], ascii = [[
      .n..
    ]] },
  },
}

colony.sprite "base:puffball" {
  of = { "base:puffball" }, colors = paint "WhH",
  poses = {
    stand = { pixels = [[
      .HH.
      HWHH
      HHHh
      .hh.
    ]], ascii = [[
      .__.
      (oo)
    ]] },
  },
}

colony.sprite "base:farm" {
  of = { "farm" }, colors = paint "bBT",
  poses = {
    stand = { pixels = [[
      .T.T
      bBbB
    ]], ascii = [[
      ,_,_
    ]] },
  },
}

colony.sprite "base:ripe_farm" {
  of = { "ripe_farm" }, colors = paint "WbBtT",
  poses = {
    stand = { pixels = [[
      tt..
      TTtt
      W.TT
      bBbW
    ]], ascii = [[
      n.n.
      |_|_
    ]] },
  },
}

colony.sprite "base:barley_field" {
  of = { "barley_field" }, colors = paint "bBG",
  poses = {
    stand = { pixels = [[
      G.G.
      bBbB
    ]], ascii = [[
      i_i_
    ]] },
  },
}

colony.sprite "base:ripe_barley" {
  of = { "base:ripe_barley" }, colors = paint "bBtyY",
  poses = {
    stand = { pixels = [[
      y.y.
      YyYy
      t.t.
      bBbB
    ]], ascii = [[
      YYYY
      ||||
    ]] },
  },
}

colony.sprite "base:coppice" {
  of = { "coppice" }, colors = paint "bBE",
  poses = {
    stand = { pixels = [[
      E..E
      B..B
      bbbb
    ]], ascii = [[
      t__t
    ]] },
  },
}

colony.sprite "base:ripe_coppice" {
  of = { "base:ripe_coppice" }, colors = paint "bBgGE",
  poses = {
    stand = { pixels = [[
      GEGE
      gGEg
      B..B
      bbbb
    ]], ascii = [[
      @@@@
      |__|
    ]] },
  },
}

colony.sprite "base:damp_bed" {
  of = { "damp_bed" }, colors = paint "uUI",
  poses = {
    stand = { pixels = [[
      .I.I
      uUuU
    ]], ascii = [[
      ,~,~
    ]] },
  },
}

colony.sprite "base:ripe_damp_bed" {
  of = { "base:ripe_damp_bed" }, colors = paint "WuUaI",
  poses = {
    stand = { pixels = [[
      aa..
      IIaa
      W.II
      uUuW
    ]], ascii = [[
      mmmm
      |~|~
    ]] },
  },
}

colony.sprite "base:lampcap_bed" {
  of = { "lampcap_bed" }, colors = paint "dse",
  poses = {
    stand = { pixels = [[
      e..e
      dsds
    ]], ascii = [[
      l__l
    ]] },
  },
}

colony.sprite "base:ripe_lampcaps" {
  of = { "base:ripe_lampcaps" }, colors = paint "dsTYe",
  poses = {
    stand = { pixels = [[
      .e..
      eYe.
      .T.e
      dsdT
    ]], ascii = [[
      /L\.
      _|_l
    ]] },
  },
}

colony.sprite "base:firepepper_bed" {
  of = { "firepepper_bed" }, colors = paint "xmG",
  poses = {
    stand = { pixels = [[
      .G.G
      xmxm
    ]], ascii = [[
      f_f_
    ]] },
  },
}

colony.sprite "base:ripe_firepeppers" {
  of = { "base:ripe_firepeppers" }, colors = paint "xmROgG",
  poses = {
    stand = { pixels = [[
      GG.G
      RgGR
      O.RO
      xmxm
    ]], ascii = [[
      FFFF
      j_j_
    ]] },
  },
}
