-- The sorts of room. Where several fit, the last is taken.

local function room(id, fields)
  fields.light = fields.light or 15
  for _, comfort in ipairs {
    { of = "art", adds = 15, most = 2, text = "a statue" },
    { of = "gold_statue", adds = 10 },
    { of = "artifact", adds = 25 },
    { of = "wall", adds = 1, most = 10, text = "each built wall" },
    { of = "soil", adds = -1, most = 8, text = "walls in place of earth" },
  } do
    table.insert(fields.comforts, comfort)
  end
  colony.room(id)(fields)
end

local function tables(adds, most) return { of = "table", adds = adds, most = most, text = "a table" } end
local hearth = { of = "hearth", adds = 10, text = "a hearth" }

room("base:workshop", {
  needs = { workshop = 1 }, space = { tiles = 20, adds = 20 }, light = 20, comforts = { tables(10, 1) }, crafting = 1.6,
})
room("base:dining_hall", {
  needs = { table = 2 }, space = { tiles = 30, adds = 20 }, comforts = { tables(4, 4), hearth },
})
room("base:tomb", { needs = { ["grave"] = 1 }, space = { tiles = 16, adds = 25 }, light = 20, comforts = {} })
room("base:dormitory", {
  needs = { bed = 3 }, space = { tiles = 24, adds = 20 }, comforts = { tables(5, 1), hearth }, healing = 1.6,
})
room("base:bedroom", {
  needs = { bed = 1 }, most = { bed = 2 }, largest = 48, private = true, shared_by = "base:spouse",
  space = { tiles = 10, adds = 20 }, comforts = { tables(10, 1), hearth }, healing = 2,
})
