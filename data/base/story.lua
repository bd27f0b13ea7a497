-- The pacing of a run, and its end.

colony.building "deep_forge" {
  label = "Deep Forge", size = { 3, 2 },
  about = "The forge of the first dwarves, cold for an age.",
}
