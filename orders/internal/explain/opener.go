package explain

import (
	"colony/ai/nav"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// opener returns a mark that can be reached and whose work leads on toward m, or
// nil if no marked work ever would.
func (d *Diagnosis) opener(m *marks.Mark) *marks.Mark {
	if d.openers == nil {
		d.openers = map[*marks.Mark]*marks.Mark{}
		for _, g := range d.Groups {
			if d.colony.Rules.MoreThanHauling(g.Labours) {
				fill := floodFill{colony: d.colony, view: d.safety.View(g.class), openers: d.openers, visited: map[world.Point]bool{}}
				fill.run(g.here)
			}
		}
	}
	if opener := d.openers[m]; opener != m {
		return opener
	}
	return nil
}

// floodFill spreads from a group by its routes, and through marked tiles as if they
// were done. It notes for each mark the first one that it came through.
type floodFill struct {
	colony  *Colony
	view    nav.View
	openers map[*marks.Mark]*marks.Mark
	visited map[world.Point]bool
	queue   []flooded
}

type flooded struct {
	at     world.Point
	opener *marks.Mark // nil on ground that can be reached now
}

func (f *floodFill) visit(at world.Point, opener *marks.Mark) {
	if !f.visited[at] {
		f.visited[at] = true
		f.queue = append(f.queue, flooded{at, opener})
	}
}

func (f *floodFill) run(start world.Point) {
	for at := range f.view.Explore(start) {
		f.visit(at, nil)
	}
	for i := 0; i < len(f.queue); i++ {
		here := f.queue[i]
		for step := range f.view.Steps(here.at) {
			f.visit(step.To, here.opener)
		}
		if !f.colony.Marks.AnyInReach(here.at) {
			continue
		}
		for m := range f.colony.Marks.Within(here.at.Around(worksite.Reach)) {
			f.passThrough(m, here)
		}
		if here.opener != nil && !f.view.Rests(here.at) {
			f.stepOut(here)
		}
	}
}

// passThrough visits the tiles that a mark's work would open, if it can be worked on.
func (f *floodFill) passThrough(m *marks.Mark, from flooded) {
	if f.openers[m] == nil && world.ClearLine(f.colony.World.Known(), from.at, m.At) {
		f.openers[m] = from.opener
		if from.opener == nil {
			f.openers[m] = m
		}
	}
	opener := f.openers[m]
	if opener == nil {
		return
	}
	if !f.colony.Forecast.FinalTile(m.At).Solid && m.Clear != rules.Harvest {
		f.visit(m.At, opener)
	}
	if m.Build != nil && m.Build.Tile != nil && f.view.Open(m.At.Above()) {
		f.visit(m.At.Above(), opener) // what is built can be stood on
	}
}

// stepOut goes on from a tile that is yet to be opened, into any cave that it touches.
func (f *floodFill) stepOut(from flooded) {
	for _, next := range [...]world.Point{from.at.Shift(-1, 0), from.at.Shift(1, 0), from.at.Above(), from.at.Below()} {
		if landing, lands := f.view.Landing(next); lands {
			f.visit(landing, from.opener)
		}
	}
}
