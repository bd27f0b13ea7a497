-- Many deaths at once shake a colony, and a wake steadies it.
local common = require "people.grief_common"
local calm, shorthand, time = require "calm", require "shorthand", require "time"

local day = time.day
local wake = {}

storage.wake = {
  toll = 0, -- deaths with no more than a day between them
  latest = 0, -- the tick of the last
  owed = false, -- someone has died since the last wake
  shaken = false, -- by this toll
}

colony.thought "base:shaken" { text = "is shaken by so many deaths", mood = -10, lasts = 3 * day, fades = true }
colony.thought "base:called_to_wake" { text = "is called to a wake", mood = 8, lasts = day / 2, actions = { "base:attend_wake" } }
colony.thought "base:drank_to_dead" { text = "drank to the dead", mood = 12, lasts = 2 * day, fades = true }
colony.thought "base:feasted_dead" { text = "feasted in honour of the dead", mood = 22, lasts = 3 * day, fades = true }

-- Counts a death that a village has felt. Three or more, if they are a quarter of it, shake the rest.
function wake.count_death(dead, villagers)
  local state, now = storage.wake, colony.tick()
  if now > state.latest + day then state.toll, state.shaken = 0, false end
  state.toll, state.latest, state.owed = state.toll + 1, now, true
  if state.toll < 3 or 3 * state.toll < #villagers or #villagers == 0 or #dead.mourners == 0 then return end
  for _, villager in ipairs(villagers) do
    villager:feel("base:shaken")
  end
  colony.alert("shaken", {
    text = "Grief may break the colony: hold a wake", ticks = 2 * day, at = dead.place and dead.place.alive and dead.place:tile() or nil,
    hint = "The miserable stop work, and those in despair leave. Bury the dead, and press {confirm} on a body or a grave for a wake.",
  })
  if state.shaken then return end
  state.shaken = true
  colony.log("So many deaths have shaken the colony. Without graves and a wake, some may give up and leave.", "bad")
end

-- Calls everyone to a place. Those who come have the thought.
function wake.call(place, thought)
  local state = storage.wake
  state.owed, state.place, state.thought = false, place, thought
  for _, guest in ipairs(common.within_call(place)) do
    guest:feel("base:called_to_wake")
  end
  colony.clear_alert("shaken")
end

local function place_of_wake(self)
  local place = storage.wake.place
  return common.can_visit(self, place, 200) and place
end

colony.action "base:attend_wake" {
  rank = "need", shown = "mourn", doing = "at a wake", going = "going to a wake", weight = 1, committed = true, backoff = 100,
  sensor = colony.sense { as = "place", every = 30, unless = "the wake cannot be got to safely", place_of_wake },
  considerations = calm.for_a_minute(shorthand.not_moving),
  tree = calm.while_it_lasts(colony.sequence {
    colony.subtree("approach", { whom = "place" }),
    colony.wait { ticks = 120 },
    function(self)
      self:end_thought("base:called_to_wake")
      self:end_thought("base:shaken")
      self:end_thought("base:keeps_vigil")
      self:feel(storage.wake.thought)
    end,
  }),
}

-- A wake takes one of each of its goods for every two guests, who may be any number, so that is no fixed `cost`.
local function button(text, hint, goods, thought, story)
  local function amount(place) return math.ceil(#common.within_call(place) / 2) end
  return {
    text = text, hint = hint,
    why = function(self)
      if not storage.wake.owed then return "Nobody has died since the last wake." end
      if common.is_last_battle() or common.foe_near(self) then return "It must wait until the fighting is over." end
      local guest = common.people_near(self, 64, 1)[1] or common.within_call(self)[1]
      if not guest or not guest:reaches(self) then return "Nobody can get here." end
      for _, good in ipairs(goods) do
        local wanted, held = amount(self), colony.stock(good.tag)
        if held < wanted then return "It takes " .. wanted .. " " .. good.plural .. ", and there are " .. held .. "." end
      end
    end,
    run = function(self)
      for _, good in ipairs(goods) do
        colony.take(good.tag, amount(self))
      end
      wake.call(self, thought)
      colony.log(story, "good")
      colony.chronicle(story)
    end,
  }
end

local drinks, dishes = { tag = "drink", plural = "drinks" }, { tag = "dish", plural = "dishes" }

wake.buttons = {
  button("Hold a wake", "Takes a drink for every two. All gather here, and are steadied for two days.",
    { drinks }, "base:drank_to_dead", "The colony drank to its dead."),
  button("Hold a funeral feast", "Takes a drink and a dish for every two. It does nearly twice the good, for three days.",
    { drinks, dishes }, "base:feasted_dead", "The colony feasted in honour of its dead."),
}

return wake
