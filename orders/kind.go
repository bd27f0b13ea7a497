package orders

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
)

// KindSpec defines a kind of order beyond the built-in ones: work on one tile,
// under the same matching, claims and safety check as digging. Its name is a
// labour. Without Becomes it leaves its tile as it is.
type KindSpec struct {
	world.Declared
	world.Look
	Task
	Key   string   // that gives the order on the screen
	Tiles []string // the names or tags of those that it can be given on; by default, all

	// Judge, if set, says whether a tile is to be marked, and what the mark would
	// wait for. Previews ask, so it must change nothing.
	Judge func(world.Point) (applies bool, waits string, err error) `lua:"-"`
	// Waits, if set, is asked now and then what a mark still waits for.
	Waits func(world.Point) string `lua:"-"`
}

// Kind is a compiled KindSpec.
type Kind struct {
	KindSpec
	task *task
}

func (k *Kind) suits(tile *world.Tile) bool {
	return len(k.Tiles) == 0 || slices.ContainsFunc(k.Tiles, tile.Is)
}

func (c *rulesCompiler) kind(spec KindSpec, taken []Labour) *Kind {
	const mostLabours = 64 // the bits of a labourSet
	c.current = spec.Declared
	k := &Kind{KindSpec: spec, task: c.task(&spec.Task)}
	k.task.spares = true
	if slices.Contains(taken, Labour(spec.Name)) {
		c.note(errors.New("that order is built in; to change it, extend the tiles or the action of that name"))
	}
	if len(taken) == mostLabours {
		c.note(fmt.Errorf("there can be at most %d kinds of order", mostLabours-len(labours)))
	}
	for _, word := range spec.Tiles {
		c.note(c.catalog.CheckTileWord(word))
	}
	return k
}

// kind returns the declared kind of order that a labour is, or nil.
func (r *compiledRules) kind(labour Labour) *Kind {
	for _, k := range r.kinds {
		if k.Name == string(labour) {
			return k
		}
	}
	return nil
}

// Kinds lists the declared kinds of order.
func (o *Orders) Kinds() []*Kind { return o.rules.kinds }

// DraftOrder plans a declared kind of order wherever it applies in an area.
func (o *Orders) DraftOrder(k *Kind, area world.Rect, force bool) (Draft, error) {
	const mostJudged = 10_000
	d := o.DraftClearing(Labour(k.Name), area, force)
	if k.Judge == nil {
		return d, nil
	}
	if len(d.marks) > mostJudged {
		return Draft{}, fmt.Errorf("%s can be ordered on at most %d tiles at once", k.Label, mostJudged)
	}
	var judged Draft
	for _, m := range d.marks {
		applies, waits, err := k.Judge(m.at)
		if err != nil {
			return Draft{}, err
		}
		m.held = waits
		if applies {
			judged.marks = append(judged.marks, m)
		}
	}
	return judged, nil
}

// reviewHolds asks a share of the marks of declared kinds what they wait for.
func (o *Orders) reviewHolds() {
	const period = 20
	if !slices.ContainsFunc(o.rules.kinds, func(k *Kind) bool { return k.Waits != nil }) {
		return
	}
	for p, m := range o.marks.tiles.all() {
		if (p.X+p.Y+o.world.Tick())%period != 0 {
			continue
		}
		if k := o.rules.kind(m.clear); k != nil && k.Waits != nil {
			m.held = k.Waits(p)
			if m.held != "" {
				o.evict(target{kind: siteTarget, at: p}, everyone)
			}
		}
	}
}
