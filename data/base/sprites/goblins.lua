-- The goblins. Each is known by what it carries.

local paint = require "sprites.palette"

colony.sprite "base:goblin" {
  of = { "goblin" }, colors = paint "WrYgG",
  poses = {
    stand = { pixels = [[
      .G.GG...
      ..GGYGG.
      ...rr..W
      ..GrrGW.
      ...g.g..
    ]], ascii = [[
      <g>.
      ./\!
    ]] },
    walk = { ticks = 2, pixels = [[
      .G.GG... .G.GG...
      ..GGYGG. ..GGYGG.
      ...rr..W ...rr..W
      ..GrrGW. ...rrGW.
      ..g...g. ...gg...
    ]], ascii = [[
      <g>. <g>.
      ./\! .||!
    ]] },
    climb = { ticks = 2, pixels = [[
      GG..G. .G..GG
      .GGGG. .GGGG.
      ..rr.. ..rr..
      ..rrg. .grr..
      ..g... ...g..
    ]], ascii = [[
      \g|. |g/.
      .|\. ./|.
    ]] },
    jump = { pixels = [[
      .G.GG..W
      ..GGYGGW
      ...rrG..
      ..grrg..
      .g......
    ]], ascii = [[
      <g>/
      .<<.
    ]] },
    fall = { pixels = [[
      .G..G.
      G.GG.G
      .GGYG.
      ..rr..
      .g..g.
    ]], ascii = [[
      \g/.
      ./\.
    ]] },
    wind_up = { pixels = [[
      .WW.....
      ...G....
      .GGGG...
      ..GGYGG.
      ...rr...
      ..Grr...
      ..g..g..
    ]], ascii = [[
      \g>.
      ./\.
    ]] },
    strike = { pixels = [[
      ...G.GG...
      ....GGYGG.
      ....rr....
      ...rrGGWWW
      ..g...g...
    ]], ascii = [[
      ..<g>-
      ../.\.
    ]] },
    hurt = { pixels = [[
      G.G...
      GGWG..
      .rr..G
      ..rr..
      ...g.g
    ]], ascii = [[
      *g<.
      .\\.
    ]] },
  },
}

colony.sprite "base:goblin_scout" {
  of = { "goblin_scout" }, colors = paint "kWBgE",
  poses = {
    stand = { pixels = [[
      E...E.
      .EEE..
      .EkEE.
      ..BB..
      ..g.g.
    ]], ascii = [[
      'g'.
      ./\.
    ]] },
    walk = { ticks = 2, pixels = [[
      E...E. E...E.
      .EEE.. .EEE..
      .EkEE. .EkEE.
      ..BB.. ..BB..
      .g..g. ..gg..
    ]], ascii = [[
      'g'. 'g'.
      ./\. .||.
    ]] },
    climb = { ticks = 2, pixels = [[
      E...E. E...E.
      .EEE.E .EEE..
      .EEEE. EEEE..
      ..BBg. .gBB..
      ..g... ...g..
    ]] },
    wind_up = { pixels = [[
      B.....
      BE..E.
      .EEE..
      .EkEE.
      ..BB..
      .g..g.
    ]], ascii = [[
      \g'.
      ./\.
    ]] },
    strike = { pixels = [[
      ..E...E.
      ...EEE..
      ...EkEE.
      ...BBEBB
      ..g..g..
    ]], ascii = [[
      'g'-
      ./\.
    ]] },
    hurt = { pixels = [[
      E..E..
      EEE...
      EWEE..
      .BB...
      ...g.g
    ]] },
  },
}

colony.sprite "base:archer" {
  of = { "archer" }, colors = paint "SWBtYgGeh",
  poses = {
    stand = { pixels = [[
      ..ee..t.
      .eGYG..t
      ..hh...t
      .hhhGGGt
      ..g.g.t.
    ]], ascii = [[
      ^a|)
      ./\.
    ]] },
    walk = { ticks = 2, pixels = [[
      ..ee..t. ..ee..t.
      .eGYG..t .eGYG..t
      ..hh...t ..hh...t
      .hhhGGGt .hhhGGGt
      .g...gt. ..gg..t.
    ]], ascii = [[
      ^a|) ^a|)
      ./\. .||.
    ]] },
    climb = { ticks = 2, pixels = [[
      G.ee.. ..ee.G
      .eeee. .eeee.
      ..ht.. ..ht..
      .thhg. .thh..
      ..g... ...g..
    ]] },
    wind_up = { pixels = [[
      ..ee..t...
      .eGYG..t..
      .GBBBBBBW.
      ..hh.GGt..
      .g..g.t...
    ]], ascii = [[
      ^a->
      ./\)
    ]] },
    throw = { pixels = [[
      ..ee..t.
      .eGYG.St
      G.hh..St
      ..hhGGSt
      .g..g.t.
    ]], ascii = [[
      ^a.)
      ./\)
    ]] },
    hurt = { pixels = [[
      .ee.....
      eGWG...t
      .hh....t
      .hhh..t.
      ...g.g..
    ]] },
  },
}

colony.sprite "base:sapper" {
  of = { "sapper" }, colors = paint "SWbYhH",
  poses = {
    stand = { pixels = [[
      .SSS....
      S.b.HH..
      ..bHHYH.
      ...Hh...
      ...hhH..
      ...h.h..
    ]], ascii = [[
      Hp>.
      ./\7
    ]] },
    walk = { ticks = 2, pixels = [[
      .SSS.... .SSS....
      S.b.HH.. S.b.HH..
      ..bHHYH. ..bHHYH.
      ...Hh... ...Hh...
      ...hhH.. ...hhH..
      ..h...h. ...hh...
    ]], ascii = [[
      Hp>. Hp>.
      ./\7 .||7
    ]] },
    climb = { ticks = 2, pixels = [[
      HSSS.. .SSS.H
      .HHH.S .HHHHS
      ..bH.H H.bH..
      ..bhH. .Hbh..
      ..hhh. .hhh..
      ..h... ...h..
    ]] },
    wind_up = { pixels = [[
      ..SSS...
      .S.b.S..
      ...b....
      ..HHH...
      ..HHYH..
      ...hh...
      ..h..h..
    ]], ascii = [[
      Hp>T
      ./\.
    ]] },
    strike = { pixels = [[
      ...H.HH.S.
      ....HHYH.S
      ....hhbbbS
      ...hh....S
      ..h..h..S.
    ]], ascii = [[
      Hp-)
      ./\.
    ]] },
    work = { ticks = 3, pixels = [[
      ...SSS.... ..........
      ..S.b.S... ..........
      ....b..... ...H.HH.S.
      ...HHH.... ....HHYH.S
      ...HHYH... ....hhbbbS
      ....hh.... ...hh....S
      ...h..h... ..h..h..S.
    ]], ascii = [[
      Hp>T Hp-)
      ./\. ./\.
    ]] },
    hurt = { pixels = [[
      ........
      H.H.....
      HHWH..S.
      .hh..b.S
      .hhhb..S
      ...h.h..
    ]] },
  },
}

colony.sprite "base:shaman" {
  of = { "shaman" }, colors = paint "WbRyYgGpP",
  poses = {
    stand = { pixels = [[
      R.y..P
      .WW..b
      GGGY.b
      .ppPGb
      .ppp.b
      pppp.b
    ]], ascii = [[
      "s.*
      /_\|
    ]] },
    walk = { ticks = 3, pixels = [[
      R.y..P R.y..P
      .WW..b .WW..b
      GGGY.b GGGY.b
      .ppPGb .ppPGb
      .ppp.b .ppp.b
      ppp.gb .gpp.b
    ]], ascii = [[
      "s.* "s.*
      /_\| /_||
    ]] },
    climb = { ticks = 3, pixels = [[
      R.y..P R.y..P
      .WW.Gb GWW..b
      GGGG.b .GGG.b
      .ppp.b .pppGb
      .ppp.. .ppp..
      .g.... ...g..
    ]] },
    wind_up = { ticks = 2, pixels = [[
      .....P.P ......P.
      .R.y..W. .R.y.PWP
      ..WW.PbP ..WW..P.
      .GGGY.b. .GGGY.b.
      ..ppPGb. ..ppPGb.
      ..ppp... ..ppp...
      .pppp... .pppp...
    ]], ascii = [[
      "s(*)
      /_\|.
    ]] },
    throw = { pixels = [[
      ..R.y...
      ...WW..P
      ..GGGYbW
      ..ppPGb.
      ..pppb..
      .pppp...
    ]], ascii = [[
      "s-*
      /_\.
    ]] },
    hurt = { pixels = [[
      y.....
      WW..P.
      GGW..b
      ppP..b
      .ppp.b
      .pppp.
    ]] },
  },
}

colony.sprite "base:turncoat" {
  of = { "base:turncoat" }, colors = paint "SWYgGUa",
  poses = {
    stand = { pixels = [[
      ..aa.W
      G.GG.S
      .GGYGS
      .aaaG.
      a.UU..
      ..g.g.
    ]], ascii = [[
      <g>o
      ~/\.
    ]] },
    walk = { ticks = 2, pixels = [[
      ..aa.W ..aa.W
      G.GG.S G.GG.S
      .GGYGS .GGYGS
      aaaaG. .aaaG.
      ..UU.. a.UU..
      .g..g. ..gg..
    ]], ascii = [[
      <g>o <g>o
      ~/\. ~||.
    ]] },
    climb = { ticks = 2, pixels = [[
      G.aa.. ..aa.G
      .GGGG. .GGGG.
      ..aa.. ..aa..
      ..UUg. .gUU..
      ..g... ...g..
    ]] },
    wind_up = { pixels = [[
      WS....
      ..Gaa.
      ..GGG.
      .GGGYG
      .aaa..
      a.UU..
      .g..g.
    ]], ascii = [[
      o\g>
      ~/\.
    ]] },
    strike = { pixels = [[
      .....aa...
      ...G.GG...
      ....GGYG..
      ..aaaaGSSW
      ....UU....
      ...g..g...
    ]], ascii = [[
      <g-o
      ~/\.
    ]] },
    hurt = { pixels = [[
      .aa...
      GGG...
      GGWG..
      aaa...
      ..UU..
      ...g.g
    ]] },
  },
}

colony.sprite "base:ironclad" {
  of = { "base:ironclad" }, colors = paint "ksSWYn",
  poses = {
    stand = { pixels = [[
      W.SS..
      .SSSS.
      .SkYnW
      SSSSnW
      .sssnW
      .s.s..
    ]], ascii = [[
      [G]|
      |##|
    ]] },
    walk = { ticks = 3, pixels = [[
      W.SS.. W.SS..
      .SSSS. .SSSS.
      .SkYnW .SkYnW
      SSSSnW SSSSnW
      .sssnW .sssnW
      s...s. ..ss..
    ]], ascii = [[
      [G]| [G]|
      /##\ |##|
    ]] },
    climb = { ticks = 3, pixels = [[
      SWSSW. .WSSWS
      SSSSS. .SSSSS
      .SnnS. .SnnS.
      .SnnS. .SnnS.
      .ssss. .ssss.
      .s.... ....s.
    ]] },
    wind_up = { pixels = [[
      WWW...
      S.SS..
      SSSSS.
      .SkYnW
      .SSSnW
      .sssnW
      s...s.
    ]], ascii = [[
      \G]|
      /##\
    ]] },
    strike = { pixels = [[
      ...W.SS...
      ....SSSS..
      ....SkY...
      ...SSSSWWW
      ...nWss...
      ...s..s...
    ]], ascii = [[
      .[G]--
      ./##\.
    ]] },
    hurt = { pixels = [[
      WSS...
      SSSS..
      SkW.nW
      SSSSnW
      .sssnW
      ..s.s.
    ]] },
  },
}

colony.sprite "base:tunneller" {
  of = { "base:tunneller" }, colors = paint "SWbCyYgG",
  poses = {
    stand = { pixels = [[
      ..yyW.
      .yyyy.
      GGGYG.
      ..CC..
      bbbGSS
      ..g.SS
    ]], ascii = [[
      (t)*
      -/\D
    ]] },
    walk = { ticks = 2, pixels = [[
      ..yyW. ..yyW.
      .yyyy. .yyyy.
      GGGYG. GGGYG.
      ..CC.. ..CC..
      bbbGSS bbbGSS
      .g.gSS ..g.SS
    ]], ascii = [[
      (t)* (t)*
      -/\D -||D
    ]] },
    climb = { ticks = 2, pixels = [[
      G.yy.. ..yy.G
      .yyyy. .yyyy.
      .GGGG. .GGGG.
      ..CC.. ..CC..
      ..CCg. .gCC..
      ..g... ...g..
    ]] },
    wind_up = { pixels = [[
      SS....
      SSyyW.
      .byyy.
      GGGYG.
      ..CC..
      ..CC..
      .g..g.
    ]], ascii = [[
      D\t)
      ./\.
    ]] },
    strike = { pixels = [[
      ...yyW..
      ..yyyy..
      .GGGYGSS
      ...CbbSS
      ...CC...
      ..g..g..
    ]], ascii = [[
      (t-D
      ./\.
    ]] },
    work = { ticks = 3, pixels = [[
      ...yyW.. ...yyW..
      ..yyyy.. ..yyyy..
      .GGGYG.. .GGGYGSS
      ...CC... ...CbbSS
      .bbbGSS. ...CC...
      ...g.SS. ..g..g..
    ]], ascii = [[
      (t)* (t-D
      -/\D ./\.
    ]] },
    hurt = { pixels = [[
      .yyW..
      yyyy..
      GGWG..
      .CC...
      ..CCSS
      ...gSS
    ]] },
  },
}

colony.sprite "base:thief" {
  of = { "base:thief" }, colors = paint "dWtygGp",
  poses = {
    stand = { pixels = [[
      .yy.....
      tttt.GG.
      ttttdWdG
      .tt.pp..
      ...g..g.
    ]], ascii = [[
      $t>.
      ./\.
    ]] },
    walk = { ticks = 1, pixels = [[
      .yy..... .yy.....
      tttt.GG. tttt.GG.
      ttttdWdG ttttdWdG
      .tt.pp.. .tt.pp..
      ..g....g ....gg..
    ]], ascii = [[
      $t>. $t>.
      _/\_ .||.
    ]] },
    climb = { ticks = 1, pixels = [[
      G.GG.. ..GG.G
      .GyyG. .GyyG.
      .tttt. .tttt.
      ..ttg. .gtt..
      ..g... ...g..
    ]] },
    jump = { pixels = [[
      .yy.....
      tttt.GG.
      ttttdWdG
      .tt.ppGG
      ..gg....
    ]] },
    hurt = { pixels = [[
      y..y....
      ...GG...
      ttdWdG..
      ttt.pp..
      .....g.g
    ]] },
  },
}

colony.sprite "base:drencher" {
  of = { "base:drencher" }, colors = paint "SWBYgGuUa",
  poses = {
    stand = { pixels = [[
      UaU...
      BBBGG.
      SSSGYG
      BBBu..
      .uuuG.
      ..g.g.
    ]], ascii = [[
      Ud>.
      ./\.
    ]] },
    walk = { ticks = 2, pixels = [[
      aUU... UUa...
      BBBGG. BBBGG.
      SSSGYG SSSGYG
      BBBu.. BBBu..
      .uuuG. .uuuG.
      .g..g. ..gg..
    ]], ascii = [[
      Ud>. Ud>.
      ./\. .||.
    ]] },
    climb = { ticks = 2, pixels = [[
      GUaU.. .UaU.G
      .BBBG. .BBBG.
      .SSS.. .SSS..
      .BBB.. .BBB..
      ..uug. .guu..
      ..g... ...g..
    ]] },
    wind_up = { pixels = [[
      BSB...
      BSBG..
      .GGG..
      .GGYG.
      ..uu..
      .g..g.
    ]], ascii = [[
      U\d>
      ./\.
    ]] },
    strike = { pixels = [[
      ..G.GG..
      ...GGBSB
      ...uuBSB
      ...uu...
      ..g..g..
    ]], ascii = [[
      .d-U
      ./\.
    ]] },
    work = { ticks = 2, pixels = [[
      ....BSB. ....BSB.
      ..GGBSBU ..GGBSBa
      .GGYG..a .GGYG..U
      ...uu..U ...uu..a
      ..g..g.a ..g..g.U
    ]], ascii = [[
      .dU,
      ./\:
    ]] },
    hurt = { pixels = [[
      a.U...
      BBGG..
      SSGW..
      BBBu..
      .uuu..
      ...g.g
    ]] },
  },
}

colony.sprite "base:saboteur" {
  of = { "base:saboteur" }, colors = paint "kSWbOYgG",
  poses = {
    stand = { pixels = [[
      .O....
      .OOO.S
      .OkYSS
      ..OO.b
      .OOOG.
      ..g.g.
    ]], ascii = [[
      ^z>Y
      ./\.
    ]] },
    walk = { ticks = 2, pixels = [[
      .O.... .O....
      .OOO.S .OOO.S
      .OkYSS .OkYSS
      ..OO.b ..OO.b
      OOOOG. .OOOG.
      .g..g. ..gg..
    ]], ascii = [[
      ^z>Y ^z>Y
      ./\. .||.
    ]] },
    climb = { ticks = 2, pixels = [[
      G.O... ..O..G
      .OOO.. .OOOG.
      .OOOG. .OOO..
      ..OO.. ..OO..
      .OOOg. .gOO..
      ..g... ...g..
    ]] },
    wind_up = { pixels = [[
      SS....
      Sb.O..
      .GOOO.
      ..OkY.
      ..OO..
      .OOO..
      .g..g.
    ]], ascii = [[
      Y\z>
      ./\.
    ]] },
    strike = { pixels = [[
      ...O....
      ...OOO..
      ...OkY.S
      ...OGbSS
      ..OOO...
      ..g..g..
    ]], ascii = [[
      ^z-C
      ./\.
    ]] },
    work = { ticks = 2, pixels = [[
      ..O..... ...O...Y
      ..OOO.S. ...OOOY.
      ..OkYSS. ...OkY.S
      ...OO.b. ...OGbSS
      ..OOOG.. ..OOO..Y
      ...g.g.. ..g..g..
    ]], ascii = [[
      ^z>Y ^z-*
      ./\. ./\.
    ]] },
    hurt = { pixels = [[
      O.....
      OOO...
      OkW..S
      .OO.SS
      .OOO..
      ...g.g
    ]] },
  },
}
