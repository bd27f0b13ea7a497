package explain

import (
	"cmp"

	"colony/ai/nav"
	"colony/orders/internal/container"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// opener returns a mark that can be reached and whose work leads on toward m, or
// nil if no marked work ever would.
func (d *Diagnosis) opener(m *marks.Mark) *marks.Mark {
	if d.openers == nil {
		d.openers = newFloodFill(d)
	}
	if opener := d.openers.find(m); opener != m {
		return opener
	}
	return nil
}

// floodFill spreads from each group in turn, by its routes and through marked tiles as
// if they were done. It notes for each mark the first one that it came through. It goes
// only as far as it has been asked, since a whole world may be marked.
type floodFill struct {
	diagnosis *Diagnosis
	colony    *Colony
	openers   container.TileMap[*marks.Mark]
	groups    []*Group // that it has yet to spread from

	// These are for the group that it is spreading from.
	view    nav.View
	visited container.TileMap[bool]
	passed  container.TileMap[bool] // the marks that it has gone through
	queue   []reached
}

// reached is a tile that the fill has come to.
type reached struct {
	at     world.Point
	opener *marks.Mark // nil on ground that can be reached now
}

func newFloodFill(d *Diagnosis) *floodFill {
	return &floodFill{
		diagnosis: d,
		colony:    d.colony,
		openers:   container.NewTileMap[*marks.Mark](d.colony.World),
		groups:    d.Groups,
	}
}

// find spreads until it has come to a mark, or can go no farther.
func (f *floodFill) find(m *marks.Mark) *marks.Mark {
	for f.openers.Get(m.At) == nil {
		switch {
		case len(f.queue) > 0:
			f.spread()
		case len(f.groups) > 0:
			f.startNextGroup()
		default:
			return nil
		}
	}
	return f.openers.Get(m.At)
}

func (f *floodFill) startNextGroup() {
	g := f.groups[0]
	f.groups = f.groups[1:]
	if !f.colony.Rules.MoreThanHauling(g.Labours) {
		return
	}
	f.view = f.diagnosis.safety.View(g.class)
	f.visited = container.NewTileMap[bool](f.colony.World)
	f.passed = container.NewTileMap[bool](f.colony.World)
	for at := range f.view.Explore(g.here) {
		f.visit(at, nil)
	}
}

func (f *floodFill) visit(at world.Point, opener *marks.Mark) {
	if !f.visited.Get(at) && f.colony.World.Contains(at) {
		f.visited.Set(at, true)
		f.queue = append(f.queue, reached{at, opener})
	}
}

// spread goes on from the first tile of the queue.
func (f *floodFill) spread() {
	here := f.queue[0]
	f.queue = f.queue[1:]
	rests := f.view.Rests(here.at)
	if rests {
		for step := range f.view.Steps(here.at) {
			f.visit(step.To, here.opener)
		}
	}
	if !f.colony.Marks.AnyInReach(here.at) {
		return
	}
	for p := range here.at.Around(worksite.Reach).Points() {
		if f.passed.Get(p) {
			continue
		}
		if m := f.colony.Marks.At(p); m != nil {
			f.passThrough(m, here)
		}
	}
	if here.opener != nil && !rests {
		f.stepOut(here)
	}
}

// passThrough visits the tiles that a mark's work would open, if it can be worked on.
func (f *floodFill) passThrough(m *marks.Mark, from reached) {
	opener := f.openers.Get(m.At)
	if opener == nil {
		if !world.ClearLine(f.colony.World.Known(), from.at, m.At) {
			return
		}
		opener = cmp.Or(from.opener, m)
		f.openers.Set(m.At, opener)
	}
	f.passed.Set(m.At, true)
	if !f.colony.Forecast.FinalTile(m.At).Solid && m.Clear != rules.Harvest {
		f.visit(m.At, opener)
	}
	if m.Build != nil && m.Build.Tile != nil && f.view.Open(m.At.Above()) {
		f.visit(m.At.Above(), opener) // what is built can be stood on
	}
}

// stepOut goes on from a tile that is yet to be opened, into any cave that it touches.
func (f *floodFill) stepOut(from reached) {
	for _, next := range [...]world.Point{from.at.Shift(-1, 0), from.at.Shift(1, 0), from.at.Above(), from.at.Below()} {
		if f.visited.Get(next) {
			continue // it goes on from there in its own turn
		}
		if landing, lands := f.view.Landing(next); lands {
			f.visit(landing, from.opener)
		}
	}
}
