-- Vengeance and fury: grief that fights.
local shorthand = require "shorthand"
local common = require "people.grief_common"
local deeds = require "people.deeds"
local time = require "time"
local when = shorthand.when

local vengeance = {}

colony.thought "base:vengeful" { text = "has sworn to avenge {who}", mood = -3, lasts = 10 * time.day, actions = { "base:avenge" } }
colony.thought "base:avenged" { text = "has avenged {who}", mood = 15, lasts = 2 * time.day }
colony.trait "base:furious" { about = "has no time to grieve, and strikes a quarter harder for a minute", lasts = 600, blows = 25 }

-- Has someone swear to kill a creature of a kind, for the sake of a name.
function vengeance.swear(avenger, name, kind)
  avenger:feel("base:vengeful", name)
  if avenger:thinks("base:vengeful") == 0 then return end
  avenger.memory.oath = { name = name, kind = kind }
  local oath = "vengeance on the " .. colony.noun(kind) .. " and its like, for " .. name .. "."
  avenger:remember("Swore " .. oath, 1)
  colony.log(avenger.title .. " swears " .. oath, "bad")
end

local function is_sworn_foe(self, foe)
  local oath = self.memory.oath
  return oath ~= nil and foe ~= nil and foe.kind == oath.kind
end

-- An avenger does not weigh the odds, and strikes again with each blow. Orders and wounds still call it off.
colony.action "base:avenge" {
  rank = "survival", shown = "attack", doing = "taking vengeance", weight = 8, backoff = 1,
  sensor = colony.foe { as = "foe", every = 5, unless = "no foe is in sight" },
  considerations = {
    when("sees_foe", "no foe is in sight"),
    { input = function(self, board) return is_sworn_foe(self, board.foe) end, unless = "the oath is against another kind" },
    when("bold", "unarmed or hurt"), shorthand.not_recalled, when("can_attack", "cannot get at the foe"),
  },
  tree = shorthand.until_recalled(colony.sequence {
    colony.subtree("engage", { foe = "foe" }),
    function(self, board)
      if board.foe and self:distance(board.foe) <= 2 then self:strike(board.foe, { damage = 6, knock = 1 }) end
    end,
  }),
}

colony.handler "base:oath_kept" {
  on = "death", kind = "creature",
  run = function(slain, event)
    local avenger = event.by
    if not avenger or not avenger.alive or avenger:thinks("base:vengeful") == 0 or not is_sworn_foe(avenger, slain) then return end
    local name = avenger.memory.oath.name
    avenger.memory.oath = nil
    avenger:end_thought("base:vengeful")
    avenger:feel("base:avenged", name)
    avenger:remember("Avenged " .. name .. " on " .. slain.title .. ".", 2)
    deeds.entitle(avenger, { "the Avenger", "Oathkeeper", "the Unforgiving" }, "avenging " .. name, true)
    colony.log(avenger.title .. " has avenged " .. name .. ".", "good")
    colony.chronicle(avenger.title .. " avenged " .. name .. " on " .. slain.title .. ".", { weight = 2, who = avenger })
  end,
}

return vengeance
