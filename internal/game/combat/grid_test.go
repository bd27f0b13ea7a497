package combat

import (
	"slices"
	"testing"

	"colony/world"
)

func TestAFighterInACrowdOfFriendsIsShownOnlyEnemiesAndItsTarget(t *testing.T) {
	const target = world.ID(7)
	friend, enemy := new(world.Kind), new(world.Kind)
	cell := gridCell{active: true}
	for id := range world.ID(100) {
		cell.add(id+1, friend, true)
	}
	cell.add(300, enemy, true)
	cell.add(200, enemy, true)
	g := fighterGrid{cells: []gridCell{cell}}
	got := g.near(world.Point{}, []*world.Kind{enemy}, target, false)
	if !slices.Equal(got, []world.ID{target, 200, 300}) {
		t.Errorf("got %v", got)
	}
}
