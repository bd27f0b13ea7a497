package ui

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/world"
)

// paste sends text as a terminal does, between the marks of a bracketed paste.
func (p *player) paste(pasted string, meanwhile func()) {
	p.post(tcell.NewEventPaste(true))
	for _, r := range pasted {
		key := tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
		if name, isControl := map[rune]string{'\n': "Ctrl-J", '\x03': "Ctrl-C"}[r]; isControl {
			key = keyNamed(name) // as tcell reads them from a terminal
		}
		p.post(key)
	}
	meanwhile()
	p.post(tcell.NewEventPaste(false))
}

// post queues an event, and waits until the event loop has done with it.
func (p *player) post(event tcell.Event) {
	p.must(p.terminal.PostEvent(event))
	synctest.Wait()
}

// withEventLoop plays the hall through tview's own loop, which is what collects a paste.
func withEventLoop(t *testing.T, name string, test func(p *player, ended <-chan error)) {
	withFakeClock(t, name, func(t *testing.T) {
		p := inHall(t)
		running, stop := context.WithCancel(t.Context())
		ended := make(chan error, 1)
		go func() { ended <- p.app.run(running) }()
		defer synctest.Wait()
		defer stop()
		synctest.Wait()
		test(p, ended)
	})
}

func TestAPaste(t *testing.T) {
	nothing := func() {}
	withEventLoop(t, "is nothing on the map or in a list", func(p *player, _ <-chan error) {
		for _, key := range []string{"0", "b"} {
			p.post(keyNamed(key))
			before := p.screen()
			p.paste("jd\r\rqq \x1b\x03", nothing)
			if p.screen() != before {
				p.Errorf("after %q a paste changed the screen:\n%s", key, p.screen())
			}
		}
	})
	withEventLoop(t, "is one line of text in a prompt", func(p *player, _ <-chan error) {
		p.post(keyNamed(":"))
		p.paste("dig\t9,3\r[red]\n漢\n", nothing)
		if typed := p.typed(); typed != "dig 9,3 [red] 漢" || p.tile(9, 3).Order != "" {
			p.Errorf("the prompt has %q:\n%s", typed, p.screen())
		}
		p.sees(": dig 9,3 [red] 漢")
	})
	withEventLoop(t, "draws one frame", func(p *player, _ <-chan error) {
		p.post(keyNamed(":"))
		p.terminal.frames.Store(0)
		p.paste("keep meal 17", nothing)
		if frames := p.terminal.frames.Load(); frames != 1 {
			p.Errorf("%d frames", frames)
		}
	})
	withEventLoop(t, "that never ends is left with Esc", func(p *player, _ <-chan error) {
		p.post(tcell.NewEventPaste(true))
		time.Sleep(2 * time.Second)
		p.post(keyNamed("Esc"))
		p.post(keyNamed("?"))
		p.sees("Legend")
	})
	withEventLoop(t, "that is huge is refused", func(p *player, _ <-chan error) {
		p.post(keyNamed("S"))
		p.paste(strings.Repeat("x", 5000), nothing)
		p.sees("at most 4096 characters")
	})
	withEventLoop(t, "stops neither the clock nor the frames", func(p *player, _ <-chan error) {
		p.post(keyNamed("Space"))
		p.paste("some words", func() { time.Sleep(time.Second) })
		before := read(p, view.Reader.Overview).Tick
		time.Sleep(time.Second)
		synctest.Wait()
		if ticks := p.overview().Tick - before; ticks < world.TicksPerSecond-1 {
			p.Errorf("the screen shows %d ticks in the second after a paste", ticks)
		}
	})
	withEventLoop(t, "that never ends does not swallow Ctrl-C", func(p *player, ended <-chan error) {
		p.post(tcell.NewEventPaste(true))
		time.Sleep(2 * time.Second)
		p.post(keyNamed("Ctrl-C"))
		p.must(<-ended)
	})
}
