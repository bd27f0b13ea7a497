-- Caravans. The director says when one is due.
local caravans = {}

-- Sends one, and returns whether it could.
function caravans.send()
  return false
end

return caravans
