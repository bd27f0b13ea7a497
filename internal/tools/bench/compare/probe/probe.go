// Package probe runs a workload in a child process, some ticks at a time, as its parent asks.
//
// This file is compiled into release 1 too, so it may use only what that release exports.
// The child reads a [Workload] and then any number of [Request] values, as JSON. It
// answers each with a [Reply].
package probe

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"colony/internal/tools/bench/tally"
	"colony/world"
)

// Workload says what game to play.
type Workload struct {
	Dwarves int // in the benchmark's mine; zero for a classic world that the steward plays
	Seed    uint64
}

// Request asks for some ticks, or for the totals.
type Request struct {
	Ticks   int
	Measure bool // the ticks are no longer those of the warm-up
	Finish  bool
}

// Reply answers a workload or a request.
type Reply struct {
	Ticks  []Tick
	Totals Totals // only in answer to Finish
}

// Tick is how long one tick took.
type Tick struct{ Orders, Step time.Duration }

// Totals is how a game stands after its measured ticks.
type Totals struct {
	tally.Work
	Dwarves   int
	HeapBytes uint64 // in use, after a collection
	Over      bool   // the game has been won or lost
}

// Game is a workload in one release.
type Game struct {
	World      *world.World
	GiveOrders func() error
	Step       func()
	Dwarves    func() int
	Over       func() bool
}

// Main serves the parent on the standard streams, until it closes them.
func Main(start func(Workload) (Game, error)) {
	err := serve(json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout), start)
	if !errors.Is(err, io.EOF) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func serve(in *json.Decoder, out *json.Encoder, start func(Workload) (Game, error)) error {
	var workload Workload
	if err := in.Decode(&workload); err != nil {
		return err
	}
	game, err := start(workload)
	if err != nil {
		return err
	}
	p := player{Game: game}
	var reply Reply
	for {
		if err := out.Encode(reply); err != nil {
			return err
		}
		var request Request
		if err := in.Decode(&request); err != nil {
			return err
		}
		reply, err = p.answer(request)
		if err != nil {
			return err
		}
	}
}

type player struct {
	Game
	counter *tally.Counter // nil during the warm-up
}

func (p *player) answer(request Request) (reply Reply, err error) {
	if request.Measure && p.counter == nil {
		p.counter = tally.New(p.World)
	}
	for range request.Ticks {
		if p.counter != nil {
			p.counter.BeforeTick()
		}
		began := time.Now()
		if err := p.GiveOrders(); err != nil {
			return reply, err
		}
		ordered := time.Now()
		p.Step()
		reply.Ticks = append(reply.Ticks, Tick{Orders: ordered.Sub(began), Step: time.Since(ordered)})
	}
	if request.Finish {
		reply.Totals = p.totals()
	}
	return reply, nil
}

func (p *player) totals() Totals {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	totals := Totals{Dwarves: p.Dwarves(), HeapBytes: memory.HeapAlloc, Over: p.Over()}
	if p.counter != nil {
		totals.Work = p.counter.Work
	}
	return totals
}
