return {
  about = "A puzzle. A troll sulks in its pit, and Ada is no match for it.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXSSSSSSSSSSXXXX
    XXXXXXXXXXSSSSSSSSSSXXXX
    X............P......XXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXX...XXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  legend = { S = "shale", P = "prop" },
  creatures = { { kind = "dwarf", name = "Ada", at = { 3, 3 } }, { kind = "troll", at = { 15, 12 }, move = { climb = false } } },
  goals = {
    {
      text = "Kill the troll",
      hint = "Ada would lose a fight. Look around with the cursor.",
      spoilers = {
        "Shale falls when nothing holds it up. What holds this roof?",
        "Press {remove} on the prop, and see what would fall. No dwarf will do that unless you force it, with {follow}. Then press {confirm} twice.",
      },
      when = function() return colony.count("troll") == 0 end, wins = "The troll is under the rubble, and Ada is not.",
      fails = function() return colony.count("dwarf") == 0 end, loses = "The roof came down on Ada.",
    },
  },
}
