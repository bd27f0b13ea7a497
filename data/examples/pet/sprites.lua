-- How they look in the close view. "@" is the colour of the kind.

local colors = { w = "#ffffff", b = "#875f00" }

colony.sprite "pet:fox" {
  of = { "pet:fox" }, colors = colors,
  poses = {
    stand = { pixels = [[
      w....b..
      @@...@@.
      .@@@@@ww
      ..b..b..
    ]], ascii = [[
      *__f>
      .|.|.
    ]] },
    walk = { pixels = [[
      .....b.. .....b..
      w@...@@. .....@@.
      .@@@@@ww w@@@@@ww
      .b....b. ...bb...
    ]], ascii = [[
      *__f> *__f>
      /...\ ./\..
    ]] },
  },
}

colony.sprite "pet:kit" {
  of = { "pet:kit" }, colors = colors,
  poses = { stand = { pixels = "w.b.\n@@@w\nb.b.", ascii = "*f>" } },
}
