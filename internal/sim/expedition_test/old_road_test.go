package expedition_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestAPortalJoinsTheCampToTheHallOnceADwarfIsThere(t *testing.T) {
	mod := testgame.Write(t, "jump.lua", `colony.handler "jump:down" { on = "tick", every = 100, run = function()
		local x, y = unpack(colony.all("deep_forge")[1]:tile())
		if colony.tick() <= 100 then colony.all("dwarf")[1]:teleport(x + 4, y) end
	end }`)
	g := testgame.New(t, sim.Options{Seed: 2, Start: "delvers", Difficulty: "peaceful", Mods: []string{mod}})
	g.CheckEvery = 100
	g.Run(150)
	g = g.Reloaded()
	r := g.Wait(10)
	forge := r.Buildings[slices.IndexFunc(r.Buildings, func(b view.ReportedBuilding) bool { return b.Kind == "deep_forge" })]
	const soon = 30 * world.TicksPerSecond
	route, _ := g.View().Route(g.View().Colonists()[1].ID, world.Pt(forge.Tile[0], forge.Tile[1]))
	if route == nil || route.Ticks > soon || !slices.Contains(route.Moves, "portal") {
		t.Errorf("the route from the camp to the Forge is %+v", route)
	}
}

func TestTheHallCountsAsReachedByAColonyThatLivesTooNearForAPortal(t *testing.T) {
	r := inHall(t, 1, "").Wait(30)
	hasPortal := slices.ContainsFunc(r.Buildings, func(b view.ReportedBuilding) bool { return b.Kind == "portal" })
	isOpen := func(g view.Goal) bool { return g.Text == "Reach the Deep Forge" && !g.Done }
	if hasPortal || slices.ContainsFunc(r.Goals, isOpen) {
		t.Errorf("a portal: %v; the goals: %v", hasPortal, r.Goals)
	}
}

func TestTheHallIsShownOnceEveryBarrierIsCrossed(t *testing.T) {
	// A colony whose every home is under a barrier has crossed it.
	mod := testgame.Write(t, "move.lua", `colony.handler "move:down" { on = "tick", every = 50, run = function()
		if colony.tick() > 50 then return end
		local x, y = 5, colony.barriers()[3].bottom + 2
		for column = x, x + 1 do colony.set_tile(column, y, "air") end
		colony.all("hearth")[1]:remove()
		colony.spawn("hearth", x, y)
		colony.all("dwarf")[1]:teleport(x + 1, y)
	end }`)
	g := testgame.New(t, sim.Options{Seed: 2, Start: "delvers", Difficulty: "peaceful", Mods: []string{mod}})
	g.CheckEvery = 100
	g.Run(100)
	if !hasLogged(g, "The Deep Forge is found") {
		t.Error("the Forge is still hidden")
	}
}
