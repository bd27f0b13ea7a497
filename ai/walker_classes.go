package ai

import (
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// walkerClasses keeps the walkers sorted by class. No class is empty.
type walkerClasses []*walkerClass

type walkerClass struct {
	key     nav.Class
	profile nav.Profile // of one who is or was a member
	members world.Table[struct{}]
}

func (cs walkerClasses) index(key nav.Class) int {
	return slices.IndexFunc(cs, func(c *walkerClass) bool { return c.key == key })
}

func (cs *walkerClasses) add(id world.ID, profile nav.Profile) {
	i := cs.index(profile.Class())
	if i < 0 {
		i = len(*cs)
		*cs = append(*cs, &walkerClass{key: profile.Class(), profile: profile})
	}
	(*cs)[i].members.Add(id)
}

func (cs *walkerClasses) remove(id world.ID, key nav.Class) {
	i := cs.index(key)
	members := &(*cs)[i].members
	members.Delete(id)
	if members.Len() == 0 {
		*cs = slices.Delete(*cs, i, i+1)
	}
}

// Classes yields the classes that have a walker, in no fixed order.
func (ws *Walkers) Classes() iter.Seq[nav.Class] {
	return func(yield func(nav.Class) bool) {
		for _, c := range ws.classes {
			if !yield(c.key) {
				return
			}
		}
	}
}

// OfClass yields the walkers of a class, in index order.
func (ws *Walkers) OfClass(class nav.Class) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		i := ws.classes.index(class)
		if i < 0 {
			return
		}
		for id := range ws.classes[i].members.All() {
			if !yield(id) {
				return
			}
		}
	}
}
