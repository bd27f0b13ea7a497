package flood

import (
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

func (w *Watch) registerWords(library *ai.Library) {
	library.Inputs.Add("flood_coming", func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(*ai.Context) fixed.Num { return ai.Truth(len(w.cordon) > 0) })
	})
	library.Sensors.Add("flood_refuge", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		spare := args.Int("spare", 300, 0)
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value { return w.reader(ctx).senseRefuge(ctx.Self, spare) })
	})
	library.Sensors.Add("flood_in_the_way", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		tiles := args.Int("tiles", world.SightRange, 1)
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value { return w.reader(ctx).senseCutOff(ctx.Self, tiles) })
	})
	library.Leaves.Add("log_flood", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			if flooding, found := w.Threat(ctx.Self); found {
				w.latestEscape = Escape{Flooding: flooding, Who: ctx.Self, Tick: w.world.Tick()}
				w.world.LogAbout(ctx.Self, world.Bad, flooding.At, "is getting out of the way of the %s.", flooding.Fluid.Label)
			}
			return ai.Success
		})
	})
}

// senseRefuge finds where to go, once a colonist has no more than some ticks to spare.
func (w *Watch) senseRefuge(id world.ID, spare int) ai.Value {
	p := w.assess(id)
	if p.threat == nil || p.spare > spare {
		return ai.Value{}
	}
	refuge, found := w.findRefuge(id, p)
	if !found {
		return ai.Value{}
	}
	return ai.Tile(refuge)
}

// senseCutOff finds the tile at which the flood will cut off a colonist who is on dry
// ground near it, and cannot get past in time.
func (w *Watch) senseCutOff(id world.ID, tiles int) ai.Value {
	if !w.walkers.Walks(id) {
		return ai.Value{}
	}
	here := w.walkers.Whereabouts(id)
	if w.world.Cordoned(here) || !w.cordonWithin(here.Around(tiles)) {
		return ai.Value{}
	}
	p := w.assess(id)
	if p.threat == nil || p.escapes() {
		return ai.Value{}
	}
	return ai.Tile(p.threat.At)
}

func (w *Watch) cordonWithin(area world.Rect) bool {
	first, _ := slices.BinarySearchFunc(w.cordon, area.Min, func(t threat, p world.Point) int { return t.At.Compare(p) })
	for _, t := range w.cordon[first:] {
		if t.At.Y > area.Max.Y {
			break
		}
		if area.Contains(t.At) {
			return true
		}
	}
	return false
}

// reader returns a watch, for queries only, that a pure word can find routes with.
func (w *Watch) reader(ctx *ai.Context) *Watch {
	number := ctx.Reader()
	if w.readers[number] == nil {
		w.readers[number] = &Watch{world: w.world, walkers: w.walkers.Reader(number), minds: w.minds, orders: w.orders}
	}
	w.readers[number].cordon = w.cordon
	return w.readers[number]
}
