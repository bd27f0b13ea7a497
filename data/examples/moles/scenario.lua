local function mole(name, x) return { kind = "moles:mole", name = name, at = { x, 2 } } end

return {
  about = "Three moles hold a tunnel. For the whole story, start with --start moles:meadow.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXX
    X%%%%%%%%%%%%%%%%%%%%X
    X....................X
    XXXXXXXXXXXXXXXXXXXXXX
  ]],
  creatures = { mole("Burkin", 2), mole("Mudpaw", 3), mole("Velvet", 4) },
  commands = { "fire moles:stoats at 20,2" },
  goals = {
    {
      text = "Hold the tunnel", needs = { ["ended_moles:stoats"] = 1 }, wins = "The tunnel is held.",
      fails = function() return colony.count("moles:mole") < 3 end, loses = "A mole has fallen.",
    },
  },
}
