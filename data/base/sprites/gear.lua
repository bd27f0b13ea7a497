-- How gear looks on whoever has it. What is held points up from the hand, at "+".

local colors = { o = "#c08a4c", w = "#f4f0e6", g = "#f0c040", r = "#e83028" }

local function held(name, of, pixels, ascii)
  colony.sprite("base:held_" .. name) { of = of, colors = colors, poses = { held = { pixels = pixels, ascii = ascii } } }
end

held("pick", { "copper_pick", "pick", "steel_pick", "mithril_pick" }, "@@@\n.o.\n.+.", "T 7 ) J J L ( T")
held("axe", { "axe" }, "o@\no@\n+.", "P")
held("hammer", { "mallet", "hammer" }, "@@\no.\n+.", "T 7 ] J J L [ T")
held("maul", { "maul" }, "@@@\n@@@\n.o.\n.+.", "# # -# # # # # #")
held("club", { "club" }, "@\n@\n+", [[! / = \]])
held("spear", { "spear", "steel_spear", "mithril_spear" }, "w\n@\no\no\n+\no", [[
  ^ ./ ... \. . .. .. .
  | /. --> .\ | /. <- \
]])
held("crossbow", { "crossbow" }, ".@.\nooo\n.+.", "} } -} }")

-- A helm has the colour of its armour.
local function armour(name, of, worn)
  colony.sprite("base:worn_" .. name) {
    of = of, colors = colors, recolors = { c = "@", ["^"] = "@", t = "@" }, poses = { worn = worn },
  }
end

armour("mail", { "mail" }, { pixels = "^", ascii = "_" })
armour("armour", { "armour" }, { pixels = "@\n^", ascii = "A" })
armour("horns", { "steel_armour", "mithril_armour" }, { pixels = "w...w\nw.^.w", ascii = [[\_/]] })

colony.sprite "base:worn_crown" {
  of = { "waking_crown" }, colors = colors, poses = { worn = { pixels = "g.g\ng^g", ascii = "W" } }, recolors = { ["^"] = "r" },
}
colony.sprite "base:worn_boots" { of = { "clogs", "boots" }, recolors = { f = "@" } }
