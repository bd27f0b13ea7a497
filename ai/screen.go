package ai

import (
	"fmt"

	"colony/internal/parallel"
	"colony/world"
)

// Sensing and deciding each begin with a screening of the minds that are due, on every core.
// It runs only pure words, and finds that most minds have nothing new to do. What it cannot
// settle is left pending, for one goroutine to do in the order of ids.

// manyMinds is the number of minds from which they are screened on several cores.
const manyMinds = 512

// purity is what a word has promised through [Binder.Pure] and [Binder.OnlyIf].
type purity struct {
	always bool
	onlyIf func(world.ID) bool
}

// givesNothing reports whether a word is sure to give a mind nothing, or zero.
func (p *purity) givesNothing(id world.ID) bool { return p.onlyIf != nil && !p.onlyIf(id) }

// screening is the memory of screenings.
type screening struct {
	gates     gateNumbers
	screeners [parallel.MaxWorkers]*screener
	chunks    []screenedChunk

	visit       func(s *screener, chunk int) // of the screening that is under way
	screenChunk func(worker, chunk int)      // [Minds.screenChunk], bound once so that no tick allocates it
}

// screenedChunk is the outcome for one chunk of ids.
type screenedChunk struct {
	pending []pendingWork
	watched []world.ID // the watched minds that need not decide
	runs    int        // of sensors
}

// pendingWork is a mind that must decide, or one of its sensors that must run.
type pendingWork struct {
	id             world.ID
	action, sensor int32 // indexes
}

// screen has visit see each chunk of ids, on as many cores as are worth using.
func (m *Minds) screen(visit func(s *screener, chunk int)) []screenedChunk {
	x := &m.screening
	count := world.Chunks(&m.turns)
	for len(x.chunks) < count {
		x.chunks = append(x.chunks, screenedChunk{})
	}
	workers := 1
	if m.minds.Len() >= manyMinds && m.prepareReaders != nil {
		workers = m.prepareReaders(count)
	}
	x.visit = visit
	parallel.Run(workers, count, x.screenChunk)
	return x.chunks[:count]
}

func (m *Minds) screenChunk(worker, chunk int) {
	s := m.screener(worker)
	result := &m.screening.chunks[chunk]
	// Neighbours in chunks share lines of the cache, so each is written once.
	s.screenedChunk = screenedChunk{pending: result.pending[:0], watched: result.watched[:0]}
	m.screening.visit(s, chunk)
	*result = s.screenedChunk
}

func (m *Minds) screener(worker int) *screener {
	x := &m.screening
	if x.screeners[worker] == nil {
		x.screeners[worker] = &screener{
			minds:   m,
			context: Context{reader: worker},
			gates:   make([]gateResult, len(x.gates.byCall)),
			// The spare room keeps two workers' sets out of one line of the cache.
			candidates: make(actionSet, len(m.index.all), len(m.index.all)+16),
		}
	}
	return x.screeners[worker]
}

// screener is one worker's part in a screening.
type screener struct {
	screenedChunk
	minds      *Minds
	context    Context
	boards     spareBoards
	visit      uint64       // counts the minds that it has been pointed at
	gates      []gateResult // by number
	candidates actionSet    // of one mind: those that are yet to be looked at
}

// gateResult spares asking one mind the same thing for each of its actions.
type gateResult struct {
	visit uint64
	state gateState
}

type gateState uint8

const (
	gateOpen gateState = iota
	gateClosed
	gateUnknown // it would take a word that is not pure
)

func (s *screener) pointAt(id world.ID, mind *mind) {
	s.visit++
	s.context.pointAt(s.minds.world, id, mind)
}

// checkGates says whether an action gets past its gates. If it does not, nor do the other
// candidates that are behind the same gate, and they are dropped.
func (s *screener) checkGates(action *Action) gateState {
	all := gateOpen
	for i := range action.gates {
		k := &action.considerations[i]
		known := &s.gates[k.gate]
		if known.visit != s.visit {
			*known = gateResult{s.visit, s.checkGate(k)}
		}
		if known.state == gateClosed {
			s.candidates.removeAll(s.minds.index.behindGate[k.gate])
			return gateClosed
		}
		all = max(all, known.state)
	}
	return all
}

// backsOff reports whether one of a mind's actions is not yet to be tried again.
func (s *screener) backsOff(mind *mind, action *Action) bool {
	now := s.minds.world.Tick()
	return mind.latestRetry > now && mind.options[mind.granted.position(action)].retryAt > now
}

func (s *screener) checkGate(k *consideration) gateState {
	var open bool
	switch {
	case k.purity.givesNothing(s.context.Self):
		open = k.scoreAt(0) != 0
	case k.purity.always:
		open = k.score(&s.context) != 0
	default:
		return gateUnknown
	}
	if open {
		return gateOpen
	}
	return gateClosed
}

// gateNumbers gives one number to the considerations that differ only in how they are explained.
type gateNumbers struct{ byCall map[string]int }

func (g *gateNumbers) number(call Call) int {
	key := call.Word
	for _, arg := range call.Args {
		if arg.Name != "unless" {
			key += fmt.Sprintf(" %s=%q,%d", arg.Name, arg.Words, int64(arg.Number))
		}
	}
	if g.byCall == nil {
		g.byCall = map[string]int{}
	}
	number, known := g.byCall[key]
	if !known {
		number = len(g.byCall)
		g.byCall[key] = number
	}
	return number
}
