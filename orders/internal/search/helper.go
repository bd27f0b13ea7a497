package search

import (
	"colony/internal/machinery"
	"colony/orders/internal/safety"
	"colony/world"
)

// maxStockpileSearch is how many tiles a helper looks through for a place to store something.
const maxStockpileSearch = 2000

// Helper is a finder for one of several goroutines that search at the same time. It writes
// nothing that they share, and gives up a search that would have to, or that grows costly.
// What it finds depends only on the searches since [Helper.Begin].
type Helper struct {
	Finder
	own tally
}

// Judgements is the effort that a helper has spent on marks, to be added to that of the round.
type Judgements struct {
	accepted, refused []world.Point
	spent, wasted     int
}

// NewHelper returns a helper of a finder.
func (f *Finder) NewHelper() *Helper {
	h := &Helper{}
	h.Safety = safety.New(safety.Colony{})
	h.Precedence = f.Precedence.With(h.Safety)
	return h
}

// PrepareHelpers works out what the helpers share. Room that has since been claimed may
// still count, as that only makes a helper give up.
func (f *Finder) PrepareHelpers() {
	if f.roomKnownAt == f.Priority {
		return
	}
	f.roomKnownAt = f.Priority
	f.highestRoom = f.highestRoom[:0]
	for _, kind := range f.World.Catalog().Kinds() {
		highest := 0
		if kind.Class == world.Item && f.World.Census(kind) > 0 {
			highest = f.Stockpiles.HighestWithRoom(kind, f.Priority)
		}
		f.highestRoom = append(f.highestRoom, highest)
	}
}

// BeginRound takes back the jobs that the helper has found.
func (h *Helper) BeginRound() { h.jobPool.Reset() }

// Begin readies a helper to search for so many workers, with a reader of the routes.
func (h *Helper) Begin(leader *Finder, reader, workers int) {
	check, waits, jobs := h.Safety, h.Precedence, h.jobPool
	h.Finder = *leader
	h.Safety, h.Precedence, h.jobPool = check, waits, jobs
	h.Walkers = leader.Walkers.Reader(reader)
	h.tally = &h.own
	h.helps = true
	h.bestStockpile, h.shortages = nil, nil
	h.own.reset(deferringEffort+workers*effortPerWorker, deferringEffort)
	check.Follow(leader.Safety, reader, (*refusedWiring)(&h.Finder))
	waits.Reset()
}

// EndSearch readies the helper for its next search, and reports whether the result of the last one holds.
func (h *Helper) EndSearch() (trusted bool) {
	gaveUp := h.gaveUp
	if gaveUp {
		// They may rest on an answer that was refused.
		h.Safety.ForgetRisks()
		h.Precedence.Reset()
	}
	h.gaveUp = false
	return !gaveUp && !h.own.overrun
}

// Report fills in what the helper has judged since Begin.
func (h *Helper) Report(j *Judgements) {
	*j = Judgements{accepted: j.accepted[:0], refused: j.refused[:0], spent: h.own.spent, wasted: h.own.wasted}
	for _, p := range h.own.judged {
		if h.own.accepted[p] {
			j.accepted = append(j.accepted, p)
		} else {
			j.refused = append(j.refused, p)
		}
	}
}

// Add counts a helper's judgements toward the round.
func (d *Deferrals) Add(j *Judgements) {
	for _, p := range j.accepted {
		d.judge(p, true, 0)
	}
	for _, p := range j.refused {
		d.judge(p, false, 0)
	}
	d.spent += j.spent
	d.wasted += j.wasted
}

// refusedWiring has a helper give up, since foreseeing what wires do is not pure.
type refusedWiring Finder

func (w *refusedWiring) refuse() machinery.Throw {
	w.gaveUp = true
	return machinery.Throw{}
}

func (w *refusedWiring) ForeseeThrow(world.ID) machinery.Throw                    { return w.refuse() }
func (w *refusedWiring) ForeseeRemoval(world.ID) machinery.Throw                  { return w.refuse() }
func (w *refusedWiring) ForeseeBuilding(*world.Kind, world.Point) machinery.Throw { return w.refuse() }
