package ai

import "colony/internal/parallel"

// readers is what lets several goroutines ask about walkers at the same time.
type readers struct {
	all     []*Walkers // the first is the one that NewWalkers made
	classes walkerClasses
}

// PrepareReaders returns how many workers should share some chunks of work. Until the world
// or a walker next changes, each may then ask its own [Walkers.Reader] about any walker.
func (ws *Walkers) PrepareReaders(chunks int) (workers int) {
	workers = parallel.Workers(chunks)
	if workers == 1 || !ws.graph.Concurrent() {
		return 1
	}
	for _, c := range ws.readers.classes {
		ws.graph.For(c.profile)
	}
	for number := len(ws.readers.all); number < workers; number++ {
		reader := &Walkers{
			world:    ws.world,
			physics:  ws.physics,
			graph:    ws.graph.Reader(number),
			links:    ws.links,
			walkers:  ws.walkers,
			readers:  ws.readers,
			moves:    ws.moves,
			wakeTree: ws.wakeTree,
		}
		reader.motion = motion{walkers: reader, world: ws.world, physics: ws.physics}
		ws.readers.all = append(ws.readers.all, reader)
	}
	return workers
}

// Reader returns the same walkers, with a [nav.Graph.Reader] of their graph. Number 0 is
// the original. The others are only for queries, and only up to what [Walkers.PrepareReaders] returned.
func (ws *Walkers) Reader(number int) *Walkers { return ws.readers.all[number] }
