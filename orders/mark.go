package orders

import (
	"iter"

	"colony/world"
	"colony/world/fixed"
)

// armsReach is how far from a worker its work can be.
const armsReach = 2

// mark is the work ordered on one tile: to clear it, to build on it, or one and
// then the other.
type mark struct {
	at                     world.Point
	clear                  Labour // Dig, Harvest, Remove, a declared kind of order, or none
	build                  *Blueprint
	forceClear, forceBuild bool
	priority               int
	progress               fixed.Num   // ticks of work done on the present labour
	follow                 bool        // it is part of a vein
	joins                  bool        // it is part of a way to goal
	goal                   world.Point // of that way, or the far end of a lift
	worker                 world.ID    // whoever has claimed it; the book keeps this true
	held                   string      // why a declared kind of order waits, in its own words
}

// plain returns what was ordered, whoever is doing it.
func (m mark) plain() mark {
	m.worker = 0
	return m
}

// labour returns the work that comes next.
func (m *mark) labour() Labour {
	if m.clear != "" {
		return m.clear
	}
	return Build
}

func (m *mark) endClearing() {
	m.clear, m.forceClear, m.follow, m.progress, m.held = "", false, false, 0, ""
}

func (m *mark) forced() bool { return m.clear != "" && m.forceClear || m.clear == "" && m.forceBuild }

// building returns the blueprint, if building is what comes next.
func (m *mark) building() *Blueprint {
	if m.clear != "" {
		return nil
	}
	return m.build
}

// markBook holds the marks, and counts that spare searches from reading them all.
type markBook struct {
	tiles      plane[*mark]
	sites      plane[*mark]    // every tile that a planned thing will take up
	nearby     plane[uint8]    // how many marks are within arm's reach
	open       plane[uint8]    // the priority of each mark that nobody has claimed
	reachable  plane[uint32]   // a bit for each offset in nearestFirst that has an open mark
	workers    plane[world.ID] // who has claimed each tile, which outlasts any edit of its mark
	byPriority [HighestPriority + 1]int
	materials  []int      // by kind: what all planned things will take
	beforeEdit func(mark) // may be nil
}

func newMarkBook(w *world.World) markBook {
	return markBook{
		tiles: newPlane[*mark](w), sites: newPlane[*mark](w), nearby: newPlane[uint8](w),
		open: newPlane[uint8](w), reachable: newPlane[uint32](w), workers: newPlane[world.ID](w),
		materials: make([]int, len(w.Catalog().Kinds())),
	}
}

// edit changes the mark on a tile. There may be none before, or after.
func (b *markBook) edit(p world.Point, change func(*mark)) {
	m := b.tiles.get(p)
	if m == nil {
		m = &mark{at: p, priority: DefaultPriority}
	} else {
		b.count(m, -1, nil)
	}
	if b.beforeEdit != nil {
		b.beforeEdit(*m)
	}
	change(m)
	if m.clear != "" || m.build != nil {
		b.count(m, 1, m)
	}
	b.assign(p, b.workers.get(p))
}

// assign notes who has claimed the work on a tile, or that nobody has.
func (b *markBook) assign(p world.Point, worker world.ID) {
	b.workers.set(p, worker)
	var priority uint8
	if m := b.tiles.get(p); m != nil {
		m.worker = worker
		if worker == 0 {
			priority = uint8(m.priority)
		}
	}
	if (priority == 0) != (b.open.get(p) == 0) {
		for i, offset := range nearestFirst {
			stand := p.Shift(-offset.X, -offset.Y)
			b.reachable.set(stand, b.reachable.get(stand)^1<<i)
		}
	}
	b.open.set(p, priority)
}

func (b *markBook) count(m *mark, by int, entry *mark) {
	b.tiles.set(m.at, entry)
	b.byPriority[m.priority] += by
	for p := range m.at.Around(armsReach).Points() {
		b.nearby.set(p, uint8(int(b.nearby.get(p))+by))
	}
	if m.build == nil {
		return
	}
	for p := range m.build.footprint(m.at).Points() {
		b.sites.set(p, entry)
	}
	for _, cost := range m.build.Cost {
		b.materials[cost.Kind.Index] += by * cost.Count
	}
}

// within yields the marks in an area.
func (b *markBook) within(area world.Rect) iter.Seq[*mark] {
	return func(yield func(*mark) bool) {
		for p := range area.Points() {
			if m := b.tiles.get(p); m != nil && !yield(m) {
				return
			}
		}
	}
}

// Mark is the next work on a tile, as it is shown.
type Mark struct {
	At       world.Point
	Labour   Labour
	Planned  *Blueprint // what is to be built there in the end, if anything
	Kind     *Kind      // of the order, if it is a declared one
	Priority int
	Forced   bool      // it is done even if it is not safe
	Worker   world.ID  // who has claimed it, or zero
	Progress fixed.Num // from 0 to 1
}

func (o *Orders) show(m *mark) Mark {
	return Mark{
		At: m.at, Labour: m.labour(), Planned: m.build, Kind: o.rules.kind(m.clear), Priority: m.priority, Forced: m.forced(),
		Worker: m.worker, Progress: min(m.progress/fixed.Num(o.workFor(m)), fixed.One),
	}
}

// Marks yields every mark, in reading order.
func (o *Orders) Marks() iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		for _, m := range o.marks.tiles.all() {
			if !yield(o.show(m)) {
				return
			}
		}
	}
}

// MarkCount counts the marks.
func (o *Orders) MarkCount() int { return o.marks.tiles.count }

// MarkAt returns the mark on a tile, or that of a building planned over it.
func (o *Orders) MarkAt(p world.Point) (Mark, bool) {
	if m := o.markOver(p); m != nil {
		return o.show(m), true
	}
	return Mark{}, false
}

func (o *Orders) markOver(p world.Point) *mark {
	if m := o.marks.tiles.get(p); m != nil {
		return m
	}
	return o.marks.sites.get(p)
}

// taskFor returns what a mark's digging or harvesting is, as far as is known.
func (o *Orders) taskFor(m *mark) *task {
	switch rules := o.rules.tiles[o.world.KnownTile(m.at).ID]; m.clear {
	case Dig:
		return rules.dig
	case Harvest:
		return rules.harvest
	case "", Remove:
		return nil
	default:
		return o.rules.kind(m.clear).task
	}
}

// workFor returns the ticks that a mark's next labour takes.
func (o *Orders) workFor(m *mark) int {
	const removal = 15
	if b := m.building(); b != nil {
		return b.work
	}
	if t := o.taskFor(m); t != nil {
		return t.work
	}
	return removal
}

// outcome returns the tile that a mark's next labour leaves.
func (o *Orders) outcome(m *mark) *world.Tile {
	b, t := m.building(), o.taskFor(m)
	switch {
	case b != nil && b.tile != nil:
		return b.tile
	case b != nil || m.clear == Remove && o.covered.get(m.at) != 0:
		return o.world.KnownTile(m.at)
	case t != nil && t.becomes != nil:
		return t.becomes
	case t != nil && t.spares:
		return o.world.KnownTile(m.at)
	}
	return o.world.Air()
}
