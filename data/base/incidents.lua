-- The kinds of incident that the base game adds. For each, the player chooses to pause, to slow or to do nothing.

colony.incident "base:pests" {
  label = "small foes", reaction = "nothing", about = "When bats or the like are announced, arrive or fight.",
}

colony.incident "base:guardian" { label = "a guardian", about = "When a guardian grows restless, and when it wakes." }

colony.incident "base:visitors" { label = "visitors", reaction = "nothing", about = "When migrants or a caravan come." }
