package cavein

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

func (w *Watch) registerWords(library *ai.Library) {
	library.Inputs.Add("cave_in_coming", func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(*ai.Context) fixed.Num { return ai.Truth(len(w.zone) > 0) })
	})
	library.Sensors.Add("cave_in_refuge", func(*ai.Binder) ai.Sensor {
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
			if !w.inPeril(ctx.Self) {
				return ai.Value{}
			}
			return w.findRefuge(ctx.Self)
		})
	})
}

// Warn has the colonists who are in peril think again at once.
func (w *Watch) Warn() {
	if len(w.zone) == 0 {
		return
	}
	for id := range w.Orders.Colonists() {
		action := w.Minds.Doing(id)
		if (action == nil || action.Rank != ai.Survival) && w.inPeril(id) {
			w.Minds.Nudge(id)
		}
	}
}

// inPeril reports whether a creature is in an overhung tile, or is close to one and has routes that do not keep out of it.
func (w *Watch) inPeril(id world.ID) bool {
	const near = 3
	if len(w.zone) == 0 || !w.Walkers.Walks(id) {
		return false
	}
	here := w.Walkers.Whereabouts(id)
	if w.Walkers.Profile(id).Obeys {
		return w.World.Overhung(here)
	}
	for p := range here.Around(near).Points() {
		if w.World.Overhung(p) {
			return true
		}
	}
	return false
}

// findRefuge returns the nearest tile that is not overhung. If there is time, it is one on the side of home.
func (w *Watch) findRefuge(id world.ID) (refuge ai.Value) {
	const detourTicks, maxTiles = 2 * world.TicksPerSecond, 256
	here := w.Walkers.Whereabouts(id)
	if !w.World.Overhung(here) {
		return ai.Tile(here)
	}
	careful := w.Walkers.Profile(id)
	careful.Obeys, careful.Wary = true, false
	view := w.Walkers.Graph().For(careful)
	tiles := 0
	for p, cost := range view.Explore(here) {
		tiles++
		found := refuge != ai.Value{}
		switch {
		case tiles > maxTiles || found && cost.Ticks() > detourTicks:
			return refuge
		case w.World.Overhung(p):
		case view.ReachesAny(p, w.Orders.Homes()):
			return ai.Tile(p)
		case !found:
			refuge = ai.Tile(p)
		}
	}
	return refuge
}
