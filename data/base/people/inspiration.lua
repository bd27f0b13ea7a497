-- Now and then the happiest settler claims a workshop, demands materials, and makes an artifact.
-- There is one such work at a time, in storage.work: its maker, its workshop and its demands.

local artifacts = require "people.artifacts"
local deeds = require "people.deeds"
local calm, shorthand, time = require "calm", require "shorthand", require "time"
local optional = shorthand.optional

local minute, day = time.minute, time.day
local time_limit = 8 * minute

-- A precious material is asked for only if the colony has some, or has what it is made from.
local materials = {
  { item = "wood", count = 3 },
  { item = "stone", count = 3 },
  { item = "plank", count = 2 },
  { item = "block", count = 2, from = "stone", hint = "A mason makes blocks" },
  { item = "copper_bar", count = 2, from = "copper_ore", hint = "A smelter makes bars" },
  { item = "iron_bar", count = 2, from = "iron_ore", hint = "A smelter makes bars" },
  { item = "gold_bar", count = 1, from = "gold_ore", hint = "A smelter makes bars" },
  { item = "gem", count = 1, from = "gem", hint = "Gems are mined" },
}

local function draw_demands()
  local common, precious = {}, {}
  for index, material in ipairs(materials) do
    if not material.from then
      table.insert(common, index)
    elseif material.item == "block" or colony.stock(material.item) + colony.stock(material.from) > 0 then
      table.insert(precious, index)
    end
  end
  local demands = {}
  for i, index in ipairs { colony.pick(common), colony.pick(precious) } do
    demands[i] = { material = index, left = materials[index].count }
  end
  return demands
end

-- Lists the demands in words: all of them, or what is still to be brought.
local function in_words(work, only_left)
  local parts = {}
  for _, demand in ipairs(work.demands) do
    local material = materials[demand.material]
    local count = only_left and demand.left or material.count
    if count > 0 then table.insert(parts, count .. " " .. colony.noun(material.item, count)) end
  end
  return table.concat(parts, " and ")
end

local function is_supplied(work) return in_words(work, true) == "" end

local function announce(work)
  local name = work.maker.title
  if is_supplied(work) then
    colony.alert("inspiration", { text = name .. " is making an artifact", tone = "good", at = work.maker })
    return
  end
  colony.alert("inspiration", {
    text = name .. " is inspired, and needs " .. in_words(work, true) .. ": {time}",
    hint = materials[work.demands[2].material].hint .. ". Press {workshops} to order what is missing, or the vision is lost.",
    tone = "good", at = work.maker, ticks = math.max(1, work.ends_at - colony.tick()),
  })
end

local function close(work)
  work.maker:end_thought("base:inspired")
  colony.cancel_timer("base:inspiration_due")
  colony.clear_alert("inspiration")
  storage.work = nil
end

-- Beginning.

colony.thought "base:inspired" {
  text = "is inspired, and has claimed {who}", mood = 5, lasts = 3 * time_limit, actions = { "base:fetch_materials", "base:create" },
}

local function find_workshop(maker)
  local wanted = colony.pick { "forge", "mason", "carpenter" }
  return colony.count(wanted) > 0 and maker:nearest(wanted, 3000) or maker:nearest("workshop", 3000)
end

local function inspire(maker)
  local workshop = colony.count("workshop") > 0 and find_workshop(maker)
  if not workshop then return false end
  maker:feel("base:inspired", workshop)
  if maker:thinks("base:inspired") == 0 then return false end -- needs are off
  maker.memory.was_inspired = true
  storage.work = { maker = maker, workshop = workshop, demands = draw_demands(), ends_at = colony.tick() + time_limit }
  colony.log(("%s is inspired, claims %s, and demands %s."):format(maker.title, workshop.title, in_words(storage.work)), "good")
  colony.after(time_limit, "base:inspiration_due")
  announce(storage.work)
  return true
end

-- The spark grows by one each time, and by up to three in a happy colony. It catches after about half an hour in a glum one.
storage.spark = 0

colony.handler "base:kindle" {
  on = "tick", every = 1000,
  run = function()
    local spirits = storage.spirits
    if spirits.count == 0 then return end
    storage.spirits = { sum = 0, count = 0, best = 0 }
    storage.spark = storage.spark + 1 + math.max(0, spirits.sum / spirits.count - 50) / 25
    storage.catches_at = storage.catches_at or colony.random(14, 24)
    local maker = spirits.happiest
    if storage.work or storage.spark < storage.catches_at or not (maker and maker.alive) or maker:foe() then return end
    if inspire(maker) then storage.spark, storage.catches_at = 0, nil end
  end,
}

-- Failing.

colony.thought "base:lost_vision" { text = "has lost a vision for ever", mood = -12, lasts = 3 * day, fades = true }
colony.trait "base:haunted" {
  about = "works slowly, haunted by what was never made", lasts = 3 * day, work = shorthand.every_labour(0.7),
}

local function fail(work)
  local maker = work.maker
  local reason = is_supplied(work) and "for want of peace and a workshop" or "for want of " .. in_words(work, true)
  close(work)
  if not maker.alive then return end
  maker:feel("base:lost_vision")
  maker:gain("base:haunted")
  maker:remember("Had a great vision, and lost it " .. reason .. ".", 1)
  local news = maker.title .. "'s great work was never made, " .. reason .. "."
  colony.log(news, "bad")
  colony.chronicle(news, { weight = 1, who = maker })
end

-- One who has all the materials in time gets as long again to finish.
colony.handler "base:inspiration_due" {
  on = "timer",
  run = function()
    local work = storage.work
    if work.maker.alive and is_supplied(work) and colony.tick() < work.ends_at + time_limit then
      colony.after(time_limit, "base:inspiration_due")
    else
      fail(work)
    end
  end,
}

-- Fetching the materials, one at a time.

-- Returns the first demand that the stock can meet.
local function next_demand()
  for _, demand in ipairs(storage.work and storage.work.demands or {}) do
    if demand.left > 0 and colony.stock(materials[demand.material].item) > 0 then return demand end
  end
end

local fetch_next = {
  input = function()
    local demand = next_demand()
    return demand and demand.material or 0
  end,
}
for index, material in ipairs(materials) do
  fetch_next[index] = colony.sequence {
    colony.find { sensor = "nearest_item", tag = material.item, urgent = true, as = "material" },
    colony.claim { thing = "material", urgent = true },
    colony.subtree("fetch", { item = "material" }),
  }
end

local function deliver(_, board)
  local work, item = storage.work, board.material
  if not (work and item) then return false end
  for _, demand in ipairs(work.demands) do
    if materials[demand.material].item == item.kind then demand.left = demand.left - item:take(1, "used") end
  end
  announce(work)
end

local function claimed_workshop()
  return colony.thought_subject { thought = "base:inspired", as = "workshop", every = 50, unless = "the workshop is gone" }
end

colony.action "base:fetch_materials" {
  rank = "need", shown = "create", doing = "gathering materials for a great work", weight = 0.7, committed = true, backoff = 100,
  sensors = {
    claimed_workshop(),
    colony.sense { as = "wanted", every = 50, unless = "what is demanded is not in stock", function() return next_demand() ~= nil end },
  },
  considerations = calm.for_a_minute(),
  tree = calm.while_it_lasts(colony.sequence { colony.switch(fetch_next), colony.move_to { to = "workshop" }, deliver }),
}

-- Making it.

colony.thought "base:made_artifact" { text = "made {who}", mood = 20, lasts = 6 * day, fades = true }

local function finish(self)
  local work = storage.work
  local made = work and artifacts.make(self, in_words(work))
  if not made then return false end
  close(work)
  local deed = made.title .. ", the " .. colony.noun(made.kind) .. ", of " .. in_words(work) .. "."
  self:feel("base:made_artifact", made)
  self:train("craft", 125)
  self:remember("Made " .. deed, 2)
  colony.log(self.title .. " has made " .. deed .. " " .. artifacts.all[made.kind].power, "good")
  colony.chronicle(self.title .. " made " .. deed, { weight = 2, who = self })
  deeds.entitle(self, { "the Inspired", "the Artificer", "Wonderhand" }, "making " .. made.title, true)
  self.memory.artifact = made
end

local put_it_on = colony.sequence {
  colony.sense { as = "made", function(self) return artifacts.all[self.memory.artifact.kind].worn and self.memory.artifact end },
  colony.claim { thing = "made" },
  colony.subtree("fetch", { item = "made" }),
  colony.wear { item = "made" },
}

colony.action "base:create" {
  rank = "need", shown = "create", doing = "making an artifact", going = "going to make an artifact", weight = 0.7, committed = true, backoff = 100,
  sensor = claimed_workshop(),
  considerations = calm.for_a_minute {
    input = function() return storage.work and is_supplied(storage.work) end, unless = "the materials are not all there",
  },
  tree = calm.while_it_lasts(colony.sequence {
    colony.move_to { to = "workshop" },
    optional(colony.claim { thing = "workshop" }), -- whoever is at work there may finish
    colony.wait { ticks = 450 },
    finish,
    optional(put_it_on),
  }),
}
