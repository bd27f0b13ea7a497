-- The portraits on sheets, in layers from the back. Each is 14 pixels square, or 14 letters by 7.

local opposite = { ["("] = ")", [")"] = "(", ["/"] = "\\", ["\\"] = "/", ["<"] = ">", [">"] = "<", ["{"] = "}", ["}"] = "{" }

-- Most of a face is drawn as its left half, which this completes.
local function whole(rows)
  return (rows:gsub("%S+", function(row)
    return #row == 7 and row .. row:reverse():gsub(".", opposite) or row
  end))
end

-- Each entry of the list is a variant: its pixels, and then its letters.
local function layer(name, fields, ...)
  fields.of = fields.of or { "dwarf" }
  fields.variants = {}
  for i, variant in ipairs { ... } do
    fields.variants[i] = { pixels = whole(variant[1]), ascii = whole(variant[2] or "") }
  end
  colony.portrait("base:" .. name)(fields)
end

local metal, gold, wood = { "#a9b2bd" }, { "#f0c040" }, { "#a06e3a" }

layer("bust", {
  fallback = true,
  colors = { w = { "#f4f0e6" }, e = { "#20181c", "#1f4f8f", "#24603a", "#4a2a14" }, m = { "#40100f" }, t = { "#7fd0ff" }, r = { "#c8302a" } },
}, {
  "....... ....... ....... ....... ....... ....... ....... ....... ....... ....... ....... ..***** .****** *******",
  [[....... ....... ....... ....... ....... .._.... ./.....]],
})

-- Any other people has a plain head, in the colour of its kind.
layer("plain_head", { of = {}, fallback = true },
  { "....... ....@@@ ...@@@@ ..@@@@@ ..@@@@@ ..@@we@ ..@@@@@ ..@@@@@ ..@@@@@ ...@@@@ ...@@@@ .....@@", [[....___ .../... ..|.o.. ..|.... ...\... ....\__]] },
  { "..@@... ..@@@@@ ...@@@@ ...@@@@ ...@we@ ...@ee@ ..@@@@@ ..@@@@@ ..@@@@@ ...@@@@ ....@@@ .....@@", [[..()___ .../... ...|O.. ..(.... ...\... ....\__]] },
  { "......@ .....@@ ....@@@ ...@@@@ .@.@@@@ .@@@ew@ ..@@@@@ ...@@@@ ...@@@@ ...@@@@ ....@@@ ......@", [[....../ ..../.. .<|.o.. ...|... ...\... ....\__]] },
  { "....... ....... ...@@@@ ..@@@@@ .@@we@@ .@@ww@@ .@@@@@@ .@@@@@@ ..@@@@@ ..@@@@@ ...@@@@ ....@@@", [[....... ...____ ./.O... .|..... ..\.... ...\___]] })

layer("head", {
  colors = {
    s = { "#f4c9a4", "#e8b088", "#d89a6c", "#c08454", "#a4683e", "#f0b8a0" },
    h = { "#c8501e", "#ecc85a", "#e6e4de", "#62391e", "#8f949c", "#463e52", "#e88a2a" },
    g = gold,
  },
}, {
  "....... ....sss ...ssss ...ssss ...ssss ..Sswes ..Sssss ...ssss ...ssss ...ssss ....sss .....SS",
  [[....___ .../... ..(.o.. ...|... ...|... ...\___]],
})

layer("hair", {},
  { "....... ....... ....... ..h.... ..hh...", "....... ..,...." }, -- bald
  { "....hhh ...hhhh ..hhhhh ..hh... ..h....", "...,mmm ..m...." }, -- cropped
  { "....hhh ..hhhhH .hhhhh. .hhh... .hh.... .hh.... .hh.... .hH.... .hH.... .hH.... ..H....", [[...//// ..//... .||.... .||.... .||....]] }, -- long
  { "......h .....hh .....Hh ......h", [[....../ ......|]] }, -- a crest
  { ".h.h.hh ..hhhhh .hhhhhh hhhh.h. .hh.... h......", [[..\\\|| .>>....]] }, -- wild
  { "....hhh ...hhhh ..hhhh. ..hh... .hh.... .H..... .h..... .H..... .h..... .g..... .h.....", "...((() ..(.... .8..... .8..... .8..... .v....." }, -- plaits
  { ".hh.... hhHhhhh .hhhhhh ..hh... ..h....", ".@@,,,, ..(...." }, -- buns
  { "....hhhhhhh... ..hhhhhhhhhh.. ..hhhhhh...h.. ..hhh......h.. ..h...........", [[...//////_.... ..///.........]] }) -- swept

layer("brows", { row = 4 }, { "....HH." }, { "...HHH." }, { "....HHH" }, { ".....H." }, { "....hh." })

layer("beard", { row = 6 },
  { "..h.... ..hh... ..hhhhh ..hhhhh ..hhhhh ...hhhh ....hHh .....hh", [[...#... ...##.. ...#### .....##]] }, -- full
  { "....... ...h... ...hhhh ...hhhh ...hhhh ...hhh. ...hH.. ...h...", [[....... ...)).. ...)))/ ...\/..]] }, -- forked
  { "....... ....... ....hhh ...hhhh ....hhh .....hh ......g ......h", [[....... ...\... ....\%% ......8]] }, -- ringed
  { "..h.... .hhh... .hhhhhh hhhhhhh hhHhhhh .hhhHhh .hHhhhH ..h.hh.", [[..{{... .{{{{.. .{{{{{{ ..{{{{{]] }, -- bushy
  { "....... .h..... .hhhhhh ..hh...", [[....... .@~~~..]] }, -- a moustache
  { "...h... ...h... ...hhhh ...hhhh ...hhhh ...H.H. ...g.g. ...h.h.", [[....... ...XX.. ...XXXX ...!.!.]] }, -- braided
  { "..hh... ..hh... ..hhh.. ..hh... ...h...", [[..WW... ..WW...]] }, -- whiskers
  { "....... ...h... ...hHHH ...hhhh ...hhhh ...hhhh ...hhhh ...HhHh", [[....... ...||.. ...|||| ...||||]] }, -- square
  { "....... ....... ....hhh ....h.. ....hhh .....hh ......h", [[....... ....... .....\v ......\]] }) -- pointed

layer("nose", { row = 6, colors = { n = { "#c8705a", "#b8664c", "#d0806a" } } },
  { "......S ......S", "......(" }, { "......n ......n", "......<" }, { "......S .....SS", ".....(_" }, { "....... ......n", [[......\]] })

layer("mouth", { fallback = true, row = 8, mood_from = 35, mood_below = 60 }, { "....... .....mm", ".....--" })
layer("smile", { fallback = true, row = 8, mood_from = 60, mood_below = 80 }, { "....... ....mww .....mm", [[.....\_]] })
layer("grin", { fallback = true, row = 8, mood_from = 80 }, { "....... ....mww ....mmm .....mr", [[....\__]] })
layer("frown", { fallback = true, row = 8, mood_below = 35 }, { "....... .....mm ....m..", "...../-" })
layer("tears", { fallback = true, row = 6, mood_below = 20 }, { "....t.. ....t..", "....;.." })

layer("scar", { row = 3, when = { "base:veteran", "base:slayer", "base:unyielding" } },
  { "....r......... ....r......... .............. ....r......... ...r..........", "...../........ .............. ..../........." },
  { ".............. .............. .............. ........rrr... .........r....", ".............. .............. ........++...." })
layer("eye_patch", { fallback = true, row = 3, when = { "base:one_eyed" }, colors = { k = { "#14121a" } } },
  { ".....kk....... .......kkkk... ........kk.... ........kk....", [[......\....... .......\##....]] })

layer("mail", { when = { "mail" }, colors = { i = { "#b4602c" } } }, {
  "....iIi ...iIiI ..iIiIi ..Ii... ..i.... ..I.... ..i.... ....... ....... ....... ....... .IiI... iIi....", "...oooo ..oo... ....... ....... ....... .oo....",
})
layer("helm", { when = { "armour" }, colors = { i = metal } }, {
  ".....ii ...iiii ..iiiii ..IIIIi ..I...i ..I...I ....... ....... ....... ....... ....... .iii... iIi....", [[..../"" ..|==== ......| ....... ....... .==....]],
})
layer("horned_helm", { when = { "steel_armour", "mithril_armour" }, colors = { i = { "#cfe0f0" } } }, {
  "w....ii w..iiii wwiiiii .wIIgIg ..I.... ..I.... ....... ....... ....... ....... ii..... iiii... iIi....", [[(.../"" .\|=o== ....... ....... ....... <==....]],
})
layer("crown", { when = { "waking_crown" }, colors = { g = gold } }, { "...g..g ...gggg ...gGrG", [[...\/\/ ...====]] })

layer("rope", { fallback = true, row = 10, when = { "grapple", "spider_line" }, colors = { o = { "#e0c890" }, i = metal } },
  { "..........oO.. .........oO... ......i.oO.... ......ii......", "..........//.. .......J//...." })
layer("pick", { fallback = true, row = 8, when = { "copper_pick", "pick", "steel_pick", "mithril_pick" }, colors = { i = metal, o = wood } },
  { "ii............ oii........... o.I........... o............. o............. o.............", [[T\............ |............. |.............]] })
layer("spear", { fallback = true, row = 2, when = { "spear" }, colors = { i = { "#dfe6ee" }, o = wood } },
  { (".............i "):rep(3) .. (".............o "):rep(9), ".............^ " .. (".............| "):rep(5) })
layer("cudgel", { fallback = true, row = 8, when = { "club", "maul" }, colors = { o = wood } },
  { "............oo ............oO ............oO " .. (".............o "):rep(3), "............[] " .. (".............| "):rep(2) })
layer("crossbow", { fallback = true, row = 8, when = { "crossbow" }, colors = { o = wood } },
  { "............o. ...........w.o ..........iiio ...........w.o ............o.", [[.............\ ...........-+) ............./]] })

layer("crutch", { fallback = true, row = 10, when = { "base:one_legged", "base:bad_knee", "base:limping" }, colors = { o = wood } },
  { "ooo........... .O............ .O............ .O............", "-T-........... .|............" })
layer("stump", { fallback = true, row = 10, when = { "base:one_handed" } },
  { ".............. ...........ww. ...........Ww. ...........wW.", ".............. ...........##." })
layer("hook", { fallback = true, row = 8, when = { "hook_hand", "base:hook_handed" }, colors = { i = metal } },
  { "...........ii. ..........i..i .............i ............i. ...........II. ...........II.", ".............. ............?. ...........[]." })
layer("bandage", { fallback = true, row = 2, health_below = 60 }, { ".......www.... ...wwwwrww....", "...==#=====..." })
