-- Materials, food and drink, as they lie on the ground. Ore is a flecked lump, and a bar is flat.

local paint = require "sprites.palette"

colony.sprite "base:wood" {
  of = { "wood" }, colors = paint "bBtT",
  poses = {
    stand = { pixels = [[
      BBBT
      bbbt
    ]], ascii = [[
      ===o
    ]] },
    pile = { pixels = [[
      .BBT
      BBTt
      bbtT
    ]], ascii = [[
      .==o
      ==oo
    ]] },
  },
}

colony.sprite "base:plank" {
  of = { "plank" }, colors = paint "bBt",
  poses = {
    stand = { pixels = [[
      .ttt
      BBB.
    ]], ascii = [[
      ----
    ]] },
    pile = { pixels = [[
      .ttt
      bbb.
      .ttt
      bbb.
    ]], ascii = [[
      .---
      ====
    ]] },
  },
}

colony.sprite "base:stone" {
  of = { "stone" }, colors = paint "dsS",
  poses = {
    stand = { pixels = [[
      .SS.
      sSss
    ]], ascii = [[
      .().
    ]] },
    pile = { pixels = [[
      .SS.
      Ssds
      sdSS
    ]], ascii = [[
      .().
      ()()
    ]] },
  },
}

colony.sprite "base:block" {
  of = { "block" }, colors = paint "sSW",
  poses = {
    stand = { pixels = [[
      WSS.
      SSs.
      sss.
    ]], ascii = [[
      .[].
    ]] },
    pile = { pixels = [[
      .WS.
      .Ss.
      WSWS
      SsSs
    ]], ascii = [[
      .[].
      [][]
    ]] },
  },
}

colony.sprite "base:coal" {
  of = { "coal" }, colors = paint "kWn",
  poses = {
    stand = { pixels = [[
      .nn.
      nkWn
    ]], ascii = [[
      .**.
    ]] },
    pile = { pixels = [[
      .nW.
      nkkn
      Wknk
    ]], ascii = [[
      .**.
      ****
    ]] },
  },
}

colony.sprite "base:copper_ore" {
  of = { "copper_ore" }, colors = paint "scoH",
  poses = {
    stand = { pixels = [[
      .so.
      ocsH
      sHco
    ]], ascii = [[
      (c).
    ]] },
    pile = { pixels = [[
      o.cs
      cHso
      osco
    ]], ascii = [[
      .().
      (cc)
    ]] },
  },
}

colony.sprite "base:iron_ore" {
  of = { "iron_ore" }, colors = paint "sCi",
  poses = {
    stand = { pixels = [[
      .i..
      siCs
      Cssi
    ]], ascii = [[
      (i).
    ]] },
    pile = { pixels = [[
      .iC.
      CsiC
      siCs
    ]], ascii = [[
      .().
      (ii)
    ]] },
  },
}

colony.sprite "base:gold_ore" {
  of = { "gold_ore" }, colors = paint "syY",
  poses = {
    stand = { pixels = [[
      ..Y.
      sysy
      yssY
    ]], ascii = [[
      ($).
    ]] },
    pile = { pixels = [[
      Y.ys
      sysy
      yYsy
    ]], ascii = [[
      .().
      ($$)
    ]] },
  },
}

colony.sprite "base:mithril_ore" {
  of = { "mithril_ore" }, colors = paint "WUna",
  poses = {
    stand = { pixels = [[
      .W.a
      .anU
      naUn
    ]], ascii = [[
      (y).
    ]] },
    pile = { pixels = [[
      aW.a
      UanU
      naUn
    ]], ascii = [[
      .().
      (yy)
    ]] },
  },
}

colony.sprite "base:copper_bar" {
  of = { "copper_bar" }, colors = paint "TCc",
  poses = {
    stand = { pixels = [[
      .Tc.
      cccC
    ]], ascii = [[
      /c_\
    ]] },
    pile = { pixels = [[
      .Tc.
      CCCC
      cccc
    ]], ascii = [[
      ./\.
      /cc\
    ]] },
  },
}

colony.sprite "base:iron_bar" {
  of = { "iron_bar" }, colors = paint "dsSW",
  poses = {
    stand = { pixels = [[
      .WS.
      SSSs
    ]], ascii = [[
      /i_\
    ]] },
    pile = { pixels = [[
      .WS.
      dddd
      SSSS
    ]], ascii = [[
      ./\.
      /ii\
    ]] },
  },
}

colony.sprite "base:steel_bar" {
  of = { "steel_bar" }, colors = paint "WnI",
  poses = {
    stand = { pixels = [[
      .WW.
      IIIn
    ]], ascii = [[
      /s_\
    ]] },
    pile = { pixels = [[
      .WW.
      nnnn
      IIII
    ]], ascii = [[
      ./\.
      /ss\
    ]] },
  },
}

colony.sprite "base:gold_bar" {
  of = { "gold_bar" }, colors = paint "WCoy",
  poses = {
    stand = { pixels = [[
      .Wy.
      yyyo
    ]], ascii = [[
      /$_\
    ]] },
    pile = { pixels = [[
      .Wy.
      CCCC
      yyyy
    ]], ascii = [[
      ./\.
      /$$\
    ]] },
  },
}

colony.sprite "base:mithril_bar" {
  of = { "mithril_bar" }, colors = paint "WuUa",
  poses = {
    stand = { pixels = [[
      .Wa.
      aaaU
    ]], ascii = [[
      /y_\
    ]] },
    pile = { pixels = [[
      .Wa.
      uuuu
      aaaa
    ]], ascii = [[
      ./\.
      /yy\
    ]] },
  },
}

colony.sprite "base:winch" {
  of = { "winch" }, colors = paint "St",
  poses = {
    stand = { pixels = [[
      S..S
      SttS
      S..S
    ]], ascii = [[
      |@@|
    ]] },
  },
}

colony.sprite "base:round_stone" {
  of = { "round_stone" }, colors = paint "dsSW",
  poses = {
    stand = { pixels = [[
      .SS.
      SWSs
      SSss
      .ss.
    ]], ascii = [[
      /""\
      \__/
    ]] },
    roll = { ticks = 1, pixels = [[
      .SS. .SS. .SS. .SS.
      SdSS SSdS SSSS SSSS
      SSSs SSSs SSds SdSs
      .ss. .ss. .ss. .ss.
    ]], ascii = [[
      /'.\ /.'\
      \__/ \__/
    ]] },
  },
}

colony.sprite "base:body" {
  of = { "body" }, colors = paint "sWbT",
  poses = {
    stand = { pixels = [[
      T.ss.b
      TWssbb
    ]], ascii = [[
      o-<=
    ]] },
  },
}

colony.sprite "base:forgefire" {
  of = { "forgefire" }, colors = paint "SWoY",
  poses = {
    stand = { ticks = 2, pixels = [[
      .o.. ..o.
      oWY. .YWo
      .YYo oYY.
      SSSS SSSS
    ]], ascii = [[
      .().
      \&&/
    ]] },
  },
}

colony.sprite "base:mushroom" {
  of = { "mushroom" }, colors = paint "Wt",
  poses = {
    stand = { pixels = [[
      ttt.
      .W..
    ]], ascii = [[
      .T..
    ]] },
    pile = { pixels = [[
      .ttt
      ttW.
      W.W.
    ]], ascii = [[
      .T..
      TTT.
    ]] },
  },
}

colony.sprite "base:berries" {
  of = { "berries" }, colors = paint "BtRGj",
  poses = {
    stand = { pixels = [[
      .G..
      RjR.
    ]], ascii = [[
      .oo.
    ]] },
    pile = { pixels = [[
      .Rj.
      jRRj
      BttB
    ]], ascii = [[
      .oo.
      \oo/
    ]] },
  },
}

colony.sprite "base:barley" {
  of = { "barley" }, colors = paint "btyY",
  poses = {
    stand = { pixels = [[
      y.Y.
      .y..
      t.t.
    ]], ascii = [[
      .Y..
    ]] },
    pile = { pixels = [[
      YyYy
      .bb.
      tttt
    ]], ascii = [[
      YYYY
      .)(.
    ]] },
  },
}

colony.sprite "base:lampcap" {
  of = { "lampcap" }, colors = paint "TYe",
  poses = {
    stand = { pixels = [[
      .e..
      eYe.
      .T..
    ]], ascii = [[
      /l\.
    ]] },
  },
}

colony.sprite "base:firepepper" {
  of = { "firepepper" }, colors = paint "ROG",
  poses = {
    stand = { pixels = [[
      ...G
      .ROR
      R...
    ]], ascii = [[
      _-/'
    ]] },
  },
}

colony.sprite "base:meal" {
  of = { "meal" }, colors = paint "WCcG",
  poses = {
    stand = { pixels = [[
      .cC.
      CCCG
      WWWW
    ]], ascii = [[
      \%%/
    ]] },
  },
}

colony.sprite "base:pie" {
  of = { "pie" }, colors = paint "Stj",
  poses = {
    stand = { pixels = [[
      .tt.
      tjjt
      SSSS
    ]], ascii = [[
      /##\
    ]] },
  },
}

colony.sprite "base:feast" {
  of = { "feast" }, colors = paint "WCoyG",
  poses = {
    stand = { pixels = [[
      ...W
      CoC.
      CCCG
      yyyy
    ]], ascii = [[
      .%%/
      \%%/
    ]] },
  },
}

colony.sprite "base:bread" {
  of = { "bread" }, colors = paint "tTC",
  poses = {
    stand = { pixels = [[
      .tTt
      CttC
    ]], ascii = [[
      (//)
    ]] },
  },
}

colony.sprite "base:stew" {
  of = { "stew" }, colors = paint "SBe",
  poses = {
    stand = { pixels = [[
      .S..
      BeeB
      .BB.
    ]], ascii = [[
      .~~.
      \__/
    ]] },
  },
}

colony.sprite "base:ale" {
  of = { "ale" }, colors = paint "SWBy",
  poses = {
    stand = { pixels = [[
      WWW.
      yyyS
      yyyS
      yyy.
    ]], ascii = [[
      |_|)
    ]] },
    pile = { pixels = [[
      WWW.
      yyyB
      yyyB
      BBB.
    ]], ascii = [[
      /==\
      \==/
    ]] },
  },
}

colony.sprite "base:beer" {
  of = { "beer" }, colors = paint "SWTC",
  poses = {
    stand = { pixels = [[
      WTW.
      CCCS
      CCCS
    ]], ascii = [[
      .oo.
      |_|)
    ]] },
  },
}

colony.sprite "base:wine" {
  of = { "wine" }, colors = paint "trj",
  poses = {
    stand = { pixels = [[
      .t..
      .j..
      jrj.
      jjj.
    ]], ascii = [[
      .|..
      (_).
    ]] },
  },
}

colony.sprite "base:brandy" {
  of = { "brandy" }, colors = paint "WOoY",
  poses = {
    stand = { pixels = [[
      .WW.
      .oo.
      OYOO
    ]], ascii = [[
      .||.
      /__\
    ]] },
  },
}
