-- Migrants. The director says when they are due, and the player chooses among them.
local common, crew, pulse = require "expedition.common", require "expedition.crew", require "expedition.pulse"
local time = require "time"
require "expedition.questions.cast"

local migrants = {}

local party = 4

storage.migrants = { founders = 6, waiting = {}, room = 0, taken = 0 }

local callings = {
  { calling = "miner", skills = { dig = 6 }, traits = { "stout" }, hint = "Digs at 6. Stout: slow, but digs hard." },
  { calling = "smith", skills = { craft = 6 }, traits = { "handy" }, hint = "Crafts at 6. Handy: builds and crafts faster." },
  { calling = "mason", skills = { build = 7 }, traits = { "tireless" }, hint = "Builds at 7. Tireless: needs less sleep." },
  { calling = "forager", skills = { harvest = 5 }, traits = { "green_thumbed" }, gives = { meal = 8 }, hint = "Harvests at 5, and is green-thumbed." },
  { calling = "porter", skills = { haul = 7 }, traits = { "swift" }, hint = "Hauls at 7. Swift: walks faster." },
  { calling = "tumbler", traits = { "agile", "springy" }, hint = "Agile and springy: leaps gaps of four, and drops far." },
  { calling = "deserter", gives = { spear = 1, mail = 1 }, hint = "No trade, but comes armed." },
  { calling = "steeplejack", traits = { "base:line_thrower" }, hint = "Hooks a ledge six tiles off, with no grapple." },
  { calling = "hermit", traits = { "loner", "base:iron_gut" }, hint = "A loner with an iron gut: lives on half rations." },
  { calling = "tinker", skills = { craft = 3 }, gives = { winch = 1 }, hint = "Crafts at 3, and has a winch to spare." },
}

-- Two of each party have one of these.
local catches = {
  { trait = "glutton", epithet = "greedy ", hint = "A glutton: eats and drinks more." },
  { trait = "gloomy", epithet = "gloomy ", hint = "Gloomy: harder to please." },
  { trait = "base:limping", epithet = "limping ", hint = "Limps for good." },
  { cost = { stone = 15 }, hint = "Wants a fee, in stone." },
  { cost = { drink = 6 }, hint = "Wants a fee, in drink." },
}

-- Draws some different entries of a list.
local function draw(list, count)
  local left, drawn = { unpack(list) }, {}
  for i = 1, count do
    drawn[i] = table.remove(left, colony.random(#left))
  end
  return drawn
end

local function draw_party()
  local flaws, candidates = draw(catches, 2), {}
  for i, calling in ipairs(draw(callings, party)) do
    local catch = flaws[i] or {}
    local candidate = {
      name = crew.new_name(), calling = (catch.epithet or "") .. calling.calling,
      skills = calling.skills, gives = calling.gives, cost = catch.cost, traits = { unpack(calling.traits or {}) },
      hint = calling.hint .. (catch.hint and " " .. catch.hint or ""),
    }
    candidate.traits[#candidate.traits + 1] = catch.trait
    candidates[i] = candidate
  end
  return draw(candidates, party)
end

-- Returns how many the colony lacks of those whom its fame would draw by now: one more for each 14 minutes.
local function vacancies()
  local drawn = 1 + math.floor((colony.tick() / time.minute + 4) / 14)
  return storage.migrants.founders + math.min(drawn, 8) - colony.count("settler")
end

local function ask()
  local state, options = storage.migrants, {}
  for i, candidate in ipairs(state.waiting) do
    options[i] = { text = candidate.name .. " the " .. candidate.calling, hint = candidate.hint, cost = candidate.cost, gives = candidate.gives }
  end
  local text = "The rest are still at the door, and there is a bed for one more."
  if state.taken == 0 then
    local beds = crew.spare_beds() > 0 and "Each needs a spare bed." or "There is no spare bed. They will wait while you build one."
    text = ("Four travellers have heard of the colony, and you may take %s. %s"):format(({ "one", "two", "three" })[state.room], beds)
    options[#options + 1] = { text = "Let them draw lots", value = "lots", hint = "One stays, if there is a spare bed by then." }
  end
  options[#options + 1] = { text = "Send them on", value = "nobody", hint = "No more mouths to feed." }
  colony.ask {
    title = "Migrants", text = text, options = options, default = #state.waiting + 1,
    handler = "base:migrant_chosen", at = crew.camp(), ticks = 3 * time.minute,
  }
end

-- Returns the number of the first who asks no fee, and leaves what that one brings.
local function draw_lots()
  for i, candidate in ipairs(storage.migrants.waiting) do
    if not candidate.cost then
      for item, count in pairs(candidate.gives or {}) do
        colony.spawn(item, crew.camp(), count)
      end
      return i
    end
  end
end

colony.handler "base:migrant_chosen" {
  on = "answer",
  why = function(_, answer) return not answer.value and crew.spare_beds() < 1 and "There is no spare bed. Build one, and they will stay." end,
  run = function(_, answer)
    local state = storage.migrants
    if answer.value == "lots" and crew.spare_beds() < 1 then
      colony.log("The migrants have moved on, for want of a spare bed.")
    elseif answer.value ~= "nobody" then
      crew.welcome(table.remove(state.waiting, answer.value == "lots" and draw_lots() or answer.option))
      state.taken = state.taken + 1
    end
    if not answer.value and state.taken < state.room and crew.spare_beds() > 0 then return ask() end
    state.waiting = {}
  end,
}

common.event "base:migrants" {
  only_fired = true,
  run = function(arrival)
    local state = storage.migrants
    if #state.waiting > 0 then return end
    state.waiting, state.taken, state.room = draw_party(), 0, math.max(math.min(vacancies(), 3), 1)
    colony.announce("base:visitors", "Migrants have come.", arrival.tile)
    ask()
    pulse.note("question")
  end,
}

common.handler "base:founders_counted" { on = "start", run = function() storage.migrants.founders = colony.count("settler") end }

-- Sends some, and returns whether it could. None come to a colony that is as large as its fame.
function migrants.send()
  return vacancies() > 0 and #storage.migrants.waiting == 0 and colony.fire("base:migrants")
end

return migrants
