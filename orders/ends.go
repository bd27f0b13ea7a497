package orders

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

// EndsComponent marks the kinds of building that have an [EndsSpec].
const EndsComponent = "ends"

// EndsSpec defines a building that is built from one tile to another.
type EndsSpec struct {
	Way     string `lua:"required"`               // "down", "up", "level" or "any"
	Most    int    `lua:"required" range:"1,500"` // tiles apart, across or in height
	Between string // what it needs: "anything", which is the default, "open", "floor" or "passage"
}

func (c *compiler) ends(kind *world.Kind, spec *EndsSpec) *rules.Ends {
	if spec == nil {
		return nil
	}
	ends := &rules.Ends{Way: rules.Way(spec.Way), Most: spec.Most, Between: cmp.Or(rules.Between(spec.Between), rules.Anything)}
	ways := []string{string(rules.Down), string(rules.Up), string(rules.Level), string(rules.AnyWay)}
	needs := []string{string(rules.Anything), string(rules.Open), string(rules.Floor), string(rules.Passage)}
	switch {
	case !slices.Contains(ways, spec.Way):
		c.note(fmt.Errorf("ends: %w", text.Unknown("way", spec.Way, ways)))
	case !slices.Contains(needs, string(ends.Between)):
		c.note(fmt.Errorf("ends: between: %w", text.Unknown("word", spec.Between, needs)))
	case ends.Way != rules.AnyWay && ends.Between == rules.Passage:
		c.note(errors.New(`ends: a passage between them needs the way "any"`))
	case ends.Way == rules.AnyWay && ends.Between != rules.Anything && ends.Between != rules.Passage:
		c.note(errors.New(`ends: between needs a way of "down", "up" or "level"`))
	case ends.Way != rules.Level && ends.Between == rules.Floor:
		c.note(errors.New(`ends: a floor between them needs the way "level"`))
	case rules.IsLink(kind):
		c.note(errors.New("it has both ends and link, and a link has its own two ends"))
	}
	return ends
}

// HasEnds reports whether a kind is built from one tile to another: as a link, or by an [EndsSpec].
func HasEnds(kind *world.Kind) bool {
	return slices.Contains(kind.Components, ai.LinkComponent) || slices.Contains(kind.Components, EndsComponent)
}

// Ends returns the two ends of a building, if it has two.
func (o *Orders) Ends(id world.ID) ([2]world.Point, bool) {
	if ends, joined := o.buildings.Ends(id); joined {
		return ends, true
	}
	return o.links.Ends(id)
}

// WhyNoLanding says that the link with an end in a tile, built or planned, has an end that
// nobody could get on or off at. Otherwise it returns "".
func (o *Orders) WhyNoLanding(p world.Point) string {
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

// BuildingEndingAt returns the building, other than a link, whose far end is in a tile; or zero.
func (o *Orders) BuildingEndingAt(p world.Point) world.ID { return o.buildings.EndingAt(p) }

// CheckEnds returns an error unless the ground, seen or not, lets a kind lead from one tile to another.
func (o *Orders) CheckEnds(kind *world.Kind, from, to world.Point) error {
	switch tile := o.world.Tile(to); {
	case !HasEnds(kind):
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

// SpawnBetween makes a building whose ends have passed [Orders.CheckEnds].
func (o *Orders) SpawnBetween(kind *world.Kind, from, to world.Point) world.ID {
	id := o.world.Spawn(kind, from.Foot())
	_ = o.builder.Join(id, to) // both ends have been checked
	return id
}

// endsComponent has no state: the index of buildings keeps the ends.
type endsComponent struct{}

func (endsComponent) Attach(world.ID, *world.Kind) {}
func (endsComponent) Detach(world.ID)              {}

// ObstacleBetween returns a tile that is no longer as a building needs it between its ends.
func (o *Orders) ObstacleBetween(id world.ID) (at world.Point, found bool) {
	ends, joined := o.buildings.Ends(id)
	if !joined {
		return at, false
	}
	return o.buildings.EndRules(id).Obstacle(o.world, ends[0], ends[1])
}

// Spans reports whether a building fills the tiles between its two ends.
func (o *Orders) Spans(id world.ID) bool { return o.buildings.Contains(id) && o.buildings.Spans(id) }

// checkSpan refuses a span that could wall someone in as it is built, since only its first tile is judged then.
func checkSpan(b *rules.Blueprint) error {
	if b.Ends == nil || b.Fills == nil {
		return nil
	}
	if b.Ends.Way != rules.Level || b.Size != world.Pt(1, 1) || b.Fills.Shape.Has(world.Watertight) {
		return errors.New(`with both ends and fills, it needs the way "level", no size, and an off tile that is neither solid nor a door`)
	}
	return nil
}
