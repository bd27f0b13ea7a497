-- How gear looks on whoever has it. What is held points up from the hand, at "+".

local colors = { o = "#c08a4c", w = "#f4f0e6", g = "#f0c040", r = "#e83028" }

local function held(name, of, pixels, ascii)
  colony.sprite("base:held_" .. name) { of = of, colors = colors, poses = { held = { pixels = pixels, ascii = ascii } } }
end

held("pick", { "copper_pick", "pick", "steel_pick", "mithril_pick" }, "@@@\n.o.\n.o.\n.+.", "T 7 ) J J L ( T")
held("axe", { "axe" }, "o@\no@\no.\n+.", "P")
held("hammer", { "mallet", "hammer" }, "@@\n@@\no.\n+.", "T 7 ] J J L [ T")
held("maul", { "maul" }, "@@@\n@@@\n.o.\n.+.", "# # -# # # # # #")
held("club", { "club" }, "@\n@\n+", [[! / = \]])
held("spear", { "spear", "steel_spear", "mithril_spear" }, "@\n@\no\no\n+\no", [[
  ^ ./ ... . . . . .
  | /. --> \ | / - \
]])
held("crossbow", { "crossbow" }, ".@.\nooo\n.+.", "} } -} }")

-- Armour comes with a helm of the same metal. The tail of the hood stays, as a plume.
local function armour(name, of, metal, worn)
  colony.sprite("base:worn_" .. name) {
    of = of, colors = { i = metal, w = colors.w }, recolors = { c = "i", ["^"] = "i", t = "i" }, poses = { worn = worn },
  }
end

local horns = { pixels = "w.w\n.^.", ascii = "V" }
armour("mail", { "mail" }, "#7e8c88", { pixels = "^", ascii = "_" })
armour("iron", { "armour" }, "#a9b2bd", { pixels = "i\n^", ascii = "A" })
armour("steel", { "steel_armour" }, "#a8c0dc", horns)
armour("mithril", { "mithril_armour" }, "#70e0f8", horns)

colony.sprite "base:worn_crown" {
  of = { "waking_crown" }, colors = colors, poses = { worn = { pixels = "g.g\ng^g", ascii = "W" } }, recolors = { ["^"] = "r" },
}
colony.sprite "base:worn_boots" { of = { "clogs", "boots" }, recolors = { f = "@" } }
