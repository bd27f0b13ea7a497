package ai

import (
	"colony/ai/nav"
	"colony/internal/parallel"
)

// PrepareReaders returns how many workers should share some chunks of work. Until the world
// or a walker next changes, each may then ask its own [Walkers.Reader] about any walker.
func (ws *Walkers) PrepareReaders(chunks int) (workers int) {
	workers = parallel.Workers(chunks)
	if workers == 1 || !ws.graph.Concurrent() {
		return 1
	}
	for _, c := range ws.classes {
		ws.graph.For(c.profile)
	}
	for number := len(ws.readers); number < workers; number++ {
		ws.addReader(ws.graph.Reader(number))
	}
	return workers
}

// Reader returns the same walkers, with a [nav.Graph.Reader] of their graph. Number 0 is
// the original. The others are only for queries, and only up to what [Walkers.PrepareReaders] returned.
func (ws *Walkers) Reader(number int) *Walkers { return ws.readers[number] }

func (s *sharedWalkers) addReader(graph *nav.Graph) *Walkers {
	reader := &Walkers{sharedWalkers: s, graph: graph}
	reader.motion = motion{walkers: reader, world: s.world, physics: s.physics}
	s.readers = append(s.readers, reader)
	return reader
}
