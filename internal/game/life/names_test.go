package life_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func namesIn(g *sim.Game) (names []string) {
	for _, member := range g.View().Roster("") {
		names = append(names, member.Name)
	}
	return names
}

func letterApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	restA, restB := a[min(len(a), 1):], b[min(len(b), 1):]
	return restA == restB || a == restB || restA == b
}

func checkDistinct(t *testing.T, names []string, letters int) {
	t.Helper()
	for i, name := range names {
		for _, other := range names[:i] {
			a, b := strings.ToLower(name), strings.ToLower(other)
			if a[:min(len(a), letters)] == b[:min(len(b), letters)] || letterApart(a, b) {
				t.Errorf("%s is like %s", name, other)
			}
		}
	}
}

func TestNamesDifferAtAGlance(t *testing.T) {
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Hilda", 2, "")))
	g.Order("spawn dwarf 5,2 60")
	checkDistinct(t, namesIn(g.Game), 3)
	twin := g.Reloaded()
	g.Order("spawn dwarf 5,2 240")
	twin.Order("spawn dwarf 5,2 240")
	checkDistinct(t, namesIn(g.Game), 4)
	if !slices.Equal(namesIn(g.Game), namesIn(twin.Game)) {
		t.Error("a reloaded game makes other names")
	}
}

func TestANewcomerIsNotNamedLikeTheDead(t *testing.T) {
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Hilda", 2, "")))
	g.Order("spawn dwarf 5,2 30")
	dead := namesIn(g.Game)[1:]
	for _, name := range dead {
		g.Order("kill " + name)
	}
	g.Run(1)
	twin := g.Reloaded()
	g.Order("spawn dwarf 5,2 30")
	twin.Order("spawn dwarf 5,2 30")
	checkDistinct(t, append(dead, namesIn(twin.Game)...), 4)
	if twin.Digest() != g.Digest() {
		t.Error("a reloaded game makes other names")
	}
}

func TestNamesDoNotRunOut(t *testing.T) {
	const mod = `colony.creature "test:imp" { faction = "colony", names = { first = { "Ix", "Ob" }, last = { "a", "ul" } } }`
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Ada", 2, "")), mod)
	g.Order("spawn test:imp 5,2 200")
	names := namesIn(g.Game)[1:]
	for _, name := range names {
		if !strings.HasPrefix(name, "Ix") && !strings.HasPrefix(name, "Ob") || strings.ContainsAny(name, "0123456789") {
			t.Errorf("an imp is called %q", name)
		}
	}
	if len(names) != 200 {
		t.Errorf("there are %d imps", len(names))
	}
}

func TestAScriptMakesNamesUnlikeThoseOfTheLivingAndOfAList(t *testing.T) {
	const mod = `colony.handler "test:begin" { on = "start", run = function()
		local given = {}
		for i = 1, 30 do given[i] = colony.new_name("dwarf", given) end
		colony.entity("Hilda"):remember(table.concat(given, " "))
	end }`
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Hilda", 2, "")), mod)
	g.Run(1)
	story := describe(g, "Hilda").Story
	names := strings.Fields(strings.TrimPrefix(story[len(story)-1], "Day 1:"))
	if len(names) < 20 {
		t.Fatalf("the story is %q", story)
	}
	checkDistinct(t, append(names, "Hilda"), 3)
}

func TestClassicFoundersKeepTheirNamesThoughAlike(t *testing.T) {
	g, err := sim.New(sim.Options{Seed: 1, Start: "classic"})
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(namesIn(g)); got != "[Grundin Grundis Yrdis Dagak Yrgrim]" {
		t.Errorf("the founders are %s", got)
	}
}

func TestARenamedDwarfKeepsItsPlaceInTheColony(t *testing.T) {
	g := testgame.Scenario(t, hall(30), "needs = true, "+creatures(dwarf("Ada", 2, ""), dwarf("Bor", 25, "")), envyMod)
	g.Run(2)
	g.Order("squad Axe Bor")
	g.Order("rename bor Борис")
	g.Order("rename Ada ADA")
	g = g.Reloaded()
	boris := describe(g, "борис")
	if boris.Squad != "Axe" || !slices.Contains(boris.Story, "Day 1: Gave up the name Bor.") || !hasThought(g, "ADA", "envies Борис") {
		g.Failf("he is %+v, and she thinks %v", boris, describe(g, "ADA").Thoughts)
	}
}
