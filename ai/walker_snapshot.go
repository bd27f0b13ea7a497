package ai

import (
	"fmt"

	"colony/ai/nav"
	"colony/internal/record"
	"colony/world"
)

// Snapshot returns the state of every walker and link. Profiles are not in it,
// since whoever sets them can set them again.
func (ws *Walkers) Snapshot() (saved record.Travel) {
	for id, w := range ws.walkers.All() {
		saved.Walkers = append(saved.Walkers, w.record(id))
	}
	for id, l := range ws.links.all.All() {
		saved.Links = append(saved.Links, l.record(id))
	}
	return saved
}

func (w *walker) record(id world.ID) record.Walker {
	r := record.Walker{
		ID:        uint64(id),
		Going:     w.trip.going,
		Reckless:  w.trip.reckless,
		Goal:      w.trip.goal.Record(),
		Committed: w.step.committed,
		Phase:     uint8(w.step.phase),
		Wait:      int32(w.step.wait),
		Timer:     int32(w.step.timer),
		TicksLeft: int32(w.step.ticksLeft),
	}
	for _, step := range w.trip.ahead() {
		r.Route = append(r.Route, stepRecord(step))
	}
	if w.step.exists() {
		r.Step = new(stepRecord(w.step.Step))
	}
	return r
}

func (l *link) record(id world.ID) record.Link {
	return record.Link{
		ID:        uint64(id),
		From:      l.ends[0].Record(),
		To:        l.ends[1].Record(),
		Returning: l.heading == 0,
		Open:      l.open,
		HeldUntil: int32(l.heldUntil),
	}
}

func stepRecord(step nav.Step) record.Step {
	return record.Step{Type: step.Type.Name, From: step.From.Record(), To: step.To.Record(), Variant: step.Variant}
}

// Restore puts the walkers and links of a restored world back as they were.
func (ws *Walkers) Restore(saved record.Travel) error {
	for _, r := range saved.Links {
		if err := ws.links.restore(r); err != nil {
			return fmt.Errorf("link %d: %w", r.ID, err)
		}
	}
	for _, r := range saved.Walkers {
		if err := ws.restore(r); err != nil {
			return fmt.Errorf("walker %d: %w", r.ID, err)
		}
	}
	return nil
}

func (ls *Links) restore(r record.Link) error {
	l := ls.all.Get(world.ID(r.ID))
	if l == nil {
		return fmt.Errorf("its kind has no %s", LinkComponent)
	}
	from := world.PointFrom(r.From)
	*l = link{ends: [2]world.Point{from, from}, heading: 1, open: r.Open, heldUntil: int(r.HeldUntil)}
	if r.Returning {
		l.heading = 0
	}
	if r.From == r.To && ls.world.Contains(from) {
		return nil // it has not been joined to anything
	}
	return ls.Join(world.ID(r.ID), world.PointFrom(r.To))
}

func (ws *Walkers) restore(r record.Walker) (err error) {
	w := ws.walkers.Get(world.ID(r.ID))
	if w == nil {
		return fmt.Errorf("its kind has no %s", WalkerComponent)
	}
	w.trip = trip{
		going:    r.Going,
		reckless: r.Reckless,
		goal:     world.PointFrom(r.Goal),
		route:    make([]nav.Step, len(r.Route)),
	}
	for i, step := range r.Route {
		w.trip.route[i], err = ws.stepFrom(step)
		if err != nil {
			return err
		}
	}
	if r.Step != nil {
		w.step = activeStep{
			committed: r.Committed,
			phase:     int(r.Phase),
			wait:      int(r.Wait),
			timer:     int(r.Timer),
			ticksLeft: int(r.TicksLeft),
		}
		w.step.Step, err = ws.stepFrom(*r.Step)
	}
	return err
}

func (ws *Walkers) stepFrom(r record.Step) (nav.Step, error) {
	generator, err := ws.graph.Type(r.Type)
	step := nav.Step{Type: generator, From: world.PointFrom(r.From), To: world.PointFrom(r.To), Variant: r.Variant}
	if err == nil && !(ws.world.Contains(step.From) && ws.world.Contains(step.To)) {
		err = fmt.Errorf("a step from %v to %v leaves the map", step.From, step.To)
	}
	return step, err
}
