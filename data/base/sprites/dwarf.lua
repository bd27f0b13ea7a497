-- A dwarf wears a hood and a tunic of its own colour, and has the hair and skin of its portrait. At this size only
-- blocks of colour can be read, so it has no eyes. Gear recolours its cap (c), chest (t) and feet (f).

colony.sprite "base:dwarf" {
  of = { "dwarf" },
  colors = {
    h = "#e88a2a", s = "#f4c9a4", f = "#b08858", w = "#f4f0e6", r = "#e83028", m = "#e8b040", k = "#501818",
    c = "*", t = "*", ["^"] = "*", ["+"] = "s",
  },
  from_portrait = { "h", "s" },
  poses = {
    stand = { aim = { 45 }, pixels = [[
      *.....
      .c^c..
      .cssS.
      tthhh.
      ***hh+
      .f.f..
    ]], ascii = [[
      .@}+
      .||.
    ]] },
    walk = { aim = { 45 }, pixels = [[
      *..... ......
      .c^c.. *c^c..
      .cssS. .cssS.
      tthhh. tthhh.
      ***hh+ ***hh+
      f...f. ..ff..
    ]], ascii = [[
      .@}+ .@}+
      ./\. .|>.
    ]] },
    climb = { pixels = [[
      s.*... ...*.s
      *c^cc. .c^cc*
      *sSss. .ssSs*
      .hhhhs shhhh.
      .thh*. .*hht.
      .f..*. .*..f.
      ....f. .f....
    ]], ascii = [[
      \@_. _@/.
      .|>. <|..
    ]] },
    jump = { aim = { 45 }, pixels = [[
      ..c^c..
      **cssS+
      .tthhh*
      .***h..
      f**.f..
      f......
    ]], ascii = [[
      .@}+
      _/>.
    ]] },
    fall = { pixels = [[
      ..*... .*....
      s.*..+ ..*..+
      *c^c.* sc^c.*
      *cssS* *cssS*
      .thhh. .thhh.
      .***.. .***..
      f...f. .f..f.
    ]], ascii = [[
      \@}+ -@}+
      /..\ .<>.
    ]] },
    grapple = { pixels = [[
      ....+. ....+.
      .c^c*. .c^c*.
      *css*. *css*.
      .thhh. .thhh.
      .**h.. .**h..
      .***.. .***f.
      ff.... .f....
    ]], ascii = [[
      ...+ ...+
      .@}. .@}.
      //.. (/..
    ]] },
    swim = { ticks = 3, pixels = [[
      ..*c^c.. ..*c^c.s
      ...cssS. ...css*.
      f*tthhh. .*tthhh.
      .f***h*s ff***h..
      ........ ........
    ]], ascii = [[
      >-=@}_ =-=@}/
      ...... ......
    ]] },
    work = { ticks = 1, aim = { 0, 45, 90, 90 }, pixels = [[
      *....+ *..... .*.... .*....
      .c^c.* .c^c.. ..c^c. ..c^c.
      .cssS* .cssS+ .tcssS .tcssS
      tthhh. tthhh* ttthhh ttthhh
      ***h.. ***h.. ****h+ ****h+
      .f.f.. .f.f.. f..f.. f..f..
    ]], ascii = [[
      ...+ .... .... ....
      .@}. .@}+ .@}. .@}.
      ./\. ./\. ./\+ ./\+
    ]] },
    wind_up = { aim = { -45 }, pixels = [[
      +.....
      *c^c..
      *cssS.
      tthhh.
      ***hh.
      f...f.
    ]], ascii = [[
      +...
      \@}.
      ./\.
    ]] },
    strike = { aim = { 90 }, pixels = [[
      ..*.....
      ...c^c..
      ...cssS.
      ..tthh*+
      .***hh..
      .f...f..
    ]], ascii = [[
      ..@}-+
      ./.>..
    ]] },
    lunge = { aim = { 90 }, pixels = [[
      ...**c^c..
      .....cssS.
      ..*ttthh*+
      ff***..f..
    ]], ascii = [[
      =-..@}-+
      ..__/>..
    ]] },
    throw = { aim = { 90 }, pixels = [[
      *.....
      .c^c..
      .cssS.
      tth**+
      ***h..
      f...f.
    ]], ascii = [[
      .@}+
      /.|.
    ]] },
    hurt = { aim = { 45 }, pixels = [[
      c^c...
      cssS..
      *hkh.+
      tthh*.
      .***..
      ..f.f.
    ]], ascii = [[
      @}.+
      .\\.
    ]] },
    thrown = { ticks = 2, pixels = [[
      ....... .f..f. .......
      ...s..f .***.. ......*
      cSh*.*. sthhhs .*tthsc
      csht**f .cssS. f**thsc
      cshtt*. .ccc.. .*.*hSc
      *...... *..... f..s...
    ]], ascii = [[
      .\./ .\/. \./.
      @}=< -@}- >={@
    ]] },
    sleep = { ticks = 8, pixels = [[
      ..S..... ..S.....
      .cshh..f .cshh*.f
      *cshh**f *cshh**f
    ]], ascii = [[
      @}==
    ]] },
    downed = { ticks = 5, pixels = [[
      .......... ......s...
      ...S...... ...S..*...
      ..cshh.*.. ..cshh.*..
      rrrshh***f rrrshh***f
    ]], ascii = [[
      x... !...
      @}_/ @}_/
    ]] },
    eat = { ticks = 3, pixels = [[
      *..... *.....
      .c^c.. .c^c..
      .cssS. .cssSm
      tthhhm tthhhs
      ***hhs ***hh.
      .f.f.. .f.f..
    ]], ascii = [[
      .@}% .@%.
      .||. .||.
    ]] },
    drink = { ticks = 5, pixels = [[
      *..... ......
      .c^c.w c^c...
      .cssSm cssmmw
      tthhhm *hhhs.
      ***hhs t**hh.
      .f.f.. .f.f..
    ]], ascii = [[
      .@}u .@c.
      .||. .||.
    ]] },
    chat = { ticks = 3, pixels = [[
      *..... *..... *.....
      .c^c.. .c^c.. .c^c..
      .cssS. .cssS. .cssSs
      tthhh. tthkh. tthhh*
      ***hhs ***hh. ***hh.
      .f.f.. .f.f.. .f.f..
    ]], ascii = [[
      .@}" .@}' .@}/
      .||. .||. .||.
    ]] },
  },
}
