package ui

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
)

// BenchmarkKeyToFrame times cursor keys while every tick takes 50 ms too long.
func BenchmarkKeyToFrame(b *testing.B) {
	game, err := sim.New(sim.Options{Seed: 1, Difficulty: "peaceful"})
	if err != nil {
		b.Fatal(err)
	}
	p := playing(b, 1<<24, Options{Game: game})
	p.colony().session.SetPilot(func(*sim.Game) { time.Sleep(50 * time.Millisecond) })
	p.press("+ + + + Space")

	var shown atomic.Int64 // the cursor's column
	drawn := make(chan struct{}, 1)
	p.app.events.SetBeforeDrawFunc(func(tcell.Screen) bool {
		p.app.takeTurn()
		defer p.app.endTurn()
		p.app.draw()
		if x := int64(p.colony().cursor.X); shown.Swap(x) != x {
			drawn <- struct{}{}
		}
		return true
	})
	running, stop := context.WithCancel(b.Context())
	ended := make(chan error)
	go func() { ended <- p.app.run(running) }()
	<-drawn

	var total, worst time.Duration
	for i := 0; b.Loop(); i++ {
		time.Sleep(time.Duration(i*17%50) * time.Millisecond)
		pressed := time.Now()
		p.terminal.InjectKey([]tcell.Key{tcell.KeyLeft, tcell.KeyRight}[i%2], 0, tcell.ModNone)
		<-drawn
		total, worst = total+time.Since(pressed), max(worst, time.Since(pressed))
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/key")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	stop()
	if <-ended != nil {
		b.Error("the game broke")
	}
}

func TestCursorAndMenuKeysDoNotWaitForASlowTick(t *testing.T) {
	inBubble(t, "running", func(t *testing.T) {
		p, finish := inHall(t), make(chan struct{})
		p.aim(3, 3)
		p.colony().session.SetPilot(func(*sim.Game) { <-finish })
		p.press("Space")
		time.Sleep(time.Second)

		p.press("q")
		p.sees("Save and quit")
		p.press("Esc Space Right")
		p.sees("PAUSED", "4,3")

		close(finish)
		p.press("Enter")
		p.sees("Sheet", "[red]Orm")
	})
}
