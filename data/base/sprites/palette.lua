-- The colours of the sprites, by letter. Each is one of the terminal's 256, and so looks the same on any display.

local palette = {
  k = "#1c1c1c", d = "#585858", s = "#8a8a8a", S = "#bcbcbc", W = "#ffffff", -- greys
  b = "#875f00", B = "#af875f", t = "#d7af87", T = "#ffd7af", -- wood, hide and skin
  C = "#af5f00", c = "#d7875f", x = "#875f5f", -- copper and crust
  m = "#5f0000", r = "#af0000", R = "#ff0000", O = "#ff5f00", o = "#ff8700", y = "#ffd700", Y = "#ffff87", -- fire
  g = "#5f8700", G = "#5faf00", E = "#87d75f", e = "#d7ff5f", L = "#5faf5f", l = "#afffd7", h = "#00875f", H = "#5fd7af", -- greens
  u = "#005faf", U = "#5fafff", n = "#5f87af", a = "#87ffff", I = "#d7ffff", -- blues
  v = "#5f0087", p = "#875faf", P = "#d787ff", j = "#d75f87", i = "#ffafaf", -- purples and pinks
}

-- Returns the `colors` of a sprite that uses these letters. Any in `own` are added, or replace the palette's.
return function(letters, own)
  local colors = {}
  for letter in letters:gmatch(".") do colors[letter] = palette[letter] end
  for letter, color in pairs(own or {}) do colors[letter] = color end
  return colors
end
