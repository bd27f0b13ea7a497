package script_test

import "testing"

func TestTimersFireOnceEachAndInOrder(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.handler "ring" { on = "timer", run = function(self, event) say(colony.tick(), self, event.tile) end }
		colony.handler "set" { on = "start", run = function()
			local ada, deer = colony.entity "Ada", colony.spawn("deer", 9, 4)
			colony.after(1, "ring")
			colony.after(5, "ring") -- moves the first
			colony.after(2, "ring", { 4, 2 })
			colony.after(2, "ring", 3, 2)
			colony.after(3, "ring", { 7, 2 })
			say(colony.cancel_timer("ring", { 7, 2 }), colony.cancel_timer("ring", { 7, 2 }), ada:cancel_timer "ring")
			ada:after(3, "ring")
			deer:after(1, "ring")
			deer:remove()
		end }`)
	g.Run(1)
	g = g.Reloaded()
	g.Run(10)
	wantSaid(t, g, "true false false", "3 nil {3,2}", "3 nil {4,2}", "4 Ada {1,4}", "6 nil {1,4}")
}

func TestATimerCanSetItselfAgain(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.handler "ring" { on = "timer", run = function() say(colony.tick()) colony.after(2, "ring") end }
		colony.handler "set" { on = "start", run = function() colony.after(1, "ring") end }`)
	g.Run(7)
	wantSaid(t, g, "2", "4", "6")
}

func TestOnlyTheTimersOfTheLivingCountTowardTheLimit(t *testing.T) {
	t.Parallel()
	// Each bead sets 100 timers a tick, later than all others, so that setting them is quick.
	g := modded(t, hallMap, "", `
		colony.handler "ring" { on = "timer", run = print }
		colony.item "bead" { stack = 1, on_tick = function(self) for x = 1, 100 do self:after(9000, "ring", x, colony.tick()) end end }`)
	g.CheckEvery = 100
	g.Order("spawn bead 5,4 50")
	g.Run(10)
	g.Order("erase 5,4", "spawn bead 5,4 50")
	g.Run(10)
	wantNoFailures(t, g)
	g.Run(1)
	wantFailure(t, g, 3, "at most 50000 timers")
}
