package combat

import (
	"slices"
	"testing"

	"colony/world"
)

func TestAFighterInACrowdOfFriendsIsShownOnlyEnemiesAndItsTarget(t *testing.T) {
	const friend, enemy, target = 1, 2, world.ID(7)
	g := fighterGrid{active: []bool{true}}
	for id := range world.ID(100) {
		g.outsiders = append(g.outsiders, gridEntry{kind: friend, id: id + 1})
	}
	g.outsiders = append(g.outsiders, gridEntry{kind: enemy, id: 300}, gridEntry{kind: enemy, id: 200})
	got := g.near(world.Point{}, []*world.Kind{{Index: enemy}}, target, false)
	if !slices.Equal(got, []world.ID{target, 200, 300}) {
		t.Errorf("got %v", got)
	}
}
