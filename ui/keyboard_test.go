package ui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/ui/internal/gamepage"
	"colony/world"
)

// typeAhead has all its keys waiting before the event loop handles the first.
func (p *player) typeAhead(keys string) {
	queued := make(chan struct{})
	p.app.window.Defer(func() { <-queued })
	for name := range strings.FieldsSeq(keys) {
		p.post(keyNamed(name))
	}
	close(queued)
	synctest.Wait()
}

// watchLayouts calls a function whenever the game's page has been laid out.
func (p *player) watchLayouts(onDrawn func()) {
	p.app.window.Reset(watchedPage{p.app.window.Top().(*gamepage.Page), onDrawn})
}

func TestEnterIsEnterWithAnyModifier(t *testing.T) {
	for _, key := range []*tcell.EventKey{
		tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModShift),
		tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModCtrl|tcell.ModShift),
		tcell.NewEventKey(tcell.KeyCtrlJ, 0, tcell.ModCtrl),
	} {
		p := inHall(t)
		p.write(":dig 9,3")
		p.app.window.Press(key)
		p.aim(9, 2)
		p.press("d")
		p.app.window.Press(key)
		p.app.window.Press(key)
		if p.tile(9, 3).Order != "dig" || p.tile(9, 2).Order != "dig" {
			t.Errorf("%s did not confirm:\n%s", key.Name(), p.screen())
		}
	}
}

func TestWaitingKeys(t *testing.T) {
	withEventLoop(t, "share one frame", func(p *player, _ <-chan error) {
		p.terminal.frames.Store(0)
		p.typeAhead(strings.Repeat("u Down Esc Ctrl-L ", 20) + "?")
		p.sees("Legend")
		if frames := p.terminal.frames.Load(); frames != 1 {
			p.Errorf("%d frames", frames)
		}
	})
	withEventLoop(t, "that move the cursor or type need no layout", func(p *player, _ <-chan error) {
		layouts := 0
		p.watchLayouts(func() { layouts++ })
		p.typeAhead(strings.Repeat("Left Right ", 20) + ": " + strings.Repeat("x ", 40))
		p.sees(strings.Repeat("x", 40))
		if layouts > 4 {
			p.Errorf("%d layouts", layouts)
		}
	})
	withEventLoop(t, "still show progress when they are slow", func(p *player, _ <-chan error) {
		p.session().SetPilot(func(*sim.Game) { time.Sleep(10 * time.Millisecond) })
		p.terminal.frames.Store(0)
		p.typeAhead(strings.Repeat(". ", 50))
		time.Sleep(time.Second)
		if frames := p.terminal.frames.Load(); frames < 5 || frames > 15 {
			p.Errorf("%d frames in half a second", frames)
		}
	})
	withEventLoop(t, "get no preview until the last", func(p *player, _ <-chan error) {
		previewed := map[world.Rect]bool{}
		p.aim(9, 2)
		p.watchLayouts(func() {
			if selection := p.game().Map.Frame.Selection; selection != nil && len(selection.Tiles) > 0 {
				previewed[selection.Area] = true
			}
		})
		p.typeAhead("d Enter " + strings.Repeat("Right N ", 5))
		p.sees("6x1", "ready")
		if len(previewed) != 1 {
			p.Errorf("these areas had a preview: %v", previewed)
		}
	})
	withEventLoop(t, "get no reason for an order until the last", func(p *player, _ <-chan error) {
		explained := map[world.Point]bool{}
		p.order("dig 9,2 15,2")
		synctest.Wait() // for the frame that shows it
		p.aim(8, 2)
		p.watchLayouts(func() {
			if p.cursor().Tile.Why != "" {
				explained[p.cursor().At] = true
			}
		})
		p.typeAhead(strings.Repeat("Right N ", 5))
		if len(explained) != 1 || p.cursor().Tile.Why != p.tile(13, 2).Why {
			p.Errorf("these tiles were explained: %v", explained)
		}
	})
	withEventLoop(t, "do nothing after Ctrl-C", func(p *player, ended <-chan error) {
		p.aim(9, 3)
		p.typeAhead("d Enter Ctrl-C Enter")
		p.must(<-ended)
		if p.tile(9, 3).Order != "" {
			p.Error("the order was given")
		}
	})
}

func TestKeysTypedAheadDoWhatTheyDoOneByOne(t *testing.T) {
	keys := strings.Fields("Enter Enter Enter Esc Esc Backspace Tab Up Down Down Left Right Right Right PgDn Home " +
		"L H a b c d e f i o p s t u w x D E U 3 < > [ ] : / ?")
	for seed := range uint64(testgame.Size(1, 4)) {
		random := rand.New(rand.NewPCG(seed, 0))
		bursts := make([]string, 8)
		for i := range bursts {
			for range 10 {
				bursts[i] += keys[random.IntN(len(keys))] + " "
			}
		}
		var want []string
		withEventLoop(t, "one by one", func(p *player, _ <-chan error) {
			for _, burst := range bursts {
				for name := range strings.FieldsSeq(burst) {
					p.post(keyNamed(name))
				}
				want = append(want, p.screen())
			}
		})
		withEventLoop(t, "ahead", func(p *player, _ <-chan error) {
			for i, burst := range bursts {
				p.typeAhead(burst)
				if p.screen() != want[i] {
					p.Fatalf("after %q:\n%s\nwant:\n%s", bursts[:i+1], p.screen(), want[i])
				}
			}
		})
	}
}
