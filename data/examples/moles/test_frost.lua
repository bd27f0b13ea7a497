return {
  start = "moles:meadow", size = { 48, 32 },
  ticks = 9000,
  expect = function(report)
    assert(report.outcome == "lost" and logged("The frost came") == 1)
    assert(logged("Goblin") == 0, "an event of another saga came")
  end,
}
