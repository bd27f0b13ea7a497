package life_test

import (
	"colony/internal/sim/view"
	"slices"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// expectGear takes the labels of all that a dwarf should be wearing, sorted.
func expectGear(g *testgame.Game, name string, gear ...string) {
	if worn := describe(g, name).Gear; !slices.Equal(slices.Sorted(slices.Values(worn)), gear) {
		g.Failf("%s wears %q, not %q", name, worn, gear)
	}
}

func TestBetterGearIsFetchedAndTheOldHandedDown(t *testing.T) {
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Ada", 20, `gear = { "copper_pick" }`), dwarf("Bor", 1, "")))
	g.Order("work Bor equip off", "spawn pick 25,2", "spawn boots 25,2", "spawn grapple 25,2", "spawn gem 25,2")
	g.Wait(200)
	g.Order("work Bor equip on")
	g.Wait(200)
	expectGear(g, "Ada", "grapple", "pair of boots", "pick")
	expectGear(g, "Bor", "copper pick")
	ada, bor := describe(g, "Ada").Profile, describe(g, "Bor").Profile
	if ada.Grapple != 8 || ada.Fall != 6 || ada.Speed <= bor.Speed {
		t.Errorf("Ada moves by %+v", ada)
	}
}

func TestToolGoesToOneWhoWillUseIt(t *testing.T) {
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Ada", 1, `gear = { "pick" }`), dwarf("Bor", 20, "")))
	g.Order("work Ada dig off", "set stone 4,2", "dig 4,2")
	g.Until("Bor digs", 100, func(r testgame.Report) bool { return r.OrderAt(4, 2).Worker == r.Who("Bor").ID })
	g.Wait(200)
	expectGear(g, "Ada")
	expectGear(g, "Bor", "pick")
}

func TestToolsAndTraitsSpeedWork(t *testing.T) {
	var ticks []int
	for _, fields := range []string{"", `traits = { "stout" }`, `gear = { "pick" }`, `gear = { "steel_pick" }`} {
		g := testgame.Scenario(t, hall(10), creatures(dwarf("Ada", 1, fields)))
		g.Order("set stone 2,1 3,2", "dig 2,1 3,2")
		ticks = append(ticks, g.Finish(300).Tick)
	}
	for i := 1; i < len(ticks); i++ {
		if ticks[i] >= ticks[i-1] {
			t.Errorf("each should be quicker than the last: %v", ticks)
		}
	}
}

func TestSkillGrowsWithUse(t *testing.T) {
	g := testgame.Scenario(t, hall(80), creatures(dwarf("Ada", 1, "")))
	g.CheckEvery = 50
	g.Order("set stone 2,1 80,2")
	ticksToDig := func(from, to int) int {
		start := g.Tick()
		g.Order("dig " + world.Span(world.Pt(from, 1), world.Pt(to, 2)).String())
		return g.Finish(2*day).Tick - start
	}
	first := ticksToDig(2, 6)
	ticksToDig(7, 70) // practice
	last := ticksToDig(71, 75)
	skills := describe(g, "Ada").Skills
	if last > first*5/6 || !slices.Equal(skills, []view.Level{{Name: "dig", Value: 5}}) {
		t.Errorf("ten tiles took %d ticks, and then %d, with the skills %v", first, last, skills)
	}
}

func TestGearThatDoesMoreThanSpeedWorkIsKeptOn(t *testing.T) {
	for _, effect := range []string{"blows = 20", "knock = 2", `immune = { "water" }`} {
		mod := `colony.item "test:mattock" { label = "mattock", gear = { slot = "tool", work = { dig = 2 }, ` + effect + ` } }`
		g := testgame.Scenario(t, hall(10), creatures(dwarf("Ada", 1, `gear = { "test:mattock" }`)), mod)
		g.Order("work Ada dig off")
		g.Run(30)
		expectGear(g, "Ada", "mattock")
	}
}
