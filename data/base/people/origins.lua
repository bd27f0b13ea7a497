-- Where each dwarf comes from, and its small ways. Its sheet tells them until it has done something better worth telling.
local people = {}

people.origins = {
  {
    "Kept bees above the snow line,", "Was born in a salt mine,", "Rang the bell of a drowned town,", "Grew up the last of eleven,",
    "Was raised by charcoal burners,", "Ran a ferry on a buried river,", "Swept the floors of a king's mint,", "Was found in an ore cart,",
    "Herded goats on a glacier,", "Sold lamp oil from door to door,", "Carved other people's tombs,", "Was heir to a flooded mine,",
    "Tasted soup for a nervous duke,", "Kept the toll on a rope bridge,", "Was the child of two rival brewers,", "Drew maps of places unseen,",
    "Sang bass in a temple choir,", "Spent nine years in a lighthouse,", "Caught rats for the old queen,", "Was brought up by an aunt and a mule,",
    "Counted barrels in a customs house,", "Travelled with a puppet show,", "Ground lenses for a blind astronomer,", "Guarded a door that nobody used,",
  },
  {
    "and left one step ahead of a debt.", "and came here on a bet.", "and walked out on the eve of a wedding.", "and dreamed three times of this mountain.",
    "and was banished for a rude song.", "and lost everything at dice.", "and is looking for a lost brother.", "and left after a quarrel over a cheese.",
    "and swore to go home rich or not at all.", "and joined the wrong caravan.", "and will not say what went wrong.", "and took the blame for a sister's crime.",
    "and left when the well ran dry.", "and wants to see the bottom of the world.", "and was the only one to escape the fire.", "and followed a grandmother's map.",
    "and was paid to go away.", "and grew tired of being safe.", "and has a promise to keep down here.", "and left the day the dragon came.",
    "and was told by a seer to head down.", "and means to be in a ballad.", "and came for a week.",
  },
}

people.habits = {
  "Counts every stair aloud.", "Hums when the rock sounds wrong.", "Names every tool.", "Distrusts the sky.",
  "Keeps a pebble from every place.", "Writes letters and never sends them.", "Knows one joke.", "Sleeps with both boots on.",
  "Apologises to mushrooms.", "Licks a stone to tell its age.", "Whistles through a chipped tooth.", "Never sits facing away from a door.",
  "Carries a key that fits nothing.", "Remembers every birthday.", "Cheats at riddles.", "Is afraid of geese.",
  "Knocks twice on every beam.", "Saves the crust for last.", "Argues with echoes.", "Knits in the dark.",
  "Quotes a grandfather who said little.", "Laughs a moment after everyone else.", "Keeps a list of grudges, in order.", "Has never been seen to hurry a meal.",
}

return people
