-- What is shot, thrown or dropped.

local paint = require "sprites.palette"

colony.sprite "base:arrow" {
  of = { "arrow" }, colors = paint "WtR",
  poses = {
    stand = { pixels = [[
      RttW
    ]], ascii = [[
      >-->
    ]] },
  },
}

colony.sprite "base:quarrel" {
  of = { "quarrel" }, colors = paint "SWn",
  poses = {
    stand = { pixels = [[
      n.....
      nSSSWW
      n.....
    ]], ascii = [[
      }===>.
    ]] },
  },
}

colony.sprite "base:boulder" {
  of = { "boulder" }, colors = paint "dsS",
  poses = {
    stand = { pixels = [[
      .Ss.
      SSss
      Ssds
      .ss.
    ]], ascii = [[
      /##\
      \##/
    ]] },
  },
}

colony.sprite "base:bolt" {
  of = { "bolt" }, colors = paint "WpP",
  poses = {
    stand = { ticks = 1, pixels = [[
      ..P. .P.P
      pPWP p.W.
      ..P. .P.P
    ]], ascii = [[
      ~-*. -~+.
    ]] },
  },
}

colony.sprite "base:ember" {
  of = { "ember" }, colors = paint "rOoY",
  poses = {
    stand = { ticks = 1, pixels = [[
      r.o. .rO.
      .OYY rooY
      r.o. ..O.
    ]], ascii = [[
      ~=*. =~*.
    ]] },
  },
}
