-- What the director knows of the colony: its wounds, its progress, and whether it is at work.

local common = require "expedition.common"
local pulse = require "expedition.pulse"
local time = require "time"

local minute = time.minute
local watch = {}

storage.watch = {
  harm = 0, -- health lost, in percent of one settler's. It halves every three minutes
  last_blow = -minute,
  jobs = 0, last_job = 0,
  stage = 0, stage_began = 0,
}

-- A colony's size at each stage, if all goes well.
local full_size = { [0] = 8, 10, 12, 14 }

common.handler "base:watch_wounds" {
  on = "hurt", kind = "creature",
  run = function(self, event)
    if self:is("settler") then storage.watch.harm = storage.watch.harm + event.percent end
    local by = event.by
    if by and by.alive and (self.hostile and by.faction == "colony" or by.hostile and self.faction == "colony") then
      storage.watch.last_blow = colony.tick()
    end
  end,
}

common.handler "base:watch_deaths" {
  on = "death", kind = "settler",
  run = function() storage.watch.harm = storage.watch.harm + 400 end,
}

-- Catches up with the minutes that have passed.
function watch.update(minutes)
  local seen, now = storage.watch, colony.tick()
  seen.harm = seen.harm * 0.5 ^ (minutes / 3)

  local jobs = colony.deed_count("dig") + colony.deed_count("build")
  if jobs > seen.jobs then seen.jobs, seen.last_job = jobs, now end

  -- The mountain notices a crossing, so a colony that hurries meets its raids sooner.
  local stage = common.stage()
  if stage > seen.stage then
    seen.stage, seen.stage_began = stage, now
    pulse.note("discovery")
    pulse.provoke(1)
  end
end

function watch.is_shaken()
  return storage.watch.harm > 30 * colony.count("settler")
end

-- It has been raided, and has no wounds to show for it.
function watch.is_safe()
  return storage.raids.count > 0 and storage.watch.harm < 3 * colony.count("settler")
end

function watch.is_idle()
  return colony.tick() - storage.watch.last_job > 4 * minute
end

-- Blows have been struck in the last minute, or a guardian is up and about near a settler.
function watch.is_fighting()
  for _, guardian in ipairs(colony.all("base:guardian")) do
    if guardian.memory.awake and #guardian:nearby(20, "settler") > 0 then return true end
  end
  return colony.tick() - storage.watch.last_blow < minute
end

-- Returns how long it has stayed in one layer, beyond a generous allowance.
function watch.minutes_overdue()
  return math.max(0, (colony.tick() - storage.watch.stage_began) / minute - 38)
end

-- Returns its size, as a share of what it should have grown to.
function watch.fullness()
  return colony.count("settler") / full_size[storage.watch.stage]
end

-- It is short of hands, and has a bed to spare. Nobody joins a colony that has long been stuck.
function watch.has_room()
  return watch.fullness() < 1 and watch.minutes_overdue() < 10 and colony.count("bed") > colony.count("settler")
end

return watch
