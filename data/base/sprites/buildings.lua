-- Workshops, furniture and landmarks.

local paint = require "sprites.palette"

colony.sprite "base:kitchen" {
  of = { "kitchen" }, colors = paint "kdsSWbBtTrROoyYe",
  poses = {
    stand = { pixels = [[
      .......bbbbb
      ........r.yb
      ........r..b
      ..SSSS.....b
      .SddddS.tTRb
      sssssssBBBBB
      sskkkss.b..b
      sskdkss.b..b
    ]], ascii = [[
      ........_,,_
      ..\__/...%%|
      [======]===|
      [_Cook_].|.|
    ]] },
    working = { ticks = 3, pixels = [[
      ...W...bbbbb ....S..bbbbb
      ..S..W..r.yb ...W....r.yb
      ....S...r..b ..W..S..r..b
      ..eyee.....b ..yeey.....b
      .SddddS.tTRb .SddddS.tTRb
      sssssssBBBBB sssssssBBBBB
      sskokss.b..b ssokoss.b..b
      ssOYOss.b..b ssYOYss.b..b
    ]], ascii = [[
      ...()...,,,_ ...)(...,,,_
      ..\~~/...%%| ..\~~/...%%|
      [=^^^^=]===| [=*^^*=]===|
      [_Cook_].|.| [_Cook_].|.|
    ]] },
  },
}

colony.sprite "base:brewery" {
  of = { "brewery" }, colors = paint "kdsSWBtTCcOoyY",
  poses = {
    stand = { pixels = [[
      ..ccccccc...
      ..c.....c...
      .ccc....c...
      cTccc..BBBB.
      cTccC.BtttBB
      ccccC.SSSSSS
      .CCC..BtttBB
      sdkds..BBBB.
    ]], ascii = [[
      ..,-----,...
      ./.\...(==).
      (___).(====)
      [Brew].(==).
    ]] },
    working = { ticks = 3, pixels = [[
      W.cccYccc... ..cccccYc...
      ..c.....c... .Wc.....c...
      .ccc....c... .ccc....y...
      cTccc..WWTW. cTccc..TWWT.
      cTccC.BtttBB cTccC.BtttBB
      ccccC.SSSSSS ccccC.SSSSSS
      .CCC..BtttBB .CCC..BtttBB
      sOYOs..BBBB. sYoYs..BBBB.
    ]], ascii = [[
      ..,-o---,... ..,---o-,...
      ./o\...(oo). ./O\...(OO).
      (___).(====) (___).(====)
      [Brew].(==). [Brew].(==).
    ]] },
  },
}

colony.sprite "base:carpenter" {
  of = { "carpenter" }, colors = paint "dSWbBtT",
  poses = {
    stand = { pixels = [[
      ............
      ..........t.
      .....S....tB
      ....SSS...tB
      BBBSSdSS..tB
      tttttttttttB
      .b......b.tB
      .b.T.TT.b.tB
    ]], ascii = [[
      ..........||
      ....vvv...||
      ===(_o_)==||
      .|.Wood.|.||
    ]] },
    working = { ticks = 2, pixels = [[
      ............ ........T...
      .......T..t. ..........t.
      ....W.S..TtB .....W.T..tB
      ....SSS...tB ....SSW...tB
      BBBWSdSW..tB .BBBSdSS..tB
      tttttttttttB tttttttttttB
      .b...T..b.tB .b..T...b.tB
      .b.T.TT.b.tB .b.T.TT.b.tB
    ]], ascii = [[
      .......'..|| ........'.||
      ....\|/.'.|| ....-+-'..||
      ===(_x_)==|| .==(_+_)==||
      .|.Wood.|.|| .|.Wood.|.||
    ]] },
  },
}

colony.sprite "base:mason" {
  of = { "mason" }, colors = paint "dsSWbB",
  poses = {
    stand = { pixels = [[
      ..WW.BB.WSS.
      ..WSsBB.SSs.
      ..SSs.b.SWSS
      sssssss.SSSs
      .dd.dd.WSSWS
    ]], ascii = [[
      ..T.........
      ..[]....[]..
      ======.[][].
      |Rock|[][][]
    ]] },
    working = { ticks = 3, pixels = [[
      .BB......... ............
      .BBbb....... W....W......
      ............ .BBbb.......
      ..WW....WSS. .BBW..S.WSS.
      ..WSs...SSs. S.WSs...SSs.
      ..SSs...SWSS ..SSs...SWSS
      sssssss.SSSs sssssss.SSSs
      .dd.dd.WSSWS .dd.dd.WSSWS
    ]], ascii = [[
      ..T......... .'.,'.......
      ..[]....[].. .*[]=-..[]..
      ======.[][]. ======.[][].
      |Rock|[][][] |Rock|[][][]
    ]] },
  },
}

colony.sprite "base:smelter" {
  of = { "smelter" }, colors = paint "kdsCxOoY",
  poses = {
    stand = { pixels = [[
      ............
      ...xxxx.....
      ...xCCx.....
      ..xCxxCx....
      .xxxCCxxx...
      .xCkkkkCx...
      xxxkkkkxxs.s
      xCxkddkxCsss
    ]], ascii = [[
      ....||......
      ../####\....
      ./#|..|#\...
      [##Melt##]\/
    ]] },
    working = { ticks = 2, pixels = [[
      ....o.s..... ...s.O......
      ...xOOx..... ...xoOx.....
      ...xCCx..... ...xCCx.....
      ..xCxxCx.... ..xCxxCx....
      .xxxCCxxx... .xxxCCxxx...
      .xCkOkoCx... .xCokOkCx...
      xxxOoYOxoo.s xxxoYOoxOo.s
      xCxoYYoxCsYs xCxYoYYxCsos
    ]], ascii = [[
      ...(||)..... ...)||(.....
      ../####\.... ../####\....
      ./#|^^|#\_.. ./#|**|#\_..
      [##Melt##]\/ [##Melt##]\/
    ]] },
  },
}

colony.sprite "base:forge" {
  of = { "forge" }, colors = paint "kdsSbrOoYn",
  poses = {
    stand = { pixels = [[
      ........ss..
      ........ss..
      .......ssss.
      ......ssssss
      SSSSS.skkkks
      .nSn..skrrks
      ..n...ssssss
      .bbb..sdssds
    ]], ascii = [[
      ........||..
      ......./##\.
      <===7..|..|.
      ./_\.[Iron].
    ]] },
    working = { ticks = 2, pixels = [[
      .SS.....ss.. Y....Y..ss..
      .SSbb...ss.. ..Y.....ss..
      .......ssss. YSS.Y..ssss.
      .oY...ssssss .SSbb.ssssss
      SSSSS.skokOs SSSSS.sOkoks
      .nSn..sOYYos .nSn..soYOYs
      ..n...ssssss ..n...ssssss
      .bbb..sdssds .bbb..sdssds
    ]], ascii = [[
      .T......||.. \.'./...||..
      ._...../##\. .*T*.../##\.
      <===7..|^^|. <===7..|**|.
      ./_\.[Iron]. ./_\.[Iron].
    ]] },
  },
}

colony.sprite "base:deep_forge" {
  of = { "deep_forge" }, colors = paint "kdSWrOoUna",
  poses = {
    stand = { pixels = [[
      n..........n
      nn..nnnn..nn
      .nnnnUUnnnn.
      .nndkkkkdnn.
      .ndkkkkkkdn.
      .ndSSSSSSdn.
      nnnkkSSkknnn
      nUnnSSSSnnUn
    ]], ascii = [[
      \__/^^^^\__/
      .|#|....|#|.
      .|#|<==7|#|.
      [###DEEP###]
    ]] },
    working = { ticks = 3, pixels = [[
      n..........n n..........n
      nn..nnnn..nn nn..nnnn..nn
      .nnnnaannnn. .nnnnWWnnnn.
      .nndkkkkdnn. .nndkkokdnn.
      .ndkkOkkkdn. .ndkkkOkkdn.
      .ndSSSSSSdn. .ndSSSSSSdn.
      nnnkrSSrknnn nnnrOSSOrnnn
      nannSSSSnnan nWnnSSSSnnWn
    ]], ascii = [[
      \__/^^^^\__/ \__/^^^^\__/
      .|#|.'..|#|. .|#|..*.|#|.
      .|#|<==7|#|. .|#|<==7|#|.
      [###DEEP###] [###DEEP###]
    ]] },
  },
}

colony.sprite "base:lit_forge" {
  of = { "lit_forge" }, colors = paint "WCOoyY",
  poses = {
    stand = { ticks = 2, pixels = [[
      y...o..O...y y..O..o.o..y
      yy..yyyy..yy yy..yyyy..yy
      .yyyyWWyyyy. .yyyyWWyyyy.
      .yyCOoOOCyy. .yyCoOYoCyy.
      .yCOoYYoOCy. .yCoYoYYoCy.
      .yCWWWWWWCy. .yCWWWWWWCy.
      yyyoYWWYoyyy yyyYoWWoYyyy
      yWyyWWWWyyWy yWyyWWWWyyWy
    ]], ascii = [[
      \__/&&&&\__/ \__/&&&&\__/
      .|#|^*^*|#|. .|#|*^*^|#|.
      .|#|<==7|#|. .|#|<==7|#|.
      [###DEEP###] [###DEEP###]
    ]] },
  },
}

colony.sprite "base:hearth" {
  of = { "hearth" }, colors = paint "sbOoY",
  poses = {
    stand = { ticks = 3, pixels = [[
      .o.. ..o. .O..
      .Yo. .oY. .oYO
      OYYO oYYO OYYo
      sbbs sbbs sbbs
    ]], ascii = [[
      .(). .)(.
      [&&] [&&]
    ]] },
  },
}

colony.sprite "base:bed" {
  of = { "bed" }, colors = paint "WbrR",
  poses = {
    stand = { pixels = [[
      WW..
      WrRr
      bbbb
    ]], ascii = [[
      |o__
      |--|
    ]] },
  },
}

colony.sprite "base:table" {
  of = { "table" }, colors = paint "Wbty",
  poses = {
    stand = { pixels = [[
      .W.y
      tttt
      b..b
    ]], ascii = [[
      ____
      |..|
    ]] },
  },
}

colony.sprite "base:torch" {
  of = { "torch" }, colors = paint "bBOoY",
  poses = {
    stand = { ticks = 3, pixels = [[
      .o.. ..O.
      .YO. .Yo.
      .B.. .B..
      .b.. .b..
    ]], ascii = [[
      .(.. .)..
      .Y.. .Y..
    ]] },
  },
}

colony.sprite "base:statue" {
  of = { "statue", "gold_statue" }, colors = paint "dsW",
  poses = {
    stand = { pixels = [[
      W@@W
      .@@.
      @WW@
      @WW@
      .@@.
      @..@
      ssss
      dssd
    ]], ascii = [[
      .o.T
      /V\|
      .||.
      [==]
    ]] },
  },
}

colony.sprite "base:grave" {
  of = { "grave" }, colors = paint "kSWBg",
  poses = {
    stand = { pixels = [[
      B..B
      BkkB
    ]], ascii = [[
      \__/
    ]] },
    on = { pixels = [[
      .W..
      WWW.
      .W..
      gSgg
    ]], ascii = [[
      _|_.
      _|nn
    ]] },
  },
}

colony.sprite "base:portal" {
  of = { "portal" }, colors = paint "WvpP",
  poses = {
    stand = { ticks = 3, pixels = [[
      .PP. .PP. .PP.
      PvWP PvpP PWvP
      PpvP PWvP PvpP
      .PP. .PP. .PP.
    ]], ascii = [[
      /@@\ /**\
      \@@/ \**/
    ]] },
  },
}

colony.sprite "base:fire_pot" {
  of = { "fire_pot" }, colors = paint "ksSOoY",
  poses = {
    stand = { pixels = [[
      ....
      SkkS
      sSSs
      s..s
    ]], ascii = [[
      \__/
      /..\
    ]] },
    working = { ticks = 2, pixels = [[
      .oO. .Oo.
      SYoS SoYS
      sSSs sSSs
      s..s s..s
    ]], ascii = [[
      \^^/ \**/
      /..\ /..\
    ]] },
  },
}

colony.sprite "base:cairn" {
  of = { "base:cairn" }, colors = paint "ksSW",
  poses = {
    stand = { pixels = [[
      .WW.
      .kW.
      .SS.
      sSSs
      SssS
    ]], ascii = [[
      .oo.
      /##\
    ]] },
  },
}

colony.sprite "base:anchor" {
  of = { "base:anchor" }, colors = paint "SBty",
  poses = {
    stand = { pixels = [[
      .yy.
      y..y
      .yy.
      .SS.
    ]], ascii = [[
      .O..
      _|_.
    ]] },
    on = { pixels = [[
      .BB.
      B..B
      ttBt
      .SS.
    ]], ascii = [[
      -O--
      _|_.
    ]] },
  },
}

colony.sprite "base:bellows" {
  of = { "base:bellows" }, colors = paint "bBtTy",
  poses = {
    stand = { ticks = 8, pixels = [[
      bb.. ....
      TtB. bbB.
      TtBy TtBy
      bbB. bbB.
    ]], ascii = [[
      |\\.
      |//=
    ]] },
  },
}

-- Only a spark, since the map crosses out the place of a great blow at every zoom.
colony.sprite "base:omen" {
  of = { "base:omen" }, colors = paint "r",
  poses = {
    stand = { ticks = 2, pixels = [[
      .... ...r
      ...r ....
    ]], ascii = [[
      .... ...'
      ...' ....
    ]] },
  },
}

colony.sprite "base:floor_crack" {
  of = { "base:floor_crack" }, colors = paint "To",
  poses = {
    stand = { ticks = 3, pixels = [[
      .... ...T
      T... ....
      .o.o o.o.
      oToT ToTo
    ]], ascii = [[
      .'.. ..'.
      \/\/ /\/\
    ]] },
  },
}

colony.sprite "base:bolt_hole" {
  of = { "base:bolt_hole" }, colors = paint "kBY",
  poses = {
    stand = { ticks = 8, pixels = [[
      .BB. .BB.
      BkkB BYYB
      BkkB BkkB
    ]], ascii = [[
      .__. .__.
      (..) (oo)
    ]] },
  },
}

colony.sprite "base:crack" {
  of = { "base:crack" }, colors = paint "OoY",
  poses = {
    stand = { ticks = 2, pixels = [[
      .Y.. .o..
      ..oO ..YO
      OY.. oo..
      .oY. .YO.
    ]], ascii = [[
      .\/.
      ./\_
    ]] },
  },
}
