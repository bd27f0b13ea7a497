-- Questions. The director says when one is due.
local questions = {}

-- Asks one that suits the state of the colony, and returns whether there was one.
function questions.ask_one()
  return false
end

return questions
