package nav

// Work is reckoned in tiles settled by a plain search.
const (
	buildWork  = 3  // to build an atlas, for each tile that has steps
	changeWork = 16 // to keep one up, for each tile whose steps change
	traceWork  = 4
	lowerWork  = 2
	expandWork = 2
)

const (
	// mostAtlasTiles bounds an atlas's memory, and the pause while it is built.
	mostAtlasTiles = 1 << 17
	// freshRoutes is how many routes show how well a new atlas does.
	freshRoutes = 64
	mostLapses  = 3
)

// ledgers are those of the classes that have sought long routes in a layer.
type ledgers struct {
	tiles int // that have steps
	all   []*ledger
}

// ledger decides when a class has an atlas. Long routes earn credit, and changes
// to the map use it up, with an atlas or without. One is built when the credit would
// pay for it, and lapses when there is none left. None of this affects a result.
type ledger struct {
	class   *regions
	atlas   *atlas
	credit  int64
	lapses  int  // each doubles the credit that the next atlas needs
	slowest Cost // bounds scale well to a quicker pace, but not to a slower

	plain, fresh rate  // of searches without an atlas, and with a new one
	slack        int64 // work that a new atlas would have spared
}

// rate is the work that some routes took.
type rate struct{ routes, work, steps int64 }

func (r *rate) add(work int64, steps int) {
	r.routes, r.work, r.steps = r.routes+1, r.work+work, r.steps+int64(steps)
}

func (r *rate) workFor(steps int) int64 { return r.work * int64(steps) / max(r.steps, 1) }

func (ls *ledgers) of(class *regions) *ledger {
	for _, l := range ls.all {
		if l.class == class {
			return l
		}
	}
	ls.all = append(ls.all, &ledger{class: class})
	return ls.all[len(ls.all)-1]
}

func (ls *ledgers) noteChange(n node, old, edges []edge) {
	ls.tiles += min(len(edges), 1) - min(len(old), 1)
	for _, l := range ls.all {
		l.earn(-changeWork)
		if l.atlas != nil {
			l.atlas.junctions.noteChange(n, old, edges)
		}
	}
}

func (l *ledger) price() int64 { return int64(l.class.layer.ledgers.tiles) * buildWork }

func (l *ledger) earn(work int64) {
	l.credit += work
	if l.credit >= 0 {
		return
	}
	if l.atlas != nil {
		*l = ledger{class: l.class, lapses: min(l.lapses+1, mostLapses)}
	}
	l.credit = 0
}

// notePlain records a long search that was made without an atlas.
func (l *ledger) notePlain(start node, pace Cost, settled, steps int) {
	l.plain.add(int64(settled), steps)
	l.slowest = max(l.slowest, pace)
	l.earn(int64(settled - shortSearch))
	if l.credit >= l.price()<<l.lapses && l.class.layer.ledgers.tiles <= mostAtlasTiles {
		l.credit = l.price() / 2
		l.build(start)
	}
}

func (l *ledger) build(within node) {
	l.atlas = newAtlas(l.class, l.slowest, within)
	l.slowest, l.fresh, l.slack = 0, rate{}, 0
}

// noteGuided records a search that was made with the atlas.
func (l *ledger) noteGuided(start node, pace Cost, work effort, steps int) {
	search := int64(work.expanded) * expandWork
	l.slowest = max(l.slowest, pace)
	if l.fresh.routes < freshRoutes {
		l.fresh.add(search, steps)
	} else {
		// The margin keeps chance from passing for slack.
		l.slack = max(0, l.slack+search-l.fresh.workFor(steps)*3/2)
	}
	saved := l.plain.workFor(steps) - search - int64(work.traced)*traceWork - int64(work.lowered)*lowerWork
	l.earn(min(saved, l.price()-l.credit))
	if l.slack > l.price() {
		l.build(start)
	}
}
