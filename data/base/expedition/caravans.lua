-- Caravans. The director says when one is due. Its trader walks to a hearth, trades for a while, and walks off.
local common, pulse, wares = require "expedition.common", require "expedition.pulse", require "expedition.wares"
local time = require "time"

local caravans = {}

local patience = 4 * time.minute -- for the way in, and again for the trading
local outskirts = 20 -- the tiles from home within which only the colony can make a way

storage.caravans = { sent = 0, lost = 0 }

-- Returns the nearest hearth that a trader can walk to.
local function hearth_for(trader)
  local nearest
  for _, hearth in ipairs(colony.all("hearth")) do
    if trader:reaches(hearth) and (not nearest or trader:distance(hearth) < trader:distance(nearest)) then nearest = hearth end
  end
  return nearest
end

-- Where the land itself bars the way from the edge, a trader knows a track that comes out nearer.
local function take_track(trader)
  local edge, home = trader:tile()[1], colony.home()[1]
  local inward = edge < home and 1 or -1
  for x = edge, home - inward * outskirts, 4 * inward do
    if hearth_for(trader) then return end
    local y = 0
    while y < colony.size()[2] - 1 and not colony.solid(x, y + 1) do
      y = y + 1
    end
    if not colony.fluid_at(x, y) then trader:teleport(x, y) end
  end
end

local function close_stall(trader)
  if trader.memory.card then colony.cancel_question(trader.memory.card) end
  colony.clear_alert("caravan")
end

local function leave(trader)
  close_stall(trader)
  trader.memory.errand = "leaving"
  trader:cancel_timer("base:caravan_gives_up")
  trader:after(time.minute, "base:caravan_gone")
end

local function open_stall(trader)
  local caravan = wares.caravans[trader.memory.caravan]
  trader.memory.errand = "trading"
  trader:cancel_timer("base:caravan_gives_up")
  colony.clear_alert("caravan")
  trader.memory.card = colony.ask {
    title = "A caravan", text = caravan.greeting, at = trader, handler = "base:caravan_answered", ticks = patience,
    options = {
      { text = "Trade", hint = "Sell in order to buy. Marks that are not spent leave with the caravan.", again = true, currency = "marks",
        list = wares.list(caravan, common.stage(), 1 + storage.caravans.lost / 4) },
      { text = "Wave it off", hint = "It will not wait for second thoughts." },
    },
  }
  pulse.note("question")
end

colony.handler "base:caravan_answered" {
  on = "answer",
  run = function(trader, answer)
    if answer.option == 2 and trader and trader.alive then leave(trader) end
  end,
}

colony.handler "base:caravan_gives_up" {
  on = "timer",
  run = function(trader)
    colony.log("The caravan has given up trying to reach a hearth.", "bad")
    leave(trader)
  end,
}

colony.handler "base:caravan_gone" { on = "timer", run = function(trader) trader:despawn() end }

-- Returns the hearth to make for, and tells the player how the caravan is getting on.
local function find_way(trader)
  local hearth = hearth_for(trader)
  colony.reveal(trader, 2)
  colony.alert("caravan", hearth and { text = "A caravan is on its way", hint = "It will trade at the hearth, if it lives.", tone = "good", at = trader }
    or { text = "The caravan has no way in", hint = "It needs a way on foot to a hearth. It can use ladders and doors.", at = trader })
  return hearth
end

local function on_errand(errand)
  return function(self) return self.memory.errand == errand end
end

colony.action "base:bring_wares" {
  doing = "making for a hearth", considerations = { on_errand("coming") },
  tree = colony.sequence {
    colony.note_tile { as = "hearth" },
    function(self, board)
      board.hearth = find_way(self)
      return board.hearth ~= nil
    end,
    colony.move_to { to = "hearth" },
    open_stall,
  },
}

colony.action "base:take_wares_on" {
  doing = "leaving", considerations = { on_errand("leaving") },
  tree = colony.sequence { colony.pick_exit { as = "exit" }, colony.move_to { to = "exit" }, colony.despawn {} },
}

colony.creature "base:trader" {
  about = "Leads a caravan to a hearth. If it is killed, later caravans charge more.",
  glyph = "&", ascii = "&", color = "#ffd060", light = 3,
  faction = "traders", fights = { "goblins", "wolves" }, toughness = 90, body = { material = "flesh" },
  move = { speed = 3.5, rise = 3, gap = 3, fall = 5, doors = true }, weapon = { damage = 6, ticks = 12 },
  memory = { errand = "coming", caravan = 1 },
  actions = { "base:bring_wares", "base:take_wares_on", "stand_ground", "flee", "idle" },
  on_death = function(self, event)
    close_stall(self)
    storage.caravans.lost = storage.caravans.lost + 1
    colony.spawn(wares.caravans[self.memory.caravan].sells[1][1], event.tile, 2)
    colony.log("The trader is dead. Later caravans will charge a quarter more.", "bad")
    colony.chronicle("A caravan was lost within sight of the mountain.")
  end,
}

colony.action "base:follow_trader" {
  doing = "following the trader",
  tree = colony.sequence {
    colony.sense { as = "trader", function() return colony.all("base:trader")[1] end },
    colony.subtree("approach", { whom = "trader" }),
    colony.wait { ticks = 5, vary = 10 },
  },
}

colony.creature "base:pack_mule" {
  about = "Carries a caravan's wares, and goes when its trader does.",
  glyph = "M", ascii = "M", color = "#ffd060",
  faction = "traders", fights = { "goblins", "wolves" }, toughness = 90, body = { material = "flesh" },
  move = { speed = 3.2, rise = 3, gap = 3, fall = 5, doors = true },
  actions = { "base:follow_trader", "flee", "idle" }, every = 20,
  on_tick = function(self)
    if colony.count("base:trader") == 0 then self:despawn() end
  end,
}

common.event "base:caravan" {
  only_fired = true, visitors = { ["base:trader"] = 1 }, arrives = "A caravan is coming from the {side}.",
  run = function(arrival)
    local trader, state = arrival.visitors[1], storage.caravans
    if not trader then return end
    colony.announce("base:visitors", "A caravan is coming.", trader)
    -- They come in turn, so that no two in a row are alike.
    state.first = state.first or colony.random(#wares.caravans)
    trader.memory.caravan = (state.first + state.sent) % #wares.caravans + 1
    state.sent = state.sent + 1
    take_track(trader)
    trader:after(patience, "base:caravan_gives_up")
    colony.spawn("base:pack_mule", trader)
    colony.spawn("base:pack_mule", trader)
  end,
}

-- Sends one, and returns whether it could.
function caravans.send()
  return colony.count("base:trader") == 0 and colony.fire("base:caravan")
end

return caravans
