-- Whatever goes on four legs or more, or on wings.

local paint = require "sprites.palette"

colony.sprite "base:wolf" {
  of = { "wolf" }, colors = paint "ksSWRY",
  poses = {
    stand = { pixels = [[
      .....S..
      S...SSY.
      .sssSSSW
      .ssSS...
      .s..S...
    ]], ascii = [[
      \__w>
      .|.|.
    ]] },
    walk = { ticks = 2, pixels = [[
      .....S.. .....S..
      ....SSY. S...SSY.
      SsssSSSW .sssSSSW
      .ssSS... .ssSS...
      s....S.. ..sS....
    ]], ascii = [[
      -__w> \__w>
      /...\ ./\..
    ]] },
    jump = { pixels = [[
      .....S..
      ....SSY.
      ..ssSSSW
      SsssSSS.
      ss......
    ]] },
    wind_up = { pixels = [[
      ........
      S....S..
      .ss.SSR.
      .sssSSSW
      ss..SS.W
    ]], ascii = [[
      \_.w<
      //\\.
    ]] },
    strike = { pixels = [[
      .....SSW
      ....SRk.
      SsssSSSW
      .ssSSS..
      s.....S.
    ]], ascii = [[
      -__w<
      /...\
    ]] },
    howl = { pixels = [[
      ......W.
      ....SSS.
      ....SY..
      ...sSS..
      ..ssS...
      Sss.S...
    ]], ascii = [[
      ...w/
      _/||.
    ]] },
    hurt = { pixels = [[
      ...S....
      ..SSW...
      .ssSSS..
      SssS....
      ..s.S...
    ]] },
  },
}

colony.sprite "base:hound" {
  of = { "base:hound" }, colors = paint "kWbBTra",
  poses = {
    stand = { pixels = [[
      B...b...
      B...bBB.
      .BBBaBBT
      .BBBa...
      .B..B...
    ]], ascii = [[
      !__d>
      .|.|.
    ]] },
    walk = { ticks = 2, pixels = [[
      ....b... B...b...
      BB..bBB. B...bBB.
      .BBBaBBT .BBBaBBT
      .BBBa... .BBBa...
      B....B.. ..BB....
    ]], ascii = [[
      -__d> !__d>
      /...\ ./\..
    ]] },
    climb = { ticks = 2, pixels = [[
      ..bB.. ..bB..
      .BBBk. ..BBkB
      ..aaB. ..aa..
      ..BB.. ..BBB.
      B.BBB. .BBB..
      .BB... B..B..
    ]] },
    wind_up = { pixels = [[
      B.......
      .B..b...
      .BB.bBB.
      .BBBaBBT
      BB..BB.W
    ]], ascii = [[
      !_.d<
      //\\.
    ]] },
    strike = { pixels = [[
      .....BBT
      ....bkr.
      BBBBaBBW
      .BBBaB..
      B.....B.
    ]], ascii = [[
      -__d<
      /...\
    ]] },
    hurt = { pixels = [[
      ........
      ..bBW...
      .BBaBT..
      BBBa....
      ..B.B...
    ]] },
  },
}

colony.sprite "base:boar" {
  of = { "boar" }, colors = paint "SWbCRi",
  poses = {
    stand = { pixels = [[
      ..bbb...
      .bCCCbb.
      bCCCCRCW
      .CCCCCiW
      .b..b...
    ]], ascii = [[
      (##b,
      .".".
    ]] },
    walk = { ticks = 2, pixels = [[
      ..bbb... ..bbb...
      .bCCCbb. .bCCCbb.
      bCCCCRCW bCCCCRCW
      .CCCCCiW .CCCCCiW
      b....b.. ..bb....
    ]], ascii = [[
      (##b, (##b,
      /...\ ./\..
    ]] },
    wind_up = { pixels = [[
      .bbb....
      bCCCb...
      .CCCCbb.
      .CCCCRCW
      b...bCiW
    ]], ascii = [[
      (##\.
      //.b,
    ]] },
    strike = { pixels = [[
      ..bbb..W
      .bCCCbRW
      bCCCCCCi
      .CCCCC..
      b.....b.
    ]], ascii = [[
      (##b/
      /...\
    ]] },
    charge = { ticks = 1, pixels = [[
      ..bbb... ..bbb...
      .bCCCbb. SbCCCbb.
      SCCCCRCW .CCCCRCW
      .CCCCCiW SCCCCCiW
      b.....b. ..bb....
    ]], ascii = [[
      =##b, -##b,
      /...\ ./\..
    ]] },
    hurt = { pixels = [[
      .bbb.W..
      bCCCWi..
      CCCCCC..
      CCCCC...
      ..b..b..
    ]] },
  },
}

colony.sprite "base:deer" {
  of = { "deer" }, colors = paint "WBTc",
  poses = {
    stand = { pixels = [[
      ..T.T...
      ...TT...
      ....ccc.
      .W..cc..
      ..cccT..
      ..c..c..
      ..B..B..
    ]], ascii = [[
      ...Y.
      ,__d>
      .|.|.
    ]] },
    walk = { ticks = 2, pixels = [[
      ..T.T... ..T.T...
      ...TT... ...TT...
      ....ccc. ....ccc.
      .W..cc.. .W..cc..
      ..cccT.. ..cccT..
      .c....c. ..c.c...
      B......B ...BB...
    ]], ascii = [[
      ...Y. ...Y.
      ,__d> ,__d>
      /...\ ./\..
    ]] },
    jump = { pixels = [[
      ...T.T..
      ....TT..
      .....ccc
      .W..ccc.
      ..cccTcB
      Bc......
      ........
    ]] },
    hurt = { pixels = [[
      T.T.....
      .TT.....
      ..cWc...
      .Wccc...
      ..cccT..
      ..c..c..
      ...B..B.
    ]] },
  },
}

colony.sprite "base:mule" {
  of = { "mule" }, colors = paint "WbBTr",
  poses = {
    stand = { pixels = [[
      ....B.B.
      ....bBB.
      .rrrbBBT
      bBrBBB.T
      .BBBB...
      .b..b...
    ]], ascii = [[
      ..."".
      /==m>.
      .|.|..
    ]] },
    walk = { ticks = 3, pixels = [[
      ....B.B. ....B.B.
      ....bBB. ....bBB.
      .rrrbBBT .rrrbBBT
      bBrBBB.T bBrBBB.T
      .BBBB... .BBBB...
      b....b.. ..bb....
    ]], ascii = [[
      ..."". ..."".
      /==m>. /==m>.
      /...\. ./\...
    ]] },
    hurt = { pixels = [[
      ..B.B...
      ...BB...
      .rrBWB..
      bBrBB.T.
      .BBBB...
      ..b..b..
    ]] },
  },
}

colony.sprite "base:pack_mule" {
  of = { "base:pack_mule" }, colors = paint "sSWbtRyu",
  poses = {
    stand = { pixels = [[
      .yu.....
      .uyR.S.S
      tttt.SS.
      tbbtsSSW
      .ssss..W
      .s..s...
    ]], ascii = [[
      [$]"".
      /==m>.
      .|.|..
    ]] },
    walk = { ticks = 3, pixels = [[
      .yu..... .yu.....
      .uyR.S.S .uyR.S.S
      tttt.SS. tttt.SS.
      tbbtsSSW tbbtsSSW
      .ssss..W .ssss..W
      s....s.. ..ss....
    ]], ascii = [[
      [$]"". [$]"".
      /==m>. /==m>.
      /...\. ./\...
    ]] },
    hurt = { pixels = [[
      y.u.....
      .uyS.S..
      ttttSS..
      tbbSWS..
      .ssss.W.
      ..s..s..
    ]] },
  },
}

colony.sprite "base:pack_goat" {
  of = { "base:pack_goat" }, colors = paint "dSWRya",
  poses = {
    stand = { pixels = [[
      ...yy...
      ..y.WWW.
      ....WdWW
      WaaWWW.S
      .WWWWW..
      .S...S..
    ]], ascii = [[
      .n(g>
      .|.|'
    ]] },
    walk = { ticks = 2, pixels = [[
      ...yy... ...yy...
      ..y.WWW. ..y.WWW.
      ....WdWW ....WdWW
      WaaWWW.S WaaWWW.S
      .WWWWW.. .WWWWW..
      S.....S. ..S.S...
    ]], ascii = [[
      .n(g> .n(g>
      /..\' ./\.'
    ]] },
    climb = { ticks = 2, pixels = [[
      .yy... .yy...
      y.WWW. y.WWW.
      ..WdWW ..WdWW
      .aWW.. .aWWS.
      .aWWS. .aWW..
      ..S... ...S..
    ]] },
    hurt = { pixels = [[
      .yy.....
      y.WWW...
      ..WRWW..
      WaaWW.S.
      .WWWWW..
      ..S...S.
    ]] },
  },
}

colony.sprite "base:bat" {
  of = { "bat" }, colors = paint "WRYpP",
  poses = {
    stand = { ticks = 2, pixels = [[
      p....p ......
      pp..pp ..PP..
      .pYYp. ppYYpp
      ..pp.. p.pp.p
    ]], ascii = [[
      \vv/ /vv\
    ]] },
    wind_up = { pixels = [[
      p....p
      p.PP.p
      ppRRpp
      ..WW..
    ]], ascii = [[
      |vv|
    ]] },
    strike = { pixels = [[
      pp....
      .ppPP.
      ..pRRp
      ...WW.
    ]], ascii = [[
      =vv>
    ]] },
    hurt = { pixels = [[
      ...p..
      p.Pp..
      pWWp..
      .pp...
    ]] },
  },
}

colony.sprite "base:shrike" {
  of = { "base:shrike" }, colors = paint "WRyPj",
  poses = {
    stand = { ticks = 2, pixels = [[
      PP...... ........
      .PP..... ........
      ..PPjR.. ...jjR..
      jjjjjjyy jjPPjjyy
      ...y.... .PPy....
    ]], ascii = [[
      \\V> --V>
      .'.. //'.
    ]] },
    wind_up = { pixels = [[
      P....P..
      PP..PP..
      .PjjRyy.
      .jjj....
      j.y.y...
    ]], ascii = [[
      \V>/
      .''.
    ]] },
    strike = { pixels = [[
      PP......
      jPPP....
      .jjPjR..
      ...jjjy.
      ..y.y..y
    ]], ascii = [[
      \\V.
      .''\
    ]] },
    hurt = { pixels = [[
      ...P.P..
      .yWjPP..
      y.jjj...
      ..Pjjj..
      .P...y..
    ]] },
  },
}

colony.sprite "base:spider" {
  of = { "spider" }, colors = paint "sSWrYj",
  poses = {
    stand = { pixels = [[
      .rr...
      rjjrY.
      srrsrW
      s.s..s
    ]], ascii = [[
      /xx\
      /..\
    ]] },
    walk = { ticks = 2, pixels = [[
      .rr... .rr...
      rjjrY. rjjrY.
      srrsrW .srsrW
      .s.s.s s.s.s.
    ]], ascii = [[
      /xx\ |xx|
      /..\ \../
    ]] },
    fly = { ticks = 2, pixels = [[
      s.ss.s .s..s.
      .srrs. ssrrss
      srjjrs .rjjr.
      s.YY.s s.YY.s
    ]], ascii = [[
      \xx/ -xx-
      /""\ /""\
    ]] },
    perch = { pixels = [[
      s.ss.s
      .srrs.
      srjjrs
      ..YY..
    ]], ascii = [[
      \xx/
      ."".
    ]] },
    pounce = { pixels = [[
      ..S...
      s.rr.s
      .rjjr.
      s.YY.s
      .W..W.
    ]], ascii = [[
      \||/
      /xx\
    ]] },
    wind_up = { pixels = [[
      ....s.s.
      .....s.s
      ..rrrYW.
      .rjjr...
      .s.s.s..
    ]], ascii = [[
      .x//
      /x..
    ]] },
    strike = { pixels = [[
      ..rr....
      .rjjrYss
      ..rrrrWW
      .s.s.s..
    ]], ascii = [[
      /xx=
      /\..
    ]] },
    hurt = { pixels = [[
      s.s.s.
      .srrs.
      rjjrW.
      .rr...
    ]] },
  },
}

colony.sprite "base:broodling" {
  of = { "base:broodling" }, colors = paint "SWRpP",
  poses = {
    stand = { pixels = [[
      .PP...
      .PPpR.
      S.S.S.
    ]], ascii = [[
      .oo.
      /\/\
    ]] },
    walk = { ticks = 1, pixels = [[
      .PP... .PP...
      .PPpR. .PPpR.
      S.S.S. .S.S.S
    ]], ascii = [[
      .oo. .oo.
      /\/\ \/\/
    ]] },
    climb = { ticks = 1, pixels = [[
      S.R.S. .SR...
      .PpP.. .PpPS.
      SPP.S. .PPS..
    ]] },
    wind_up = { pixels = [[
      ....S.
      .PPRS.
      .PPp..
      S.S...
    ]], ascii = [[
      .o//
      /\..
    ]] },
    strike = { pixels = [[
      ..PP..
      ..PPRW
      .S.S.W
    ]], ascii = [[
      .oo=
      /\..
    ]] },
    hurt = { pixels = [[
      S.S.S.
      .PPpW.
      .PP...
    ]] },
  },
}

colony.sprite "base:crawler" {
  of = { "base:crawler" }, colors = paint "WtCce",
  poses = {
    stand = { pixels = [[
      ......t.
      .cCcCc.t
      cCcCcCeW
      t.t.t..W
    ]], ascii = [[
      (((x<
      '''..
    ]] },
    walk = { ticks = 1, pixels = [[
      ......t. ......t.
      .cCcCc.t .CcCcC.t
      cCcCcCeW CcCcCceW
      t.t.t..W .t.t.t.W
    ]], ascii = [[
      (((x< (((x<
      '''.. .'''.
    ]] },
    climb = { ticks = 1, pixels = [[
      W..W W..W
      .ee. .ee.
      tcc. .cct
      .CCt tCC.
      tcc. .cct
      .CCt tCC.
    ]], ascii = [[
      .\/.
      -xx-
      -xx-
    ]] },
    wind_up = { pixels = [[
      .....W.W
      .....ce.
      ....cCt.
      cCcCct..
      t.t.t...
    ]], ascii = [[
      ...x/
      (((/.
    ]] },
    strike = { pixels = [[
      ........
      ..cCcC.W
      cCcCcCe.
      t.t.t..W
    ]], ascii = [[
      (((x=
      '''..
    ]] },
    hurt = { pixels = [[
      t.t.t...
      cCcCcCW.
      .cCcCc..
    ]] },
  },
}
