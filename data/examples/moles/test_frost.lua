return {
  start = "moles:meadow", size = { 48, 32 },
  commands = function(report) return { ("dig %d,%d %d,%d"):format(report.home[1] + 2, report.home[2] + 1, report.home[1] + 5, report.home[2] + 1) } end,
  ticks = 9000,
  expect = function(report)
    assert(report.outcome == "lost" and logged("The frost came") == 1)
    assert(logged("Goblin") == 0, "an event of another saga came")
  end,
}
