-- How it looks in the close view. The two frames of its wingbeat stand side by side.

colony.sprite "magpie:magpie" {
  of = { "magpie:magpie" },
  colors = { n = "#5f5f87", u = "#0087d7", w = "#ffffff", y = "#ffd700" },
  poses = {
    stand = { pixels = [[
      ...nn.
      u.nnny
      .unw..
      ..y...
    ]], ascii = [[
      \_v>
      ..'.
    ]] },
    fly = { ticks = 2, pixels = [[
      .wu... ......
      ..unn. ...nn.
      uunwny uuuwny
      ...... .wu...
    ]], ascii = [[
      .\.. ....
      --v> -/v>
    ]] },
  },
}
