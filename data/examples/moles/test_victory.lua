-- Lays a bed of truffles beside the camp, has it dug, and leaves the fight to the moles.
local function bed(report)
  local x, y = report.home[1], report.home[2] + 1
  return ("%d,%d %d,%d"):format(x + 2, y, x + 7, y)
end

return {
  start = "moles:meadow",
  expect = function() assert(colony.count("moles:mole") == 4 and colony.count("creature") == 4) end,
  stages = {
    {
      commands = function(report) return { "set moles:truffle_bed " .. bed(report), "dig " .. bed(report) } end,
      ticks = 600, wait_for = function() return logged("Stoats have smelt") == 1 end,
    },
    { ticks = 310, wait_for = function() return colony.count("moles:stoat") == 2 end },
    { ticks = 1200, wait_for = function() return colony.story().outcome == "won" end },
    { expect = function(report) assert(table.concat(report.chronicle):find("the larder was full.", 1, true)) end },
  },
}
