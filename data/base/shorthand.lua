-- Short ways to write common considerations, trees, effects and reasons.
local shorthand = {}

-- Considerations that an input is true, or is false. The reason is shown when they are not met.
function shorthand.when(input, reason)
  return { input = input, unless = reason }
end

function shorthand.unless(input, reason)
  return { input = input, curve = "falling", unless = reason }
end

-- Runs a node, and succeeds even if that fails.
function shorthand.optional(node)
  return colony.selector { node, colony.succeed {} }
end

-- Runs a node, and fails as soon as a test does.
function shorthand.so_long_as(test, node)
  return colony.parallel { enough = 1, colony.repeating { test }, node }
end

-- For actions that give way to an order to move: a consideration, and a node that runs until one comes.
shorthand.not_moving = shorthand.unless("ordered_to_move", "has been ordered to move")

function shorthand.until_moved(node)
  return shorthand.so_long_as(colony.condition { input = "ordered_to_move", curve = "falling" }, node)
end

-- For fights that an order to move, or the alarm, calls a creature away from.
shorthand.not_recalled = shorthand.unless("recalled", "has been ordered away")

function shorthand.until_recalled(node)
  return shorthand.so_long_as(colony.condition { input = "recalled", curve = "falling" }, node)
end

-- The `work` of a trait or gear that changes the rate of all skilled work alike.
function shorthand.every_labour(rate)
  return { dig = rate, build = rate, craft = rate, harvest = rate }
end

-- The `why` of a target that does nothing without a wire.
function shorthand.unwired(self)
  return not self:wired() and "No wire leads to it. Wire it to a lever, a plate or a float."
end

return shorthand
