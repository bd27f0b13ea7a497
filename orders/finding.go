package orders

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// inquiry is the working of an [Inquiry]. It remembers what it finds.
type inquiry struct {
	*audit
	parties  []*party
	findings map[*mark]finding
	openers  map[*mark]*mark // for marks out of reach: the one whose work leads on to them
	plan     *plan
	had      func(*world.Kind) bool // may be nil
}

// party is colonists who could all take the same jobs.
type party struct {
	vantage
	members  []world.ID
	here     world.Point
	stranded bool
	stock    map[*world.Kind]int
}

// finding is why one mark waits.
type finding struct {
	blocked Blocked
	who     world.ID // who is in the way, or would be trapped
	digger  bool     // who is the one that would do the work
	first   *mark    // what it waits for
	cuts    bool     // it waits so as not to cut first off
	spoils  string
	lacks   *world.Stack
}

func (o *Orders) inquire() *inquiry {
	q := &inquiry{audit: o.newAudit(o.takeMuster(new(muster))), findings: map[*mark]finding{}}
	byVantage := map[vantage]*party{}
	for _, c := range q.crews {
		view := q.view(c)
		for _, id := range c.members {
			here := o.walkers.Whereabouts(id)
			v := vantage{c, view.Region(here), o.trades(id)}
			if byVantage[v] == nil {
				byVantage[v] = &party{vantage: v, here: here, stranded: !view.ReachesAny(here, q.homes)}
				q.parties = append(q.parties, byVantage[v])
			}
			byVantage[v].members = append(byVantage[v].members, id)
		}
	}
	return q
}

// Foresee says how each of a draft's marks would stand, if it were placed, and
// why the first that is unsafe would wait.
func (o *Orders) Foresee(d Draft) (blocked []Blocked, danger string) {
	var before []mark
	for _, drafted := range d.marks {
		before = append(before, o.draftAt(drafted.at))
		o.marks.edit(drafted.at, func(m *mark) { *m = drafted })
	}
	q := o.inquire()
	for _, m := range d.marks {
		blocked = append(blocked, q.blockedAt(m.at))
	}
	if i := slices.Index(blocked, WouldTrap); i >= 0 {
		danger = q.why(d.marks[i].at)
	}
	for _, old := range slices.Backward(before) {
		o.marks.edit(old.at, func(m *mark) { *m = old })
	}
	return blocked, danger
}

func (q *inquiry) blockedAt(p world.Point) Blocked {
	if m := q.markOver(p); m != nil {
		return q.find(m).blocked
	}
	return ""
}

func (q *inquiry) find(m *mark) finding {
	f, known := q.findings[m]
	if !known {
		f = q.investigate(m)
		q.findings[m] = f
	}
	return f
}

func (q *inquiry) investigate(m *mark) finding {
	if m.worker != 0 {
		if q.outcome(m).Solid && other(q.occupantsOf(m.at), m.worker) != 0 {
			return finding{blocked: Occupied, who: other(q.occupantsOf(m.at), m.worker)}
		}
		return finding{}
	}
	if m.held != "" {
		return finding{blocked: Held}
	}
	if first := q.obstruction(m); first != nil {
		return finding{blocked: Behind, first: first}
	}
	// Of all who might do it, the one that comes closest gives the reason.
	closeness := []Blocked{Unreachable, WouldTrap, Behind, NoMaterial, Occupied, ""}
	best := finding{blocked: Unreachable}
	for _, p := range q.parties {
		if p.labours&q.bit(m.labour()) == 0 {
			continue
		}
		if f := q.try(m, p); slices.Index(closeness, f.blocked) > slices.Index(closeness, best.blocked) {
			best = f
		}
	}
	if best.blocked == Unreachable {
		if opener := q.opener(m); opener != nil {
			return finding{blocked: Behind, first: opener}
		}
	}
	return best
}

// try follows the matcher's checks for one party.
func (q *inquiry) try(m *mark, p *party) finding {
	view, reached, safe := q.view(p.crew), false, false
	for stand := range q.stands(view, q.world.Known(), p.crew, m) {
		if view.Reaches(p.here, stand) {
			reached, safe = true, m.forced() || q.safeFrom(p.crew, m, stand, p.stranded)
			if safe {
				break
			}
		}
	}
	if !reached {
		return finding{blocked: Unreachable}
	}
	if lacks := q.lacks(m.building(), p); lacks != nil {
		return finding{blocked: NoMaterial, lacks: lacks}
	}
	r := q.riskOf(m)
	// A party of one can be its own only victim, and choose a better place to stand.
	exempt := func(creatures []world.ID) world.ID {
		if len(creatures) == 1 && slices.Contains(p.members, creatures[0]) {
			return creatures[0]
		}
		return 0
	}
	switch victim, occupant := other(r.victims, exempt(r.victims)), other(r.occupants, exempt(r.occupants)); {
	case r.vetoed():
		return finding{blocked: WouldTrap, spoils: r.spoils}
	case !safe && q.wayOutPlanned(m) != nil:
		return finding{blocked: Behind, first: q.wayOutPlanned(m)}
	case !safe:
		return finding{blocked: WouldTrap, who: p.members[0], digger: true}
	case q.yieldsTo(m) != nil:
		return finding{blocked: Behind, first: q.yieldsTo(m), cuts: true}
	case occupant != 0:
		return finding{blocked: Occupied, who: occupant}
	case victim != 0:
		return finding{blocked: WouldTrap, who: victim}
	}
	return finding{}
}

// wayOutPlanned returns a ladder, a rope or a platform that is to be built near a
// mark, and on ground that is clear already.
func (q *inquiry) wayOutPlanned(m *mark) *mark {
	for next := range q.marks.within(m.at.Around(armsReach + 1)) {
		if b := next.building(); next != m && b != nil && b.tile != nil && b.tile.Shape.Has(world.Ladder|world.Rope|world.Platform) {
			return next
		}
	}
	return nil
}

// lacks returns a material that a party cannot get enough of. What is claimed or
// carried is not lacking: it will be free again, or used.
func (q *inquiry) lacks(b *Blueprint, p *party) *world.Stack {
	if b == nil {
		return nil
	}
	if p.stock == nil {
		p.stock = q.stockFor(q.view(p.crew), p.here)
	}
	for i, cost := range b.Cost {
		if p.stock[cost.Kind] < cost.Count {
			return &b.Cost[i]
		}
	}
	return nil
}

func (q *inquiry) stockFor(view nav.View, here world.Point) map[*world.Kind]int {
	w, stock := q.world, map[*world.Kind]int{}
	for item := range w.All(world.Item) {
		holder := w.Holder(item)
		if holder != 0 && (w.Worn(item) || q.colonists.Get(holder) == nil) {
			continue
		}
		p, lands := view.Landing(w.Place(item))
		if holder != 0 {
			p, lands = q.walkers.Whereabouts(holder), true
		}
		if lands && !w.Forbidden(p) && view.Reaches(here, p) && view.Reaches(p, here) {
			stock[w.Kind(item)] += w.Count(item)
		}
	}
	return stock
}

// passes reports whether the order on a tile waits only for a creature to move.
func (q *inquiry) passes(p world.Point) bool {
	f := q.find(q.markOver(p))
	return f.who != 0 && !f.digger
}
