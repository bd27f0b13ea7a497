-- The director, which paces a run.
require "expedition.caravans"
require "expedition.migrants"

return require "expedition.pulse"
