-- Questions. The director says when one is due. They are written in questions/, by theme, with questions/declare.lua.
-- Each is an event whose name begins with "ask_", and a mod adds one by declaring such an event.
local common, declare = require "expedition.common", require "expedition.questions.declare"

require "expedition.questions.strangers"
require "expedition.questions.goblins"
require "expedition.questions.beasts"
require "expedition.questions.crew"
require "expedition.questions.people"
require "expedition.questions.larder"
require "expedition.questions.works"
require "expedition.questions.barriers"
require "expedition.questions.depths"
require "expedition.questions.clans"

local questions = {}

-- Asks one that suits the state of the colony and has not been asked, and returns whether there was one.
function questions.ask_one()
  local weights = {}
  for _, event in ipairs(colony.ids("event")) do
    if event:find(":ask_", 1, true) and colony.ready(event) then weights[event] = declare.weight(event) end
  end
  local event = colony.pick(weights)
  return event ~= nil and colony.fire(event)
end

common.event "base:any_question" { only_fired = true, run = questions.ask_one }

return questions
