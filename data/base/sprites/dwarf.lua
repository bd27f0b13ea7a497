-- A dwarf wears a hood and a tunic of its own colour, and has the hair and skin of its portrait.
-- Gear recolours its cap (c), chest (t) and feet (f).

colony.sprite "base:dwarf" {
  of = { "dwarf" },
  colors = {
    h = "#e88a2a", s = "#f4c9a4", e = "#281820", f = "#b08858", w = "#f4f0e6", r = "#e83028", m = "#e8b040",
    c = "*", t = "*", ["^"] = "*", ["+"] = "s",
  },
  from_portrait = { "h", "s" },
  poses = {
    stand = { pixels = [[
      .c^c..
      .hses.
      .thhh.
      .t*h*+
      .f.f..
    ]], ascii = [[
      .@}+
      .||.
    ]] },
    walk = { aim = { 45 }, pixels = [[
      .c^c.. .c^c..
      .hses. .hses.
      .thhh. .thhh.
      .t*h*+ .t*h*+
      f...f. ..ff..
    ]], ascii = [[
      .@}+ .@}+
      ./\. .|>.
    ]] },
    climb = { pixels = [[
      s.c^.. ..c^.s
      *.cc.. ..cc.*
      .httts sttth.
      .tttt. .tttt.
      .f**.. ..**f.
      ....f. .f....
    ]], ascii = [[
      \@_. _@/.
      .|>. <|..
    ]] },
    jump = { aim = { 45 }, pixels = [[
      ..c^c.+
      ..hses*
      ..thhh.
      .t**h..
      .**.f..
      f......
    ]], ascii = [[
      .@}+
      _/>.
    ]] },
    fall = { pixels = [[
      s.hh.+ .....+
      *c^c.* sc^ch*
      .hses* *hses.
      .thhh. .thh..
      .t**.. .t**..
      f...f. .f..f.
    ]], ascii = [[
      \@}+ -@}+
      /..\ .<>.
    ]] },
    grapple = { aim = { 45 }, pixels = [[
      .....+
      .c^c.*
      .hses*
      .thhh.
      t**h..
      ff....
    ]], ascii = [[
      .@}+
      //..
    ]] },
    swim = { ticks = 3, pixels = [[
      ...c^c.. ...c^c..
      ...hses. ...hses.
      f.tthhh. .ftthhh.
      .f***.*s f.**s*..
    ]], ascii = [[
      >-=@}_ =-=@}/
    ]] },
    work = { ticks = 1, aim = { -45, 45, 90, 90 }, pixels = [[
      .c^c.+ .c^c.. ...... ......
      .hses* .hses. ..c^c. ..c^c.
      .thhh* .thhh+ .thses .thses
      .t*h.. .t*h*. .tthh+ .tthh+
      .f.f.. .f.f.. f..f.. f..f..
    ]], ascii = [[
      ...+ .... .... ....
      .@}. .@}+ .@}. .@}.
      ./\. ./\. ./\+ ./\+
    ]] },
    wind_up = { aim = { -45 }, pixels = [[
      +c^c..
      *hses.
      *thhh.
      .t*h..
      f..f..
    ]], ascii = [[
      +@}.
      ./\.
    ]] },
    strike = { aim = { 90 }, pixels = [[
      ...c^c..
      ...hses.
      ..tthh*+
      ..t**h..
      .f...f..
    ]], ascii = [[
      ..@}-+
      ./.>..
    ]] },
    lunge = { aim = { 90 }, pixels = [[
      .....c^c..
      .....hses.
      ..tttthh*+
      ff**...f..
    ]], ascii = [[
      =-..@}-+
      ..__/>..
    ]] },
    throw = { aim = { 90 }, pixels = [[
      .c^c..
      .hses.
      .th**+
      .t*h..
      f..f..
    ]], ascii = [[
      .@}+
      /.|.
    ]] },
    hurt = { aim = { 45 }, pixels = [[
      c^c...
      hsss..
      .hhh.+
      .t**t.
      ..f.f.
    ]], ascii = [[
      @}.+
      .\\.
    ]] },
    thrown = { ticks = 2, pixels = [[
      ....... .f..f. .......
      ...s.f. .t**.. .f.s...
      cs.h*.. sthhhs ..*thhc
      ceht**f .hses. f**thec
      chht... .ccc.. ...h.sc
    ]], ascii = [[
      .\./ .\/. \./.
      @}=< -@}- >={@
    ]] },
    sleep = { ticks = 8, pixels = [[
      ...... ......
      .sh... .shh..
      cshh*f cshh*f
      chtt*f chtt*f
    ]], ascii = [[
      z... .Z..
      @}== @}==
    ]] },
    downed = { ticks = 5, pixels = [[
      ........ ...s....
      .sh...f. .sh*..f.
      cshht*f. cshht*f.
      rrhrt**. rrhrt**.
    ]], ascii = [[
      x... !...
      @}_/ @}_/
    ]] },
    eat = { ticks = 3, pixels = [[
      .c^c.. .c^c..
      .hses. .hsesm
      .thhhm .thhhs
      .t*h*s .t*h*.
      .f.f.. .f.f..
    ]], ascii = [[
      .@}% .@%.
      .||. .||.
    ]] },
    drink = { ticks = 5, pixels = [[
      .c^c.w c^c...
      .hsesm hsemmw
      .thhhm .hhhs.
      .t*h*s .t*h*.
      .f.f.. .f.f..
    ]], ascii = [[
      .@}u .@c.
      .||. .||.
    ]] },
    chat = { ticks = 3, pixels = [[
      .c^c.. .c^c.. .c^c..
      .hses. .hses. .hsess
      .thhh. .theh. .thhh*
      .t*h*s .t*hh. .t*h..
      .f.f.. .f.f.. .f.f..
    ]], ascii = [[
      .@}" .@}' .@}/
      .||. .||. .||.
    ]] },
  },
}
