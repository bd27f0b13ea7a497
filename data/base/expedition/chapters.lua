-- The chapters of an expedition's chronicle, and the sentences that set each scene. The last is begun in finale.lua.

local common = require "expedition.common"

local places = {
  valley = "They made camp in a wooded valley, under a tarn, with open slopes on both sides.",
  cliff = "They made camp on a ledge under a cliff, with one stone arch between them and the world.",
  lake = "They made camp on the shore of a lake, with the water at their backs.",
  peak = "They made camp on a frozen peak, where nothing grew.",
}

local clans = {
  delvers = "They were delvers, and meant to dig to the Deep Forge and light it.",
  leapers = "They were leapers, who scorned ladders, and had set out for the Deep Forge with a grapple and hardly any wood.",
  wrights = "They were wrights, who had brought a golem, and meant to win the Deep Forge with machines.",
  wardens = "They were wardens, few and well armed, and the mountain knew that they had come for the Deep Forge.",
}

common.handler "base:tale_begins" {
  on = "start",
  run = function()
    local story = colony.story()
    colony.chapter("Setting out")
    if clans[story.start] then colony.chronicle(clans[story.start]) end
    if places[story.surface] then colony.chronicle(places[story.surface]) end
  end,
}

local titles = {
  aquifer = "Under the water", gulf = "Across the gulf", glacier = "Beneath the ice",
  shale_field = "Below the shale", magma_sill = "Past the fire", trial = "Beyond the trial",
}

local scenes = {
  "They went down into the granite, where the iron was.",
  "They went down into the slate, among caverns that glowed with fungus.",
  "They came to the roots of the mountain, where the rock was warm.",
}

for stage, scene in ipairs(scenes) do
  common.event("base:chapter_" .. stage) {
    when = function() return common.stage() >= stage end,
    run = function()
      local barrier = colony.barriers()[stage]
      colony.chapter(titles[barrier.kind] or "Beyond " .. barrier.label)
      colony.chronicle(scene)
    end,
  }
end
