package nearest

import (
	"math"
	"testing"

	"colony/internal/tools/testworld"
	"colony/orders/internal/colonists"
	"colony/orders/internal/jobs"
	"colony/world"
)

func TestOneOfACrowdTriesOnlyAFewPlacesThatAreFarOff(t *testing.T) {
	const first, larders, apart = 2000, 10, 100
	g := testworld.New(testworld.Hall(first+larders*apart, 1))
	roster := &colonists.Roster{World: g.World, Jobs: new(jobs.Board)}
	for range colonists.Crowd {
		roster.Attach(g.Put("statue", world.Pt(0, 0)), nil)
	}
	kind := testworld.Must(g.Catalog().Kind("rock"))
	for x := first + larders*apart - 1; x >= first; x-- {
		if x%apart < 10 {
			g.Make(world.Stack{Kind: kind, Count: 1}, world.Pt(x, 0).Foot(), "test")
		}
	}
	q := query{seeker: g.Put("dwarf", world.Pt(0, 0)), within: math.MaxInt32, kinds: []*world.Kind{kind}, looseOnly: true}
	q.suits = func(world.ID) bool { return true }
	g.Run(2)
	for _, c := range []struct{ allowedFrom, wantTries int }{{first, 1}, {first + 2*apart, 3}, {math.MaxInt, 4}} {
		tries := 0
		f := Finder{World: g.World, Walkers: g.Walkers, Colonists: roster}
		f.MayVisit = func(_ int, _ world.ID, goal world.Point) bool {
			tries++
			return goal.X >= c.allowedFrom
		}
		foundAt := math.MaxInt
		if found := f.find(q); !found.Empty() {
			foundAt = g.Place(found.Entity()).X
		}
		if tries != c.wantTries || foundAt != c.allowedFrom {
			t.Errorf("%+v: it tried %d places, and found a thing at %d", c, tries, foundAt)
		}
	}
}
