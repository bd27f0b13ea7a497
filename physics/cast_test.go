package physics_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

func TestCastsStopAtTheFirstThingInTheirWay(t *testing.T) {
	g := testworld.New(`
		...#......
		.......#..`)
	caster, target := g.Put("dwarf", pt(0, 1)), g.Put("dwarf", pt(5, 1))
	from := pt(0, 1).Centre()
	creatures := g.Physics.Groups("creature")
	ray := g.Physics.RayCast
	box := func(cast physics.Cast) (physics.Hit, bool) {
		return g.Physics.BoxCast(cast, physics.Figure{HalfWidth: fixed.Half, Height: fixed.One})
	}
	for _, c := range []struct {
		name string
		look func(physics.Cast) (physics.Hit, bool)
		cast physics.Cast
		want physics.Hit
	}{
		{"wall", ray, physics.Cast{To: pt(9, 1).Centre()},
			physics.Hit{Pos: fixed.Vec{X: fixed.Int(7), Y: from.Y}, Normal: pt(-1, 0)}},
		{"floor", ray, physics.Cast{To: pt(9, 4).Centre()}, physics.Hit{Pos: vec(2, 2), Normal: pt(0, -1)}},
		{"body", ray, physics.Cast{To: pt(9, 1).Centre(), Groups: creatures, Ignore: caster},
			physics.Hit{Body: target, Pos: fixed.Vec{X: fixed.Ratio(52, 10), Y: from.Y}, Normal: pt(-1, 0)}},
		{"self", ray, physics.Cast{To: pt(9, 1).Centre(), Groups: physics.AllGroups},
			physics.Hit{Body: caster, Pos: from}},
		{"lintel", box, physics.Cast{To: pt(9, 1).Centre()}, physics.Hit{Pos: pt(2, 1).Centre(), Normal: pt(-1, 0)}},
	} {
		c.cast.From = from
		got, found := c.look(c.cast)
		if !found || got.Body != c.want.Body || got.Normal != c.want.Normal || !near(got.Pos.Sub(c.want.Pos).Len(), 0) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
	short := physics.Cast{From: from, To: pt(4, 1).Centre(), Groups: creatures, Ignore: caster}
	if hit, found := ray(short); found {
		t.Errorf("a ray that falls short hit %+v", hit)
	}
}

func TestAConeScanListsWhatIsAheadAndInSightNearestFirst(t *testing.T) {
	g := testworld.New(testworld.Hall(21, 11))
	g.Paint('#', pt(11, 7), pt(11, 7))
	caster := g.Put("dwarf", pt(5, 5))
	far := g.Put("dwarf", pt(14, 3))
	nearest := g.Put("dwarf", pt(8, 5))
	behind, aside, hidden, beyond := pt(3, 5), pt(7, 1), pt(14, 8), pt(17, 5)
	for _, p := range []world.Point{behind, aside, hidden, beyond} {
		g.Put("dwarf", p)
	}
	g.Put("rock", pt(7, 5))
	cast := physics.Cast{
		From:   pt(5, 5).Centre(),
		To:     pt(15, 5).Centre(),
		Groups: g.Physics.Groups("creature"),
		Ignore: caster,
	}
	if got, want := g.Physics.ConeScan(cast, fixed.Ratio(87, 100)), []world.ID{nearest, far}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
