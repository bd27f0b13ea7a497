//go:build linux || darwin

package worst

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"colony/internal/sim/command"
	"colony/internal/sim/system"
	"colony/internal/tools/testgame"
	"colony/world"
)

const (
	ticks  = system.CheckpointTicks // so that every section is checked once
	giveUp = time.Second            // for the commands of a case, and again for its ticks
)

// processorTime is what this thread has used. It leaves out the collector's work on other cores.
func processorTime(b *testing.B) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// figure is the longest that something took, and where.
type figure struct {
	took  time.Duration
	cause string
}

// figures are by what was measured: "tick", or "report".
type figures map[string]figure

func (f figures) note(what string, took time.Duration, cause string) {
	if took > f[what].took {
		f[what] = figure{took, cause}
	}
}

// trial is one run of one case.
type trial struct {
	b     *testing.B
	game  *testgame.Game
	worst figures
}

func (t trial) measure(what string, run func()) time.Duration {
	began := processorTime(t.b)
	run()
	took := processorTime(t.b) - began
	t.worst.note(what, took, t.b.Name())
	return took
}

// give previews and gives commands, and reports whether any did something.
func (t trial) give(lines []string, needsTiles bool) (taken bool) {
	var spent time.Duration
	for _, line := range lines {
		c, err := command.Parse(line)
		if err != nil {
			t.b.Fatal(err)
		}
		spent += t.measure("preview", func() { t.game.Preview(c) })
		spent += t.measure("command", func() {
			outcome, err := t.game.Do(c)
			taken = taken || err == nil && (outcome.Tiles > 0 || !needsTiles)
		})
		if spent > giveUp {
			break
		}
	}
	return taken
}

func (t trial) ask(q query, at world.Point) {
	// A command may have killed them all.
	if colonists := t.game.View().BriefColonists(); len(colonists) > 0 {
		t.measure(q.name, func() { q.ask(t.game.Game, colonists[0].ID, at) })
	}
}

func (t trial) run(o order, areas []world.Rect, scale int) {
	if !t.give(o.lines(t.game, areas, scale), o.Shape() != command.NoPlace) {
		return
	}
	last := areas[len(areas)-1]
	middle := world.Pt((last.Min.X+last.Max.X)/2, (last.Min.Y+last.Max.Y)/2)
	t.ask(frame, middle)
	var spent time.Duration
	for i := 0; i < ticks && spent < giveUp; i++ {
		spent += t.measure("tick", t.game.Step)
	}
	t.ask(frame, middle)
	for _, q := range queries {
		t.ask(q, middle)
	}
	t.measure("undo", func() { _ = t.game.Try("undo") }) // not every command can be taken back
	t.measure("tick", t.game.Step)
}

func runCase(b *testing.B, o order, gr ground, s shape, scale int) figures {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	worst := figures{}
	for b.Loop() {
		g, from := gr.start(b, s.worldSize(scale))
		o.prepare(g)
		g.Step() // the first tick surveys the colony's ground, whatever is ordered
		trial{b, g, worst}.run(o, s.areas(from, scale), scale)
	}
	b.ReportMetric(0, "ns/op")
	var slowestQuery figure
	for what, f := range worst {
		switch {
		case slices.Contains([]string{"command", "preview", "tick", "undo"}, what):
			b.ReportMetric(f.took.Seconds()*1000, what+"-ms")
		case f.took > slowestQuery.took:
			slowestQuery = figure{f.took, what}
		}
	}
	if slowestQuery.took > 0 {
		b.ReportMetric(slowestQuery.took.Seconds()*1000, slowestQuery.cause+"-ms")
	}
	return worst
}

func BenchmarkWorst(b *testing.B) {
	worst := map[world.Point]figures{defaultWorld: {}, largeWorld: {}}
	runShape := func(b *testing.B, o order, gr ground, s shape) {
		for _, scale := range scales {
			if s.worldSize(scale) == largeWorld && !gr.large {
				continue
			}
			b.Run(fmt.Sprintf("%dx", scale), func(b *testing.B) {
				for what, f := range runCase(b, o, gr, s, scale) {
					worst[s.worldSize(scale)].note(what, f.took, f.cause)
				}
			})
		}
	}
	for _, o := range allOrders() {
		b.Run(o.name(), func(b *testing.B) {
			for _, gr := range grounds {
				b.Run(gr.name, func(b *testing.B) {
					for _, s := range o.shapes() {
						b.Run(s.name, func(b *testing.B) { runShape(b, o, gr, s) })
					}
				})
			}
		})
	}
	for _, size := range []world.Point{defaultWorld, largeWorld} {
		worst[size].print(size)
	}
}

func (f figures) print(size world.Point) {
	slowestFirst := func(a, b string) int { return cmp.Compare(f[b].took, f[a].took) }
	for _, what := range slices.SortedFunc(maps.Keys(f), slowestFirst) {
		fmt.Printf("worst in %dx%d: %-8s %8.1f ms  %s\n", size.X, size.Y, what, f[what].took.Seconds()*1000, f[what].cause)
	}
}
