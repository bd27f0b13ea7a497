-- Traps, conveyors, and whatever is wired.

local paint = require "sprites.palette"

colony.sprite "base:spike_trap" {
  of = { "spike_trap" }, colors = paint "SWc",
  poses = {
    stand = { pixels = [[
      W.W.
      cccc
    ]], ascii = [[
      ^^^^
    ]] },
    on = { pixels = [[
      W.W.
      S.S.
      S.S.
      cccc
    ]], ascii = [[
      /\/\
      ||||
    ]] },
  },
}

colony.sprite "base:rock_trap" {
  of = { "rock_trap" }, colors = paint "SBt",
  poses = {
    stand = { pixels = [[
      t.S.
      tSSS
      BBBB
    ]], ascii = [[
      |_o_
    ]] },
    on = { pixels = [[
      ...t
      ...t
      B..B
    ]], ascii = [[
      _vv_
    ]] },
  },
}

colony.sprite "base:ballista" {
  of = { "ballista" }, colors = paint "WbBt",
  poses = {
    stand = { pixels = [[
      ..t.
      BBBW
      .bt.
      b.b.
    ]], ascii = [[
      =}->
      ./\.
    ]] },
    on = { pixels = [[
      ...t
      BB.t
      .b.t
      b.b.
    ]], ascii = [[
      ==).
      ./\.
    ]] },
  },
}

colony.sprite "base:lift" {
  of = { "lift" }, colors = paint "St",
  poses = {
    stand = { pixels = [[
      S..S
      tttt
    ]], ascii = [[
      |__|
    ]] },
  },
}

colony.sprite "base:chute" {
  of = { "chute" }, colors = paint "ksS",
  poses = {
    stand = { pixels = [[
      S..S
      SkkS
      .ss.
      .ss.
    ]], ascii = [[
      \../
      .||.
    ]] },
  },
}

colony.sprite "base:hoist" {
  of = { "hoist" }, colors = paint "Bt",
  poses = {
    stand = { pixels = [[
      .t.t
      B..B
      B..B
      .BB.
    ]], ascii = [[
      :..:
      \__/
    ]] },
  },
}

colony.sprite "base:cart_line" {
  of = { "cart_line" }, colors = paint "SBR",
  poses = {
    stand = { pixels = [[
      R..R
      B..B
      SSSS
    ]], ascii = [[
      |..|
      |==|
    ]] },
  },
}

colony.sprite "base:ropeway" {
  of = { "ropeway" }, colors = paint "Sbt",
  poses = {
    stand = { pixels = [[
      tSSt
      .SS.
      .b..
      bbb.
    ]], ascii = [[
      -()-
      ./\.
    ]] },
  },
}

colony.sprite "base:lever" {
  of = { "lever" }, colors = paint "sBRe",
  poses = {
    stand = { pixels = [[
      R...
      .B..
      .ss.
      ssss
    ]], ascii = [[
      o...
      _\__
    ]] },
    on = { pixels = [[
      ...e
      ..B.
      .ss.
      ssss
    ]], ascii = [[
      ...o
      __/_
    ]] },
  },
}

colony.sprite "base:trial_lever" {
  of = { "base:lever_of_gaps", "base:lever_of_steps", "base:lever_of_the_drop" }, colors = paint "WyYpP",
  poses = {
    stand = { pixels = [[
      Y...
      .y..
      .PP.
      pppp
    ]], ascii = [[
      *...
      [\_]
    ]] },
    on = { pixels = [[
      ...W
      ..y.
      .PP.
      pppp
    ]], ascii = [[
      ...*
      [_/]
    ]] },
  },
}

colony.sprite "base:plate" {
  of = { "plate" }, colors = paint "dSy",
  poses = {
    stand = { pixels = [[
      SSSS
      .dd.
    ]], ascii = [[
      ====
    ]] },
    on = { pixels = [[
      yyyy
    ]], ascii = [[
      ____
    ]] },
  },
}

colony.sprite "base:tripwire" {
  of = { "tripwire" }, colors = paint "WbBy",
  poses = {
    stand = { pixels = [[
      BWWB
      b..b
    ]], ascii = [[
      |--|
    ]] },
    on = { pixels = [[
      B..B
      byyb
    ]], ascii = [[
      |~~|
    ]] },
  },
}

colony.sprite "base:float" {
  of = { "float" }, colors = paint "SWbRy",
  poses = {
    stand = { pixels = [[
      S...
      Sb..
      S.RR
      S.WW
    ]], ascii = [[
      |\..
      |.O.
    ]] },
    on = { pixels = [[
      S.yy
      SbWW
      S...
      S...
    ]], ascii = [[
      |-O.
      |...
    ]] },
  },
}

colony.sprite "base:relay" {
  of = { "relay" }, colors = paint "dSWcyY",
  poses = {
    stand = { pixels = [[
      .SS.
      cddc
      .SS.
    ]], ascii = [[
      -<>-
    ]] },
    on = { pixels = [[
      .yy.
      YWWY
      .yy.
    ]], ascii = [[
      =>>=
    ]] },
  },
}

colony.sprite "base:gate" {
  of = { "gate" }, colors = paint "SBt",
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
    on = { pixels = [[
      SttS
      S..S
      S..S
      S..S
    ]], ascii = [[
      |""|
      |..|
    ]] },
  },
}

colony.sprite "base:bell" {
  of = { "bell" }, colors = paint "dWbcy",
  poses = {
    stand = { pixels = [[
      .bb.
      .cc.
      cccc
      .d..
    ]], ascii = [[
      ./\.
      /__\
    ]] },
    on = { ticks = 2, pixels = [[
      .bb. .bb.
      yy.W W.yy
      yyy. .yyy
      ..d. .d..
    ]], ascii = [[
      //.) (.\\
      ~~.. ..~~
    ]] },
  },
}

colony.sprite "base:pump" {
  of = { "pump" }, colors = paint "SbUa",
  poses = {
    stand = { pixels = [[
      bb..
      .Sb.
      .UUU
      .U.a
    ]], ascii = [[
      \_..
      .P=,
    ]] },
    on = { ticks = 3, pixels = [[
      bb.. ..b.
      .Sb. bS..
      .UUU .UUU
      .U.a .Ua.
    ]], ascii = [[
      \_.. __..
      .P=, .P=:
    ]] },
    working = { ticks = 3, pixels = [[
      bb.. ..b.
      .Sb. bS..
      .UUU .UUU
      .U.a .Ua.
    ]], ascii = [[
      \_.. __..
      .P=, .P=:
    ]] },
  },
}

colony.sprite "base:drawbridge" {
  of = { "drawbridge" }, colors = paint "dsSBty",
  poses = {
    stand = { pixels = [[
      SStt
      SdBB
      ss..
      s...
    ]], ascii = [[
      O===
      |...
    ]] },
    on = { pixels = [[
      yy..
      yd..
      ss..
      s...
    ]], ascii = [[
      (O..
      |...
    ]] },
  },
}

colony.sprite "base:vent" {
  of = { "vent" }, colors = paint "dsSI",
  poses = {
    stand = { ticks = 2, pixels = [[
      .I.. ...I
      ...I .I..
      SdSd SdSd
      ssss ssss
    ]], ascii = [[
      .'.' '.'.
      [^^] [^^]
    ]] },
  },
}

colony.sprite "base:chock" {
  of = { "chock" }, colors = paint "Bty",
  poses = {
    stand = { pixels = [[
      ..t.
      .ttB
      tBBB
    ]], ascii = [[
      ./|.
      /_|.
    ]] },
    on = { pixels = [[
      yyBB
    ]], ascii = [[
      __--
    ]] },
  },
}
