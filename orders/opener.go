package orders

import "colony/world"

// opener returns a mark that can be reached and whose work leads on toward m, or
// nil if no marked work ever would.
func (q *inquiry) opener(m *mark) *mark {
	if q.openers == nil {
		q.openers = map[*mark]*mark{}
		for _, p := range q.parties {
			if p.labours&^q.bit(Haul) != 0 {
				q.spread(p)
			}
		}
	}
	if opener := q.openers[m]; opener != m {
		return opener
	}
	return nil
}

// spread floods outward from a party, by its routes and through marked tiles as
// if they were done.
func (q *inquiry) spread(p *party) {
	type front struct {
		at     world.Point
		opener *mark // nil while the flood is still on ground that can be reached now
	}
	view, visited := q.view(p.crew), map[world.Point]bool{}
	var fronts []front
	visit := func(at world.Point, opener *mark) {
		if !visited[at] {
			visited[at], fronts = true, append(fronts, front{at, opener})
		}
	}
	for at := range view.Explore(p.here) {
		visit(at, nil)
	}
	for i := 0; i < len(fronts); i++ {
		f := fronts[i]
		for step := range view.Steps(f.at) {
			visit(step.To, f.opener)
		}
		if q.marks.nearby.get(f.at) == 0 {
			continue
		}
		for m := range q.marks.within(f.at.Around(armsReach)) {
			if q.openers[m] == nil && world.ClearLine(q.world.Known(), f.at, m.at) {
				q.openers[m] = f.opener
				if f.opener == nil {
					q.openers[m] = m
				}
			}
			if opener := q.openers[m]; opener != nil && !q.finalTile(m.at).Solid && m.clear != Harvest {
				visit(m.at, opener)
			}
			if opener := q.openers[m]; opener != nil && m.build != nil && m.build.tile != nil && view.Open(m.at.Above()) {
				visit(m.at.Above(), opener) // what is built can be stood on
			}
		}
		if f.opener != nil && !view.Rests(f.at) {
			for _, next := range [...]world.Point{f.at.Shift(-1, 0), f.at.Shift(1, 0), f.at.Above(), f.at.Below()} {
				if landing, lands := view.Landing(next); lands {
					visit(landing, f.opener)
				}
			}
		}
	}
}
