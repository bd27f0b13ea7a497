package ui

import (
	"context"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/ui/internal/gamepage"
)

// watchedPage is a game's page that reports each frame.
type watchedPage struct {
	*gamepage.Page
	onDrawn func()
}

func (p watchedPage) Draw(onto tcell.Screen) {
	p.Page.Draw(onto)
	p.onDrawn()
}

// BenchmarkKeyToFrame times cursor keys while every tick takes 50 ms too long.
func BenchmarkKeyToFrame(b *testing.B) {
	game, err := sim.New(sim.Options{Seed: 1, Difficulty: "peaceful"})
	if err != nil {
		b.Fatal(err)
	}
	p := playing(b, 1<<24, Options{Game: game})
	p.session().SetPilot(func(*sim.Game) { time.Sleep(50 * time.Millisecond) })
	p.press("+ + + + Space")

	drawn := make(chan struct{}, 1)
	shown := -1 // the cursor's column
	p.app.window.Reset(watchedPage{p.app.window.Top().(*gamepage.Page), func() {
		if x := p.cursor().At.X; x != shown {
			shown = x
			drawn <- struct{}{}
		}
	}})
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
		waited := time.Since(pressed)
		total += waited
		worst = max(worst, waited)
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/key")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	stop()
	if err := <-ended; err != nil {
		b.Error("the game broke")
	}
}

func TestCursorAndMenuKeysDoNotWaitForASlowTick(t *testing.T) {
	withFakeClock(t, "running", func(t *testing.T) {
		p := inHall(t)
		finish := make(chan struct{})
		p.aim(3, 3)
		p.session().SetPilot(func(*sim.Game) { <-finish })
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
