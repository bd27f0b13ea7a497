-- Trolls, and the other creatures that are built like people.

local paint = require "sprites.palette"

colony.sprite "base:troll" {
  of = { "troll" }, colors = paint("kWbR", { L = "#87875f", l = "#d7d7af" }),
  poses = {
    stand = { pixels = [[
      .....lll..
      ..LLLlRll.
      .LLLLllkW.
      .LlLLLlll.
      .LlLLLL.L.
      .llbbbb.LL
      .llL..L...
      ..LL..LL..
    ]], ascii = [[
      .(oo).
      /TTTT\
      .TTTT.
      .|..|.
    ]] },
    walk = { ticks = 3, pixels = [[
      .....lll.. .....lll..
      ..LLLlRll. ..LLLlRll.
      .LLLLllkW. .LLLLllkW.
      .LlLLLlll. .LlLLLlll.
      .LlLLLL.L. .LlLLLLL..
      ll.bbbb.LL .bllbbbLL.
      llLL..LL.. ..llLL....
      .LL....LL. ....LLL...
    ]], ascii = [[
      .(oo). .(oo).
      /TTTT\ /TTTT\
      .TTTT. .TTTT.
      ./..\. .|..|.
    ]] },
    wind_up = { pixels = [[
      .ll.......
      .ll.......
      .l...lll..
      .lLLLlRll.
      .lLLLlkkW.
      .LLLLLlll.
      ..LLLLL.L.
      ..bbbbb.LL
      ..LL..L...
      .LL...LL..
    ]], ascii = [[
      O.....
      |(OO).
      \TTTT\
      .TTTT.
      ./..\.
    ]] },
    strike = { pixels = [[
      ........lll...
      .....LLLlRll..
      ....LLLLlkkW..
      ....LLLLLLL.ll
      ...LLLLlllllll
      ...Lbbbb....ll
      ....LL.LL.....
      ...LL...LL....
    ]], ascii = [[
      ..(oo)..
      ./TTTT=O
      ..TTTT..
      ../..\..
    ]] },
    throw = { pixels = [[
      .........ll.
      ......lll.l.
      ...LLLlRlll.
      ..LLLLlkkW..
      ..LLLLLlll..
      ..lLLLLL....
      .llbbbbb....
      ...LL..L....
      ..LL...LL...
    ]] },
    hurt = { pixels = [[
      ..lll.....
      .lWlll....
      .llkWLL.l.
      .LLLLLLll.
      llLLLLL...
      llbbbbb...
      ...LL.LL..
      ....LL.LL.
    ]], ascii = [[
      .(xx).
      \TTTT/
      .TTTT.
      .\..\.
    ]] },
  },
}

colony.sprite "base:ram_troll" {
  of = { "base:ram_troll" }, colors = paint "SWbBRgE",
  poses = {
    stand = { pixels = [[
      .....SSS....
      ...gggSSS...
      ..ggggERE...
      ..gEggEEW.S.
      BBBEBBBBBBSS
      bbEEbbbEEbSS
      ...gg.gg..S.
      ...gg.ggg...
    ]], ascii = [[
      ..[oo]..
      ./|##\..
      ======#>
      .._||_..
    ]] },
    walk = { ticks = 3, pixels = [[
      .....SSS.... .....SSS....
      ...gggSSS... ...gggSSS...
      ..ggggERE... ..ggggERE...
      ..gEggEEW.S. ..gEggEEW.S.
      BBBEBBBBBBSS BBBEBBBBBBSS
      bbEEbbbEEbSS bbEEbbbEEbSS
      ..gg...gg.S. ....ggg...S.
      ..gg...ggg.. ....gggg....
    ]], ascii = [[
      ..[oo].. ..[oo]..
      ./|##\.. ./|##\..
      ======#> ======#>
      ._/..\.. .._||_..
    ]] },
    wind_up = { pixels = [[
      ......SSS.......
      ....gggSSS......
      ...ggggERE......
      ...EgggEES......
      BBEBBBBBBSS.....
      bEEbbbEEbSS.....
      .....gg.gS......
      ....gg...gg.....
    ]], ascii = [[
      ...[OO]...
      ../|##\...
      =====#>...
      .._/..\...
    ]] },
    strike = { pixels = [[
      .........SSS....
      .......gggSSS...
      ......ggggERE...
      ......ggEgEEW.S.
      ....BBBBBEBBBBSS
      ....bbbbbEEbEESS
      .....gg..gg...S.
      ....gg....gg....
    ]], ascii = [[
      ....[oo]..
      .../|##\..
      ...======>
      .._/..\...
    ]] },
    work = { ticks = 5, pixels = [[
      ......SSS....... .........SSS....
      ....gggSSS...... .......gggSSS...
      ...ggggERE...... ......ggggERE...
      ...EgggEES...... ......ggEgEEW.S.
      BBEBBBBBBSS..... ....BBBBBEBBBBSS
      bEEbbbEEbSS..... ....bbbbbEEbEESS
      .....gg.gS...... .....gg..gg...S.
      ....gg...gg..... ....gg....gg....
    ]] },
    ["base:ram_trap"] = { ticks = 5, pixels = [[
      ......SSS....... .........SSS....
      ....gggSSS...... .......gggSSS...
      ...ggggERE...... ......ggggERE...
      ...EgggEES...... ......ggEgEEW.S.
      BBEBBBBBBSS..... ....BBBBBEBBBBSS
      bEEbbbEEbSS..... ....bbbbbEEbEESS
      .....gg.gS...... .....gg..gg...S.
      ....gg...gg..... ....gg....gg....
    ]] },
    hurt = { pixels = [[
      ...SSS......
      ..gSSSg.....
      ..gEWEg...S.
      ..gEEWgBBBSS
      ..BEBBBbbbSS
      BBEEbbbE..S.
      bb..gg.gg...
      .....gg.gg..
    ]] },
  },
}

colony.sprite "base:trolling" {
  of = { "base:trolling" }, colors = paint "kWLla",
  poses = {
    stand = { pixels = [[
      ...ll.
      .LLlkl
      LLLllW
      laaa.l
      l.LL.l
      .LL.L.
    ]], ascii = [[
      (t')
      U/\U
    ]] },
    walk = { ticks = 3, pixels = [[
      ...ll. ...ll.
      .LLlkl .LLlkl
      LLLllW LLLllW
      laaa.l laaa.l
      l.LL.l l.LL.l
      LL..LL ..LL..
    ]], ascii = [[
      (t') (t')
      U/\U U||U
    ]] },
    climb = { ticks = 3, pixels = [[
      l.ll.. ..ll.l
      lLllL. .LllLl
      .LLLLl lLLLL.
      .aaaal laaaa.
      .LLLL. .LLLL.
      .L.... ....L.
    ]] },
    wind_up = { pixels = [[
      ll....
      l..ll.
      lLLlkl
      .LLllW
      .aaa..
      ..LL..
      .L..L.
    ]], ascii = [[
      O\t)
      ./\.
    ]] },
    strike = { pixels = [[
      .....ll...
      ...LLlkl..
      ...LLll.ll
      ...aaallll
      ....LL....
      ...L..L...
    ]], ascii = [[
      (t=O
      ./\.
    ]] },
    hurt = { pixels = [[
      .ll...
      lWll.l
      LLLLl.
      laaa..
      ..LL..
      ..L.LL
    ]] },
  },
}

colony.sprite "base:cinder_giant" {
  of = { "cinder_giant" }, colors = paint "WxOoY",
  poses = {
    stand = { pixels = [[
      ...xxx..
      .O.xYxY.
      xxxxxxx.
      xxxOOxxx
      xO.ooxOx
      oo.xxxoo
      ..xx.xx.
    ]], ascii = [[
      .[oo].
      O|##|O
      ../\..
    ]] },
    walk = { ticks = 4, pixels = [[
      ...xxx.. ...xxx..
      .O.xYxY. O..xYxY.
      xxxxxxx. xxxxxxx.
      xxxOOxxx xxxOOxxx
      xO.ooxOx xO.ooxOx
      oo.xxxoo oo.xxxoo
      .xx...xx ...xxx..
    ]], ascii = [[
      .[oo]. .[oo].
      O|##|O O|##|O
      ../\.. ..||..
    ]] },
    climb = { ticks = 4, pixels = [[
      oo.xxx.. ..xxx.oo
      xx.xxx.. ..xxx.xx
      xxxxxxxx xxxxxxxx
      ..xOOxOx xOxOOx..
      ..xooxoo ooxoox..
      ..xxxxx. .xxxxx..
      ..xx.... ....xx..
    ]] },
    wind_up = { pixels = [[
      .oYYo...
      .xOOx...
      x..xxx..
      x..xYxY.
      xxxxxxx.
      .xxOOxx.
      ..xoox..
      ..xxxx..
      .xx..xx.
    ]], ascii = [[
      ..OO..
      \[oo]/
      .|##|.
      ../\..
    ]] },
    strike = { pixels = [[
      ......xxx...
      ....O.xYxY..
      ...xxxxxxx..
      ...xxOOxxxoo
      ...xxooxxOYo
      ....xxxx..oo
      ...xx..xx...
    ]], ascii = [[
      ..[oo]..
      ..|##==O
      ../..\..
    ]] },
    work = { ticks = 4, pixels = [[
      ...oYYo..... ............
      ...xOOx..... ............
      ..x..xxx.... ......xxx...
      ..x..xYxY... ....O.xYxY..
      ..xxxxxxx... ...xxxxxxx..
      ...xxOOxx... ...xxOOxxxoo
      ....xoox.... ...xxooxxOYo
      ....xxxx.... ....xxxx..oo
      ...xx..xx... ...xx..xx...
    ]] },
    hurt = { pixels = [[
      ..xxx...
      .xWxW.o.
      xxxxxx..
      xxYOYxxx
      xO.YoxOx
      oo.xxxoo
      ...xx.xx
    ]] },
  },
}

colony.sprite "base:clay_golem" {
  of = { "base:clay_golem" }, colors = paint "kWCcya",
  poses = {
    stand = { pixels = [[
      ..cc..
      ..caC.
      cccccc
      cCyCCc
      c.CC.c
      .CC.CC
    ]], ascii = [[
      [G].
      n/\n
    ]] },
    walk = { ticks = 3, pixels = [[
      ..cc.. ..cc..
      ..caC. ..caC.
      cccccc cccccc
      cCyCCc cCyCCc
      c.CC.c c.CC.c
      CC..CC ..CC..
    ]], ascii = [[
      [G]. [G].
      n/\n n||n
    ]] },
    climb = { ticks = 3, pixels = [[
      c.cc.. ..cc.c
      c.cc.. ..cc.c
      cccccc cccccc
      .CCCCc cCCCC.
      .CCCCc cCCCC.
      .CC... ...CC.
    ]] },
    work = { ticks = 3, pixels = [[
      ...cc.c. ...cc...
      ...caCc. ...caC..
      .cccccc. .ccccc..
      .cCyCC.. .cCyCccc
      .c.CC... .c.CC.cc
      ..CC.CC. ..CC.CC.
    ]], ascii = [[
      [G]/ [G]=
      n/\. n/\.
    ]] },
    hurt = { pixels = [[
      .cc...
      .cWC.c
      ccccc.
      cCkCC.
      c.CC..
      ..CC.C
    ]] },
  },
}

colony.sprite "base:ancestor" {
  of = { "base:ancestor" }, colors = paint "kSWnaI",
  poses = {
    stand = { pixels = [[
      W.SS.W
      .SSSS.
      .nakI.
      .IIIIS
      nnIInS
      .n.n..
    ]], ascii = [[
      \A/!
      ./\|
    ]] },
    walk = { ticks = 3, pixels = [[
      W.SS.W W.SS.W
      .SSSS. .SSSS.
      .nakI. .nakI.
      .IIIIS .IIIIS
      nnIInS nnIInS
      n...n. ..nn..
    ]], ascii = [[
      \A/! \A/!
      ./\| .|||
    ]] },
    climb = { ticks = 3, pixels = [[
      W.SS.W W.SS.W
      ISSSS. .SSSSI
      nnnnn. .nnnnn
      .nnnnI Innnn.
      .nnnn. .nnnn.
      .n.... ....n.
    ]] },
    wind_up = { pixels = [[
      SS....
      Sn....
      WnSS.W
      .SSSS.
      .nakI.
      .IIII.
      .nIIn.
      n...n.
    ]], ascii = [[
      P\A/
      ./\.
    ]] },
    strike = { pixels = [[
      ...W.SS.W.
      ....SSSS..
      ....nakI.S
      ....IIInnS
      ...nnIIn.S
      ...n...n..
    ]], ascii = [[
      \A-D
      ./\.
    ]] },
    hurt = { pixels = [[
      WSS.W.
      SSSS..
      nWkI..
      IIII.S
      .nIInS
      ..n.n.
    ]] },
  },
}

colony.sprite "base:trader" {
  of = { "base:trader" }, colors = paint "kWbBTRyu",
  poses = {
    stand = { pixels = [[
      ..yR..
      yyyyyy
      .TTkT.
      BuWW..
      BuuuTy
      .b.b..
    ]], ascii = [[
      _&_.
      B/\$
    ]] },
    walk = { ticks = 3, pixels = [[
      ..yR.. ..yR..
      yyyyyy yyyyyy
      .TTkT. .TTkT.
      BuWW.. BuWW..
      BuuuTy BuuuTy
      b...b. ..bb..
    ]], ascii = [[
      _&_. _&_.
      B/\$ B||$
    ]] },
    climb = { ticks = 3, pixels = [[
      ..yy.. ..yy..
      yyyyyy yyyyyy
      TuTTu. .uTTuT
      .uBBuT TuBBu.
      .uBBu. .uBBu.
      .b.... ....b.
    ]] },
    wind_up = { pixels = [[
      BB.yR.
      Tyyyyy
      uTTkT.
      .uWW..
      Buuu..
      b...b.
    ]], ascii = [[
      \&_.
      B/\.
    ]] },
    strike = { pixels = [[
      ...yR...
      .yyyyyy.
      ..TTkT..
      .BuWWuTB
      .Buuu..B
      .b...b..
    ]], ascii = [[
      _&_-
      B/\.
    ]] },
    hurt = { pixels = [[
      yyyy..
      ......
      TTWT..
      uWW..T
      Buuu..
      ..b.b.
    ]] },
  },
}

colony.sprite "base:wraith" {
  of = { "wraith" }, colors = paint "kWRhHI",
  poses = {
    stand = { ticks = 4, pixels = [[
      ..III. ..III.
      .IkRkR .IkRkR
      .IIkI. .IIkI.
      .HIIHI .HIIHI
      .HHH.. HHHH..
      H.h... .h.h..
    ]], ascii = [[
      (W"). (W").
      ~~'.. '~~..
    ]] },
    fly = { ticks = 3, pixels = [[
      ..III. ..III.
      .IkRkR .IkRkR
      .IIkI. .IIkI.
      HHIIHI hHIIHI
      hHH... .HHH..
      ...... h.....
    ]] },
    wind_up = { pixels = [[
      I.III.I.
      HIkRkRH.
      .HIkkH..
      ..IkkI..
      ..HHH...
      .H.h....
    ]], ascii = [[
      \W"/
      .~~.
    ]] },
    strike = { pixels = [[
      ....III...
      ...IkRkR.I
      ...IIkIHI.
      ..HHIIH..I
      .hHH......
      h.........
    ]], ascii = [[
      ~W"=E
      ~~...
    ]] },
    hurt = { pixels = [[
      .I.I..
      IkWkW.
      I.kI..
      .H.IH.
      H.H...
      .h....
    ]] },
  },
}

colony.sprite "base:imp" {
  of = { "imp" }, colors = paint "WrOoY",
  poses = {
    stand = { ticks = 2, pixels = [[
      r..Y.Y.. ...Y.Y..
      rr.OOO.. ...OOO..
      .rrOWOO. ..rOWOO.
      ...OO... rrrOO...
      .OO..O.. r.O..O..
    ]], ascii = [[
      \i". /i".
      ~'.. ~'..
    ]] },
    wind_up = { pixels = [[
      ......oY
      r..Y.Yoo
      rr.OOOO.
      .rrOWO..
      ...OO...
      .OO..O..
    ]], ascii = [[
      \i"*
      ~'..
    ]] },
    throw = { pixels = [[
      r..Y.Y..
      rr.OOO..
      .rrOWO..
      ...OOOOo
      .OO.....
    ]], ascii = [[
      \i-*
      ~'..
    ]] },
    hurt = { pixels = [[
      .Y.Y..r.
      .OOO.rr.
      OOWOrr..
      ..OO....
      ..O..OO.
    ]] },
  },
}
