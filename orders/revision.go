package orders

import (
	"slices"

	"colony/internal/record"
	"colony/world"
)

// Revise runs a change of orders, and returns what [Orders.Revert] needs to take it back.
func (o *Orders) Revise(change func()) record.Revision {
	var revision record.Revision
	var before []mark
	noted := map[world.Point]bool{}
	o.revision, o.marks.beforeEdit = &revision, func(m mark) {
		if !noted[m.at] {
			noted[m.at], before = true, append(before, m)
		}
	}
	change()
	o.revision, o.marks.beforeEdit = nil, nil
	slices.SortFunc(before, func(a, b mark) int { return a.at.Compare(b.at) })
	for _, was := range before {
		if now := o.draftAt(was.at); now.plain() != was.plain() {
			revision.Marks = append(revision.Marks, record.RevisedMark{Was: was.record(), Left: o.marks.tiles.get(was.at) != nil})
		}
	}
	return revision
}

// Revert puts orders back as they were before a revision. Work that has been done
// since stays done, and whatever no longer suits the map is left out.
func (o *Orders) Revert(revision record.Revision) {
	o.revertMarks(revision.Marks)
	for _, was := range slices.Backward(revision.Stores) {
		if p := world.PointFrom(was.At); was.Priority == 0 && o.world.Contains(p) {
			o.setStore(p, nil)
		} else {
			_ = o.restoreStore(was) // it refuses only what a damaged save could hold
		}
	}
	for _, at := range revision.Toggled {
		if p := world.PointFrom(at); o.world.Contains(p) {
			o.world.Forbid(p, !o.world.Forbidden(p))
		}
	}
	for _, revised := range revision.Standing {
		o.revertStanding(revised)
	}
	o.callRolls()
	o.rematch = true
}

func (o *Orders) revertMarks(revised []record.RevisedMark) {
	var changed []mark
	for _, r := range revised {
		was, err := o.markFrom(r.Was)
		switch now := o.marks.tiles.get(was.at); {
		case err != nil, now == nil && r.Left:
		case now != nil && now.clear == was.clear && now.build == was.build:
			// It is the same work, so its worker goes on with it.
			was.progress, was.held = now.progress, now.held
			o.marks.edit(was.at, func(m *mark) { *m = was })
		default:
			changed = append(changed, was)
			if now != nil {
				o.unmark(now)
			}
		}
	}
	// A plan has room only once its site is marked for clearing, and its floor is planned.
	for _, was := range changed {
		was.build = nil
		if was.clear != "" && o.clearable(was.at, was.clear) {
			o.marks.edit(was.at, func(m *mark) { *m = was })
		}
	}
	for _, was := range slices.Backward(changed) {
		if was.build != nil && o.room(was.build, was.at) == nil {
			if o.marks.tiles.get(was.at) == nil {
				was.endClearing()
			}
			o.marks.edit(was.at, func(m *mark) { *m = was })
		}
	}
	for _, was := range changed {
		o.review(was.at)
	}
}

func (o *Orders) revertStanding(revised record.RevisedStanding) {
	was := revised.Was
	order := standingFrom(was)
	if i := slices.IndexFunc(o.standing, func(s Standing) bool { return !s.Keep && s.Item == was.Item }); !was.Keep && revised.Added >= 0 {
		// What has been made since is not ordered again.
		order.Count = 0
		if i >= 0 {
			order.Count = o.standing[i].Count - int(revised.Added)
		}
	}
	o.Order(Standing{Keep: was.Keep, Item: was.Item})
	if order.Count > 0 {
		_ = o.restoreStanding(order.record()) // as for a stockpile
	}
}
