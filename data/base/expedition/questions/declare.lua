-- How a question is written: `declare.question "name" { fields }`. Each is asked once in a run.
--
--   title, text   For its card. In any of its texts, {who} stands for the one whom it is about.
--   who           A function that finds that one. Without one found, it is not asked.
--   past          In place of `who`: a function of a settler, which returns what in its past the question is about, or
--                 nil. Each key of that table can stand in braces in the texts. Its `other` must last, as `who` must.
--   stages        The least and the most barriers that have been crossed.
--   when          A function, for any other condition.
--   urgent        It is about something that will pass, and so is far likelier to be drawn.
--   sequel        It is asked only after an option that `leads_to` it, and is urgent then.
--   hostile       It is left out on a difficulty that has no raids.
--   options       As for `colony.ask`. The last is the default. A crowded card cuts a long hint short until its row
--                 is selected, so put any danger first. Each can also have:
--     run           A function of `who`, the tile of the camp, and the `past`.
--     mark          A line for the life of `who`.
--     story         A sentence for the log and the chronicle, where a sequel's follows that of the option which led to it.
--     leads_to      The name of a sequel.
local common, crew, pulse = require "expedition.common", require "expedition.crew", require "expedition.pulse"
local time = require "time"

local declare = {}

local sequel_delay = 5 * time.minute
local declared = {} -- by the id of the event

storage.questions = {
  open = {}, -- by the id of the card: its event, and whom it is about
  sequels = {}, -- by name: the tick from which it can be asked
}

storage.question_threads = {} -- by the name of a sequel: the question that began it all

local function suits(question)
  local stage, stages = common.stage(), question.stages or { 0, math.huge }
  if stage < stages[1] or stage > stages[2] then return false end
  if question.hostile and common.raid_percent() == 0 then return false end
  if question.sequel and colony.tick() < (storage.questions.sequels[question.name] or math.huge) then return false end
  return (not question.when or question.when()) and (not question.who or question.who() ~= nil)
end

-- Returns what each name in braces stands for. An entity's title is kept, since the entity may not last.
local function words_for(who, past)
  local words = { who = who and who.title }
  for key, value in pairs(past or {}) do
    words[key] = type(value) == "string" and value or type(value) == "userdata" and value.title or nil
  end
  return words
end

local function naming(words, text)
  return text and (text:gsub("{(%l+)}", function(key) return words[key] end))
end

local everyday = { stone = true, wood = true, food = true, drink = true, meal = true, ale = true }

-- Returns the ticks for an answer. Goods that may have to be mined or made first need longer.
local function patience(question)
  for _, option in ipairs(question.options) do
    for goods in pairs(option.cost or {}) do
      if not everyday[goods] then return 5 * time.minute end
    end
  end
  return 2 * time.minute
end

local function ask(event)
  local question = declared[event]
  local who = question.who and question.who()
  if question.who and not who then return end
  local past = question.past and question.past(who)
  local words = words_for(who, past)
  local options = {}
  for i, option in ipairs(question.options) do
    options[i] = { text = naming(words, option.text), hint = naming(words, option.hint), cost = option.cost, gives = option.gives }
  end
  local card = colony.ask {
    title = question.title, text = naming(words, question.text), options = options, default = #options,
    handler = "base:question_answered", at = crew.camp(), ticks = patience(question),
  }
  storage.questions.open[card] = { event = event, who = who, past = past, words = words }
  pulse.note("question")
end

-- Returns the title of whoever a question is about, if that one is gone.
local function lost_subject(open)
  if open.who and not open.who.alive then return open.words.who end
  if open.past and open.past.other and not open.past.other.alive then return open.words.other end
end

colony.handler "base:question_answered" {
  on = "answer",
  why = function(_, answer)
    local lost = lost_subject(storage.questions.open[answer.question])
    return lost and "It is too late: " .. lost .. " is gone."
  end,
  run = function(_, answer)
    local open = storage.questions.open[answer.question]
    storage.questions.open[answer.question] = nil
    if lost_subject(open) then return end
    local option = declared[open.event].options[answer.option]
    local name = declared[open.event].name
    local thread = storage.question_threads[name] or name
    if option.leads_to then
      storage.questions.sequels[option.leads_to] = colony.tick() + sequel_delay
      storage.question_threads[option.leads_to] = thread
    end
    if option.story then
      colony.log(naming(open.words, option.story))
      colony.chronicle(naming(open.words, option.story), { who = open.who, thread = thread })
    end
    if option.mark then open.who:remember(naming(open.words, option.mark), 1) end
    if option.run then option.run(open.who, crew.camp(), open.past) end
  end,
}

function declare.question(name)
  return function(question)
    local event = "base:ask_" .. name
    question.name = name
    if question.past then
      question.who = function() return crew.best(function(settler) return question.past(settler) and #settler:biography(1) end) end
    end
    declared[event] = question
    common.event(event) { only_fired = true, when = function() return suits(question) end, run = function() ask(event) end }
  end
end

-- Returns how likely the question of an event is to be drawn. One that suits only some stages, or someone's
-- past, goes before one that can wait.
function declare.weight(event)
  local question = declared[event]
  if not question then return 4 end -- a mod's
  if question.urgent or question.sequel then return 30 end
  return (question.stages or question.past) and 4 or 1
end

return declare
