-- The relics of the vaults, each also on its pedestal, and the artifacts.

local paint = require "sprites.palette"

local function relic(id, letters, pixels, ascii)
  colony.sprite("base:" .. id) { of = { id }, colors = paint(letters), poses = { stand = { pixels = pixels, ascii = ascii } } }
  colony.sprite("base:" .. id .. "_pedestal") {
    of = { id .. "_pedestal" }, colors = paint(letters .. "pP"),
    poses = { stand = { pixels = pixels .. "PPPP\n.pp.", ascii = ascii .. "_TT_" } },
  }
end

relic("hare_charm", "kW", [[
  W.W.
  W.W.
  WkW.
]], [[
  .\/.
]])

relic("feather_cloak", "WyaI", [[
  .yy.
  IWWI
  IaIa
]], [[
  /vv\
]])

relic("wind_sash", "Ha", [[
  aa..
  .Haa
  aH..
]], [[
  ~~~.
]])

relic("mole_claw", "Wi", [[
  W.W.
  WWW.
  iii.
]], [[
  .mm.
]])

relic("true_plumb", "Ty", [[
  .T..
  yyy.
  .y..
]], [[
  .V..
]])

relic("guild_apron", "TCy", [[
  .TT.
  CCCC
  .Cy.
]], [[
  -[]-
]])

relic("spider_line", "SWR", [[
  WWW.
  W.SW
  .W.R
]], [[
  @--x
]])

relic("goat_horn", "tT", [[
  .TT.
  t..T
  .tTT
]], [[
  .@).
]])

relic("league_spur", "SyY", [[
  SS.y
  ..yY
  SS.y
]], [[
  =>*.
]])

relic("earth_gauntlet", "cG", [[
  cc.c
  cccc
  .GG.
]], [[
  .E3.
]])

relic("first_anvil", "Cy", [[
  yyyy
  .C..
  CCC.
]], [[
  <==7
]])

relic("waking_crown", "Ry", [[
  y..y
  yRRy
  yyyy
]], [[
  WWWW
]])

colony.sprite "base:salamander_mantle" {
  of = { "base:salamander_mantle" }, colors = paint "ROoy",
  poses = {
    stand = { pixels = [[
      .yy.
      ORRO
      RoRo
    ]], ascii = [[
      /^^\
    ]] },
  },
}

colony.sprite "base:cloud_shoes" {
  of = { "base:cloud_shoes" }, colors = paint "WUa",
  poses = {
    stand = { pixels = [[
      a.a.
      UWUW
      WWWW
    ]], ascii = [[
      L@L@
    ]] },
  },
}

colony.sprite "base:thunder_ring" {
  of = { "base:thunder_ring" }, colors = paint "YU",
  poses = {
    stand = { pixels = [[
      ..Y.
      .Y..
      U.U.
      .U..
    ]], ascii = [[
      .zo.
    ]] },
  },
}

colony.sprite "base:bottomless_horn" {
  of = { "base:bottomless_horn" }, colors = paint "tRG",
  poses = {
    stand = { pixels = [[
      ..RG
      t.tt
      .tt.
    ]], ascii = [[
      \_/%
    ]] },
  },
}

colony.sprite "base:mercy_bell" {
  of = { "base:mercy_bell" }, colors = paint "Wyi",
  poses = {
    stand = { pixels = [[
      .i..
      WWW.
      WWW.
      .y..
    ]], ascii = [[
      /+\.
    ]] },
  },
}

colony.sprite "base:seekers_lens" {
  of = { "base:seekers_lens" }, colors = paint "Wbya",
  poses = {
    stand = { pixels = [[
      .yy.
      yaWy
      .yyb
    ]], ascii = [[
      (o)-
    ]] },
  },
}

colony.sprite "base:heartstone" {
  of = { "base:heartstone" }, colors = paint "WRj",
  poses = {
    stand = { ticks = 5, pixels = [[
      R.R. j.j.
      RWR. jRj.
      .R.. .j..
    ]], ascii = [[
      .<3.
    ]] },
  },
}

colony.sprite "base:singing_harp" {
  of = { "base:singing_harp" }, colors = paint "Wy",
  poses = {
    stand = { ticks = 4, pixels = [[
      yyyy yyyy
      yW.y y.Wy
      yWy. yWy.
      yy.. yy..
    ]], ascii = [[
      |||)
      |_/.
    ]] },
  },
}

colony.sprite "base:dream_lantern" {
  of = { "base:dream_lantern" }, colors = paint "SWP",
  poses = {
    stand = { ticks = 6, pixels = [[
      .SS. .SS.
      SPWS SWPS
      SPPS SPPS
      .SS. .SS.
    ]], ascii = [[
      ./\.
      [**]
    ]] },
  },
}

colony.sprite "base:feast_cauldron" {
  of = { "base:feast_cauldron" }, colors = paint "WCy",
  poses = {
    stand = { ticks = 5, pixels = [[
      .W.. ..W.
      yCCy yCCy
      yyyy yyyy
      .y.y .y.y
    ]], ascii = [[
      .~~.
      (%%)
    ]] },
  },
}
