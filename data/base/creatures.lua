-- The colony's creatures. A creature moves as a dwarf does, except where its `move` says otherwise.

local people = require "people.origins"

local flesh = { material = "flesh" }

colony.creature "dwarf" {
  plural = "dwarves", faction = "colony", tags = { "settler" }, body = flesh,
  about = "One of your own. Decides for itself what to do next.",
  move = { speed = 4, height = 1, rise = 2, gap = 2, fall = 4, climb = true },
  needs = { "hunger", "thirst", "sleep", "company" },
  actions = { "dig", "harvest", "build", "remove", "haul", "craft", "equip", "rest", "stroll", "admire", "leave",
    "fight", "lunge", "help", "stand_ground", "fight_back", "turn_at_bay", "press_in", "give_up",
    "escape_flood", "outrun_flood", "wait_out_flood", "escape_cave_in",
    "flee", "withdraw", "take_cover", "cower", "base:break_out", "keep_away", "lie_helpless", "rescue", "gather", "rearm", "follow" },
  weapon = { damage = 7, ticks = 9 },
  names = {
    first = {
      "Bal", "Bof", "Brun", "Dag", "Dur", "Eld", "Far", "Gim", "Grun", "Hal", "Hild", "Ing", "Kaz", "Kor",
      "Lof", "Mag", "Mor", "Nal", "Or", "Rag", "Run", "Sig", "Sten", "Thor", "Tov", "Ulf", "Vig", "Yr",
    },
    last = { "a", "ak", "da", "din", "dis", "ek", "grim", "i", "ild", "la", "mund", "na", "ni", "rik", "run", "ur", "var" },
    later = {
      "Alv", "Arn", "Ask", "Aud", "Bersk", "Birg", "Bjar", "Brok", "Bryn", "Dolg", "Drom", "Dval", "Edr", "Eg", "Emb", "Esk", "Eyv",
      "Fen", "Finn", "Fjol", "Frey", "Fund", "Gand", "Geir", "Glam", "Gorm", "Gud", "Hegg", "Hjal", "Hroth", "Hun", "Id", "Isk", "Iv",
      "Jarn", "Jor", "Jut", "Kel", "Kjar", "Knut", "Kveld", "Lod", "Leif", "Lit", "Lun", "Mjol", "Mund", "Nef", "Nim", "Njal", "Nor",
      "Od", "Olm", "Osk", "Ott", "Pell", "Quar", "Rek", "Rolf", "Sax", "Skaf", "Snor", "Sol", "Sval", "Tekk", "Tryg", "Tyr", "Und",
      "Val", "Vest", "Vond", "Wen", "Wulf", "Yng", "Zar", "Zig",
    },
  },
  origins = people.origins, habits = people.habits,
}

colony.creature "mule" {
  faction = "colony", body = flesh, toughness = 140,
  about = "Hauls for the colony. It cannot climb.",
  move = { speed = 5, rise = 1, gap = 1, fall = 3, climb = false },
  actions = { "haul", "rest", "stroll", "flee", "take_cover", "cower", "base:break_out", "keep_away", "escape_flood", "outrun_flood", "wait_out_flood", "escape_cave_in" },
}
