package draft

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/text"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/physics"
	"colony/world"
)

// Building plans to build all over an area, wherever there is room. One with two ends goes
// from one corner to the other. A building with no room at all is an error.
func (d *Drafter) Building(b *rules.Blueprint, from, to world.Point, force bool) (draft []marks.Mark, err error) {
	if err := b.Lock.Check(); err != nil {
		return nil, err
	}
	area := world.Span(from, to)
	swapped := d.builtAtSecondEnd(b, from, to)
	if swapped {
		from, to = to, from
	}
	if b.HasEnds() {
		if err := d.checkWay(b, from, to, d.World.Known()); err != nil {
			return nil, err
		}
		area = from.Around(0)
	}
	var firstProblem error
	// Rows are tried from the bottom, since that is where the floor is.
	for y := area.Max.Y; y >= area.Min.Y; y-- {
		for x := area.Min.X; x <= area.Max.X; x++ {
			p := world.Pt(x, y)
			if cause, _ := d.findObstacle(b, p); cause != noObstacle {
				if firstProblem == nil {
					firstProblem = d.CheckRoom(b, p)
				}
				continue
			}
			m := d.Marks.Copy(p)
			m.Build = b
			m.ForceBuild = force
			m.Swapped = swapped
			if b.HasEnds() {
				m.Connects = false
				m.Goal = to
			}
			draft = append(draft, m)
			x += b.Size.X - 1
		}
	}
	if len(draft) == 0 && (b.Kind != nil || errors.As(firstProblem, new(backingError))) {
		return nil, noRoomError(b, firstProblem)
	}
	return draft, nil
}

// checkWay judges the way between the two ends of a building, on some ground.
func (d *Drafter) checkWay(b *rules.Blueprint, from, to world.Point, ground world.Terrain) error {
	if d.unbuildable(b, to) {
		return d.unbuildableError(to)
	}
	if b.Ends != nil {
		return d.CheckEnds(d.Forecast, b.Kind, from, to)
	}
	if from == to || !physics.CreatureFigure(1).Passes(ground, from.Foot(), to.Foot()) {
		return fmt.Errorf("a %s needs two ends with a clear, straight way between them", b.Look.Label)
	}
	return nil
}

// CheckRoom returns an error unless a blueprint will fit at a tile, once the work
// that is marked there is done.
func (d *Drafter) CheckRoom(b *rules.Blueprint, at world.Point) error {
	cause, p := d.findObstacle(b, at)
	switch cause {
	case badBacking:
		return d.unbuildableError(p)
	case otherPlan:
		return plannedError(d.Marks.PlannedOver(p).Build, p)
	case otherBuilding:
		return fmt.Errorf("%s is at %v", d.World.Title(d.Buildings.At(p)), p)
	case otherTile:
		label := d.World.KnownTile(p).Label
		if b.Size == world.Pt(1, 1) {
			return fmt.Errorf("there is %s at %v", label, p)
		}
		return fmt.Errorf("it is %d wide and %d high, and there is %s at %v", b.Size.X, b.Size.Y, label, p)
	case noFloor:
		return fmt.Errorf("there is no floor at %v", p)
	default:
		return nil
	}
}

// obstacle is why a blueprint does not fit. Unlike an error, it costs nothing to make
// for each tile of a large area.
type obstacle uint8

const (
	noObstacle obstacle = iota
	badBacking
	otherPlan
	otherBuilding
	otherTile
	noFloor
)

// findObstacle returns the first thing that keeps a blueprint from a tile, and where that is.
func (d *Drafter) findObstacle(b *rules.Blueprint, at world.Point) (obstacle, world.Point) {
	for p := range b.Footprint(at).Points() {
		m := d.Marks.At(p)
		planned := d.Marks.PlannedOver(p)
		cleared := m != nil && m.Clear != "" && d.canBuildOver(d.Forecast.NextTile(m))
		switch {
		case d.unbuildable(b, p):
			return badBacking, p
		case planned != nil && (planned.At != at || planned.Build.Size != b.Size):
			return otherPlan, p
		case d.Buildings.At(p) != 0 && !(cleared && m.Clear == rules.Remove):
			return otherBuilding, p
		case !cleared && !d.canBuildOver(d.World.KnownTile(p)) && !b.Spares(d.World.KnownTile(p)):
			return otherTile, p
		case p.Y == at.Y && b.NeedsFloor() && !d.Forecast.WillHaveFloor(p, b.Tile != nil):
			return noFloor, p
		}
	}
	return noObstacle, at
}

func (d *Drafter) canBuildOver(tile *world.Tile) bool {
	return tile == d.World.Air() || slices.Contains(tile.Tags, rules.BuildOverTag)
}

func noRoomError(b *rules.Blueprint, cause error) error {
	return fmt.Errorf("there is no room for %s: %w", text.Indefinite(b.Look.Label), cause)
}

func plannedError(b *rules.Blueprint, p world.Point) error {
	return fmt.Errorf("%s is planned at %v", text.Indefinite(b.Look.Label), p)
}

// backingError is the refusal of a back wall to hold something.
type backingError struct {
	refusal string
	at      world.Point
}

func (e backingError) Error() string { return fmt.Sprintf("%s at %v", e.refusal, e.at) }

func (d *Drafter) backing(p world.Point) *rules.Backing {
	return d.Rules.Tiles[d.World.Back(p).ID].Backing
}

func (d *Drafter) unbuildableError(p world.Point) error { return backingError{d.backing(p).Refusal, p} }

// unbuildable reports whether the wall behind a tile is known not to hold a blueprint. A plan
// made before it was seen is dropped when it is.
func (d *Drafter) unbuildable(b *rules.Blueprint, p world.Point) bool {
	return d.backing(p).Refuses(b) && d.World.Seen(p)
}
