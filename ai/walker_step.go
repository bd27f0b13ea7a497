package ai

import (
	"colony/internal/parallel"
	"colony/world"
)

// manyWalkers is the number of walkers from which they are moved on several cores, and one
// that stands idle is looked at only every idleTicks.
const manyWalkers, idleTicks = 512, 5

func (ws *Walkers) many() bool { return ws.walkers.Len() >= manyWalkers }

// stepScratch is memory that [Walkers.Step] reuses.
type stepScratch struct {
	moveChunk func(worker, chunk int) // [Walkers.moveChunk], bound once so that no tick allocates it
	unmoved   [][]world.ID            // by chunk: the walkers that it has left for one goroutine to move
}

// Step makes this tick's requests of physics for every walker.
//
// Those who are simply walking or climbing on write only to themselves and their own bodies,
// so they are moved first, on every core. The result is the same as in the order of ids.
func (ws *Walkers) Step() {
	chunks := world.Chunks(&ws.walkers)
	for len(ws.step.unmoved) < chunks {
		ws.step.unmoved = append(ws.step.unmoved, nil)
	}
	workers := 1
	if ws.many() {
		workers = ws.PrepareReaders(chunks)
	}
	parallel.Run(workers, chunks, ws.step.moveChunk)
	ws.swim.swimmers = ws.swim.swimmers[:0]
	m := &ws.motion
	for _, ids := range ws.step.unmoved[:chunks] {
		for _, id := range ids {
			w := ws.walkers.Get(id)
			if ws.swimming(id, w) {
				ws.swim.swimmers = append(ws.swim.swimmers, id)
			} else if !w.idle() || !ws.At(id, ws.world.Place(id)) {
				m.load(id, w)
				m.advance()
			}
		}
	}
	for _, id := range ws.swim.swimmers {
		m.load(id, ws.walkers.Get(id))
		m.swim()
	}
}

// moveChunk moves the walkers of one chunk who are simply going on, finds short routes, and lists
// those that need more.
func (ws *Walkers) moveChunk(worker, chunk int) {
	reader := ws.Reader(worker)
	unmoved := ws.step.unmoved[chunk][:0]
	many := ws.many()
	for id, w := range world.Chunk(&ws.walkers, chunk) {
		awake := ws.physics.Awake(id)
		switch {
		case !ws.world.Alive(id), many && !awake && w.idle() && !ws.world.Due(id, idleTicks):
		case w.idle() && !awake && !ws.swimming(id, w) && ws.At(id, ws.world.Place(id)):
		case awake && w.goesStraightOn() && !ws.swimming(id, w):
			m := &reader.motion
			m.load(id, w)
			// A rider may get off, and one who has overshot may end any number of steps.
			if m.body.Carrier == 0 && world.TileAt(m.pos).Distance(w.step.To) <= 1 {
				m.advance()
			} else {
				unmoved = append(unmoved, id)
			}
		default:
			if many && w.lacksRoute() && ws.isShortTrip(id, w.trip.goal) && !ws.swimming(id, w) {
				found := reader.findRoute(id, &w.trip, ws.physics.Footing(id))
				if !found {
					ws.wakeTree(id)
				}
			}
			unmoved = append(unmoved, id)
		}
	}
	ws.step.unmoved[chunk] = unmoved
}
