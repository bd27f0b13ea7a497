package nearest

import (
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// perThing is how many colonists are shortlisted for each thing.
const perThing = 4

// Shortlist is the colonists who are nearest to a few things that many want. It
// spares the others from searching the map. The zero value is ready to use.
type Shortlist struct {
	tick      int // for which it was made
	everyone  bool
	colonists []world.ID
	goals     []nav.Approach // scratch
}

// Shortlisted reports whether a colonist is on a shortlist, which is made once in a tick.
func (f *Finder) Shortlisted(list *Shortlist, id world.ID, things iter.Seq[world.ID], wants func(world.ID) bool) bool {
	if list.tick != f.World.Tick() {
		list.tick = f.World.Tick()
		f.fill(list, f.Walkers.View(id), things, wants)
	}
	return list.everyone || slices.Contains(list.colonists, id)
}

func (f *Finder) fill(list *Shortlist, view nav.View, things iter.Seq[world.ID], wants func(world.ID) bool) {
	list.colonists = list.colonists[:0]
	list.goals = list.goals[:0]
	homes := f.Homes.Tiles()
	for thing := range things {
		p, lands := view.Landing(f.World.Place(thing))
		if lands && view.ReachesAny(p, homes) && view.ReachedFromAny(homes, p) {
			list.goals = append(list.goals, nav.Approach{Goal: p})
		}
	}
	// If a quarter of the colony would be listed, the things are common, and anyone soon finds one.
	list.everyone = len(list.goals)*perThing*4 > f.Colonists.Len()
	if list.everyone {
		return
	}
	for _, goal := range list.goals {
		enough := len(list.colonists) + perThing
		for approach := range view.Toward(goal) {
			for id := range f.World.At(approach.From) {
				if f.Colonists.Contains(id) && wants(id) {
					list.colonists = append(list.colonists, id)
				}
			}
			if len(list.colonists) >= enough {
				break
			}
		}
	}
}
