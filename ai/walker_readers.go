package ai

import (
	"slices"

	"colony/ai/nav"
	"colony/internal/parallel"
)

// readers is what lets several goroutines ask about walkers at the same time.
type readers struct {
	all   []*Walkers // the first is the one that NewWalkers made
	inUse []classInUse
}

// classInUse counts the walkers of one class.
type classInUse struct {
	class   nav.Class
	profile nav.Profile
	count   int
}

// count adds a walker's profile if sign is 1, and removes it if sign is -1.
func (r *readers) count(profile nav.Profile, sign int) {
	class := profile.Class()
	i := slices.IndexFunc(r.inUse, func(c classInUse) bool { return c.class == class })
	if i < 0 {
		i = len(r.inUse)
		r.inUse = append(r.inUse, classInUse{class: class, profile: profile})
	}
	r.inUse[i].count += sign
	if r.inUse[i].count == 0 {
		r.inUse = slices.Delete(r.inUse, i, i+1)
	}
}

// PrepareReaders returns how many workers should share some chunks of work. Until the world
// or a walker next changes, each may then ask its own [Walkers.Reader] about any walker.
func (ws *Walkers) PrepareReaders(chunks int) (workers int) {
	workers = parallel.Workers(chunks)
	if workers == 1 || !ws.graph.Concurrent() {
		return 1
	}
	for _, c := range ws.readers.inUse {
		ws.graph.For(c.profile)
	}
	for number := len(ws.readers.all); number < workers; number++ {
		reader := &Walkers{
			world:   ws.world,
			physics: ws.physics,
			graph:   ws.graph.Reader(number),
			links:   ws.links,
			walkers: ws.walkers,
			readers: ws.readers,
			moves:   ws.moves,
		}
		reader.motion = motion{walkers: reader, world: ws.world, physics: ws.physics}
		ws.readers.all = append(ws.readers.all, reader)
	}
	return workers
}

// Reader returns the same walkers, with a [nav.Graph.Reader] of their graph. Number 0 is
// the original. The others are only for queries, and only up to what [Walkers.PrepareReaders] returned.
func (ws *Walkers) Reader(number int) *Walkers { return ws.readers.all[number] }
