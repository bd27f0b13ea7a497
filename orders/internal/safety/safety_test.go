package safety_test

import (
	"iter"
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/orders/internal/safety"
	"colony/world"
)

// colony is a stand-in for the rest of orders: some colonists, one home, some
// stockpile tiles, and no buildings.
type colony struct {
	*testworld.Game
	dwarves    colonists
	home       homes
	stockpiles tiles
}

type colonists []world.ID

func (c colonists) Living() iter.Seq[world.ID] { return slices.Values(c) }

func (c colonists) Len() int                       { return len(c) }
func (c colonists) Contains(id world.ID) bool      { return slices.Contains(c, id) }
func (c colonists) DoesMoreThanHaul(world.ID) bool { return true }

type homes []world.Point

func (h homes) Tiles() []world.Point { return h }

type tiles []world.Point

func (t tiles) Contains(p world.Point) bool { return slices.Contains(t, p) }

type noBuildings struct{ safety.Buildings }

func (noBuildings) At(world.Point) world.ID          { return 0 }
func (noBuildings) SupportedBy(world.Point) world.ID { return 0 }

func newColony(drawing string, home world.Point, dwarves ...world.Point) *colony {
	c := &colony{Game: testworld.New(drawing), home: homes{home}}
	for _, at := range dwarves {
		c.dwarves = append(c.dwarves, c.PutWalker(testworld.Dwarf(), at))
	}
	c.Run(2) // for them to come to rest
	return c
}

func (c *colony) check() *safety.Check {
	check := safety.New(safety.Colony{
		World:      c.World,
		Physics:    c.Physics,
		Graph:      c.Graph,
		Walkers:    c.Walkers,
		Colonists:  c.dwarves,
		Buildings:  noBuildings{},
		Homes:      c.home,
		Stockpiles: c.stockpiles,
	})
	check.Refresh()
	return check
}

func (c *colony) dig(x, y int) safety.Work { return safety.Work{At: world.Pt(x, y), Becomes: c.Air()} }

func (c *colony) wall(x, y int) safety.Work {
	return safety.Work{At: world.Pt(x, y), Becomes: testworld.Must(c.Catalog().Tile("stone"))}
}

const tunnel = `
	XXXXXXXXXX
	X........X
	XXXXXXXXXX`

func TestAWallThatShutsSomeoneInWaitsUnlessItIsForced(t *testing.T) {
	c := newColony(tunnel, world.Pt(1, 1), world.Pt(3, 1), world.Pt(7, 1))
	builder, beyond := c.dwarves[0], c.dwarves[1]
	wall := c.wall(5, 1)
	if victims := c.check().Risk(wall).Victims; !slices.Equal(victims, []world.ID{beyond}) {
		t.Errorf("the victims are %v, not the dwarf beyond the wall", victims)
	}
	if got := c.check().Verdict(wall, builder); got != safety.Wait {
		t.Errorf("the verdict is %v, not Wait", got)
	}
	wall.Forced = true
	if got := c.check().Verdict(wall, builder); got != safety.Safe {
		t.Errorf("the verdict on forced work is %v, not Safe", got)
	}
}

func TestAWorkerMustStandOnTheSideOfHome(t *testing.T) {
	c := newColony(tunnel, world.Pt(1, 1), world.Pt(7, 1))
	check, wall := c.check(), c.wall(5, 1)
	if !check.SafeFrom(check.Typical(), wall, world.Pt(4, 1), false) {
		t.Error("the side of home is called unsafe")
	}
	if check.SafeFrom(check.Typical(), wall, world.Pt(6, 1), false) {
		t.Error("the far side is called safe")
	}
	if got := check.Verdict(wall, c.dwarves[0]); got != safety.Unsafe {
		t.Errorf("the verdict from the far side is %v, not Unsafe", got)
	}
}

func TestNotEvenForcedWorkBuriesACreature(t *testing.T) {
	c := newColony(tunnel, world.Pt(1, 1), world.Pt(3, 1), world.Pt(5, 1))
	wall := c.wall(5, 1)
	wall.Forced = true
	if got := c.check().Verdict(wall, c.dwarves[0]); got != safety.Wait {
		t.Errorf("the verdict is %v, not Wait", got)
	}
}

func TestCuttingOffAStockpileIsVetoed(t *testing.T) {
	c := newColony(tunnel, world.Pt(1, 1), world.Pt(3, 1))
	if risk := c.check().Risk(c.wall(5, 1)); risk.Vetoed() || len(risk.Cuts) != 4 {
		t.Errorf("cutting off an empty tunnel has the risk %+v", risk)
	}
	c.stockpiles = tiles{world.Pt(8, 1)}
	if risk := c.check().Risk(c.wall(5, 1)); !risk.Vetoed() || risk.Damage != "the stockpile" {
		t.Errorf("cutting off a stockpile has the risk %+v", risk)
	}
}

func TestDiggingUnderfootIsSafeOnlyAsDeepAsCanBeJumpedOutOf(t *testing.T) {
	for depth, want := range []bool{true, true, false} {
		c := newColony(`
			XXXXXXX
			X.....X
			X.....X
			X#####X
			X#####X
			X#####X
			XXXXXXX`, world.Pt(1, 2), world.Pt(2, 2))
		c.Paint('.', world.Pt(4, 2), world.Pt(4, 2+depth))
		check := c.check()
		if got := check.SafeFrom(check.Typical(), c.dig(4, 3+depth), world.Pt(4, 2+depth), false); got != want {
			t.Errorf("digging on from a depth of %d is called safe: %t", depth, got)
		}
	}
}

func TestLettingWaterInIsVetoed(t *testing.T) {
	c := newColony(`
		XXXXXXXX
		X...#~~X
		XXXXXXXX`, world.Pt(1, 1), world.Pt(3, 1))
	if risk := c.check().Risk(c.dig(4, 1)); !risk.Vetoed() || risk.Leak.Name != "water" {
		t.Errorf("the risk is %+v", risk)
	}
}
