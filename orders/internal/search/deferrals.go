package search

import (
	"fmt"

	"colony/internal/record"
	"colony/orders/internal/container"
	"colony/world"
)

// Limits on the safety.Effort that one round spends on marks that it refuses.
const (
	deferringEffort = 3_000 // beyond this, those marks are deferred
	maxEffort       = 8_000 // beyond this, other marks wait for the next tick
)

// effortPerWorker is about what it takes to accept a mark or two.
const effortPerWorker = 300

// Deferrals keeps a great deal of blocked work from being checked again in every round.
// A round that spends much on refusing marks sets them aside for some seconds, and the
// next round goes on with the others. Work that is done nearby, or a new order, brings
// them back sooner.
type Deferrals struct {
	world *world.World
	until container.TileMap[int] // the tick when each deferred mark is looked at again

	tally // of this round
}

// tally is the marks that some searches have judged, and the effort that it took.
type tally struct {
	accepted      map[world.Point]bool // for each mark that has been judged: whether anyone may do it
	judged        []world.Point
	budget, spent int // on all marks
	limit, wasted int // on those that were refused
	overrun       bool
}

func (t *tally) reset(budget, limit int) {
	if t.accepted == nil {
		t.accepted = map[world.Point]bool{}
	}
	clear(t.accepted)
	*t = tally{accepted: t.accepted, judged: t.judged[:0], budget: budget, limit: limit}
}

// NewDeferrals returns deferrals for the marks of a world.
func NewDeferrals(w *world.World) *Deferrals {
	return &Deferrals{world: w, until: container.NewTileMap[int](w)}
}

// Contains reports whether the mark on a tile is set aside.
func (d *Deferrals) Contains(p world.Point) bool { return d.until.Len() > 0 && d.until.Get(p) != 0 }

// Overrun reports whether this round has left some marks unjudged.
func (d *Deferrals) Overrun() bool { return d.overrun }

// Wake brings back the marks in an area.
func (d *Deferrals) Wake(area world.Rect) {
	if d.until.Len() == 0 {
		return
	}
	for p := range area.Points() {
		d.until.Set(p, 0)
	}
}

// WakeAll brings back every mark.
func (d *Deferrals) WakeAll() { d.wakeIf(func(int) bool { return true }) }

func (d *Deferrals) wakeIf(due func(until int) bool) {
	if d.until.Len() == 0 {
		return
	}
	for p, until := range d.until.All() {
		if due(until) {
			d.until.Set(p, 0)
		}
	}
}

func (d *Deferrals) beginRound(workers int) {
	d.wakeIf(func(until int) bool { return until <= d.world.Tick() })
	d.reset(2*maxEffort+workers*effortPerWorker, maxEffort)
}

func (t *tally) hasJudged(p world.Point) bool {
	_, judged := t.accepted[p]
	return judged
}

// mayJudge reports whether a mark may be judged in this round. One that has been judged
// costs little to judge again, for another tile or worker.
func (t *tally) mayJudge(p world.Point) bool {
	return t.wasted <= t.limit && t.spent <= t.budget || t.hasJudged(p)
}

func (t *tally) judge(p world.Point, accepted bool, effort int) {
	if !t.hasJudged(p) {
		t.judged = append(t.judged, p)
	}
	t.accepted[p] = t.accepted[p] || accepted
	t.spent += effort
	if !accepted {
		t.wasted += effort
	}
}

// EndRound defers the marks that were refused, if that was costly. They wait behind those
// that are deferred already, for long enough to keep the mean effort of a tick low.
func (d *Deferrals) EndRound() {
	const minTicks, maxTicks, effortPerTick = 50, 600, 250
	if d.wasted <= deferringEffort {
		return
	}
	now := d.world.Tick()
	last := now + minTicks
	for _, until := range d.until.All() {
		last = max(last, until)
	}
	until := min(last+d.wasted/effortPerTick, now+maxTicks)
	for _, p := range d.judged {
		if !d.accepted[p] {
			d.until.Set(p, until)
		}
	}
}

// Snapshot returns the deferrals in reading order.
func (d *Deferrals) Snapshot() (saved []record.Deferral) {
	for p, until := range d.until.All() {
		saved = append(saved, record.Deferral{At: p.Record(), Until: int64(until)})
	}
	return saved
}

// Restore puts back one deferral.
func (d *Deferrals) Restore(saved record.Deferral) error {
	p := world.PointFrom(saved.At)
	if !d.world.Contains(p) || saved.Until <= 0 {
		return fmt.Errorf("%v cannot be deferred until tick %d", p, saved.Until)
	}
	d.until.Set(p, int(saved.Until))
	return nil
}
