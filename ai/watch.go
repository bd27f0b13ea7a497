package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// watchList keeps how some minds last weighed each option, for [Minds.Inspect]. A
// consideration may be a script, so a view cannot simply run it again. Nothing here is
// saved, or read by a mind.
type watchList struct {
	minds     world.Table[weighings]
	automatic int // any mind that decides is added while there are fewer than this
}

// weighings are those of one mind.
type weighings map[*Action]*weighing

// weighing is how an option was last weighed.
type weighing struct {
	tick    int
	weight  fixed.Num
	verdict verdict
	scores  []fixed.Num // of the considerations that were reached
}

// of returns the weighing of an action, which it adds if there is none.
func (all weighings) of(action *Action) *weighing {
	w := all[action]
	if w == nil {
		w = new(weighing)
		all[action] = w
	}
	return w
}

// Watch has a mind keep its scores from now on, for [Minds.Inspect].
func (m *Minds) Watch(id world.ID) {
	if m.minds.Get(id) != nil && m.watch.minds.Get(id) == nil {
		*m.watch.minds.Add(id) = weighings{}
	}
}

// WatchFirst watches each mind that decides anything, until count minds are watched.
func (m *Minds) WatchFirst(count int) { m.watch.automatic = count }
