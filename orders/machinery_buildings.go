package orders

import (
	"fmt"
	"slices"

	"colony/internal/machinery"
	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

// Buildings is for the game's own use: it says where buildings lie, and makes those with two ends.
func (o *Orders) Buildings() machinery.Buildings { return buildingAccess{o} }

type buildingAccess struct{ o *Orders }

func (b buildingAccess) Anchor(id world.ID) world.Point { return b.o.buildings.Anchor(id) }

func (b buildingAccess) Footprint(id world.ID) world.Rect { return b.o.buildings.Footprint(id) }

func (b buildingAccess) Ends(id world.ID) ([2]world.Point, bool) {
	if ends, joined := b.o.buildings.Ends(id); joined {
		return ends, true
	}
	return b.o.links.Ends(id)
}

func (b buildingAccess) EndingAt(p world.Point) world.ID { return b.o.buildings.EndingAt(p) }

func (b buildingAccess) Spans(id world.ID) bool {
	return b.o.buildings.Contains(id) && b.o.buildings.Spans(id)
}

func (b buildingAccess) ObstacleBetween(id world.ID) (at world.Point, found bool) {
	ends, joined := b.o.buildings.Ends(id)
	if !joined {
		return at, false
	}
	return b.o.buildings.EndRules(id).Obstacle(b.o.world, ends[0], ends[1])
}

func (b buildingAccess) WhyNoLanding(p world.Point) string {
	o := b.o
	if m := o.marks.At(p); m != nil {
		return o.drafter.WhyMarkHasNoLanding(m)
	}
	for id := range o.buildings.All() {
		if ends, isLink := o.links.Ends(id); isLink && slices.Contains(ends[:], p) && o.world.Seen(p) {
			return o.drafter.WhyNoLanding(o.world.Kind(id), ends)
		}
	}
	return ""
}

func (b buildingAccess) CheckEnds(kind *world.Kind, from, to world.Point) error {
	o := b.o
	switch tile := o.world.Tile(to); {
	case !machinery.HasEnds(kind):
		return fmt.Errorf("%s has only one end", text.Indefinite(kind.Label))
	case tile.Solid:
		return fmt.Errorf("there is %s at %v", tile.Label, to)
	case !rules.IsLink(kind):
		return o.drafter.CheckEnds(o.world, kind, from, to)
	case from == to:
		return fmt.Errorf("%s must lead to another tile", text.Indefinite(kind.Label))
	}
	return nil
}

func (b buildingAccess) SpawnBetween(kind *world.Kind, from, to world.Point) world.ID {
	id := b.o.world.Spawn(kind, from.Foot())
	_ = b.o.builder.Join(id, to) // both ends have been checked
	return id
}

// endsComponent has no state: the index of buildings keeps the ends.
type endsComponent struct{}

func (endsComponent) Attach(world.ID, *world.Kind) {}
func (endsComponent) Detach(world.ID)              {}
