// Package leading turns keys into the moves of the led dwarf, and says which key takes
// it to which place.
//
// Whether a dwarf is led is the game's state, so it outlasts a save or a rewind. All that
// is kept here is the keys that have yet to be acted on.
package leading

import (
	"slices"
	"strings"
	"time"

	"colony/internal/sim/view"
	"colony/ui/internal/describe"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/viewport"
	"colony/ui/internal/window"
)

// wait stands for the key that lets waitTicks pass, in place of a command.
const (
	wait      = "wait"
	waitTicks = 5
)

// maxQueued is how many taps can wait for the move in progress.
const maxQueued = 2

// Leader gives the led dwarf its moves.
type Leader struct {
	Now func() time.Time

	window *window.Window
	game   *model.Game
	view   *viewport.Map

	led         view.Figure    // as of the last frame; its ID is zero if nobody was
	moves       []view.LedMove // those that it had when it last had any
	facing      string         // left or right
	digNext     bool           // the next step is a dig
	keys        repeatWatcher
	queue       []press
	lastSpecial string // the last move that was not plain, of those that one key has made in a row
	warned      string // the command of a move with no way back, if it was the last to be asked for
}

// press is a key that has yet to be acted on.
type press struct {
	command string
	repeat  bool // it may come of the key being held down
}

// New returns the leader of a game.
func New(w *window.Window, game *model.Game, m *viewport.Map) *Leader {
	return &Leader{Now: time.Now, window: w, game: game, view: m, facing: "right"}
}

// Active reports whether the player is leading a dwarf.
func (l *Leader) Active() bool { return l.game.Leading() }

// Start leads a creature, and stops the clock until it moves.
func (l *Leader) Start(f view.Figure) {
	accepted := l.order("lead " + describe.ID(f.ID))
	if !accepted {
		return
	}
	l.game.Session.SetPaused(true)
	l.game.Session.PlayMove(1) // it comes to rest
	l.window.ClosePanels()
	l.explainKeys()
}

// Stop lets the led dwarf go.
func (l *Leader) Stop() {
	accepted := l.order("lead off")
	if !accepted {
		return
	}
	if l.game.Session.Status().Moving {
		l.game.Session.SetPaused(true)
	}
	l.window.Inform(describe.Name(l.led) + " is no longer led.")
	l.reset(view.Figure{})
}

func (l *Leader) order(line string) (accepted bool) {
	_, err := l.game.Do(line)
	if err != nil {
		l.window.ShowError(err)
	}
	return err == nil
}

func (l *Leader) reset(led view.Figure) {
	*l = Leader{Now: l.Now, window: l.window, game: l.game, view: l.view, facing: l.facing, led: led}
}

// Observe is called in each frame, once the game has been read and before the map is painted.
func (l *Leader) Observe() {
	led := &l.game.Led
	if led.ID != l.led.ID {
		if led.ID == 0 && l.game.Replay() == nil {
			l.window.Notice = style.Bad.Line(describe.Name(l.led) + " is no longer led.")
		}
		l.reset(led.Figure)
		l.follow()
	}
	if !led.Busy || led.Waiting {
		l.moves = led.Moves
	}
	if len(l.queue) > 0 && !led.Busy {
		l.window.Defer(l.playQueued)
	}
}

func (l *Leader) follow() {
	if l.led.ID != 0 {
		l.view.Cursor.Selected = l.led.ID
		l.view.Cursor.Following = true
	}
}

// press acts on a key at once if it can. Otherwise a tap waits its turn, and the repeats
// of a held key are dropped, so that the dwarf stops when the key is let go.
func (l *Leader) press(command string) {
	if command != l.keys.last {
		l.lastSpecial = ""
	}
	repeats := l.keys.note(command, l.Now())
	key := press{command: command, repeat: repeats > 0}
	if repeats > maxQueued {
		l.queue = nil
	}
	if key.repeat && len(l.game.Session.Incidents()) > 0 {
		return // the game has paused for something, which must be seen
	}
	if _, side, _ := strings.Cut(command, " "); side == "left" || side == "right" {
		l.facing = side
	}
	l.follow()

	status := l.game.Session.Status()
	led := model.Read(l.game, view.Reader.Led)
	asked, possible := led.Move(command)
	switch {
	case led.Waiting && possible && (asked.To != led.Current.To || asked.Name != led.Current.Name):
		l.queue = nil
		l.play(led, key)
	case led.Busy && status.Paused && !status.Moving:
		l.queue = nil
		l.game.Session.PlayMove(1) // a move that a pause cut short
	case !led.Busy && !status.Moving && len(l.queue) == 0:
		l.play(led, key)
	case repeats <= maxQueued && len(l.queue) < maxQueued:
		l.queue = append(l.queue, key)
	}
}

func (l *Leader) playQueued() {
	led := model.Read(l.game, view.Reader.Led)
	if len(l.game.Session.Incidents()) > 0 || led.ID == 0 || l.window.Depth() > 1 {
		l.queue = nil
	}
	if len(l.queue) == 0 || led.Busy || l.game.Session.Status().Moving {
		return
	}
	key := l.queue[0]
	l.queue = slices.Delete(l.queue, 0, 1)
	l.play(led, key)
}

// play gives a move, unless the player may not mean it.
func (l *Leader) play(led view.Led, key press) {
	if key.command == wait {
		l.game.Session.PlayMove(waitTicks)
		return
	}
	move, possible := led.Move(key.command)
	warned := l.warned == key.command
	l.warned = ""
	switch {
	case possible && move.OneWay && (!warned || key.repeat):
		l.hold("There is no way home from there. Press again to " + describeMove(move) + ".")
		l.warned = key.command
		return
	case possible && key.repeat && !move.Plain && move.Name != l.lastSpecial:
		l.hold("Press again to " + describeMove(move) + ".")
		return
	}
	accepted := l.order(key.command)
	if !accepted {
		l.queue = nil
		l.suggestLeap(led, key.command)
		return
	}
	if !move.Plain {
		l.lastSpecial = move.Name
	}
	l.game.Session.PlayMove(1)
}

// hold stops short of a move, and says why.
func (l *Leader) hold(why string) {
	l.queue = nil
	l.window.Notice = style.Accent.Line(why)
}

// step is what a cursor key does.
func (l *Leader) step(direction string) {
	command := "step " + direction
	if l.digNext {
		command += " dig"
	}
	l.digNext = false
	l.press(command)
}

// grappleCommand prefers the side that the dwarf last went toward.
func (l *Leader) grappleCommand() string {
	other := map[string]string{"left": "right", "right": "left"}[l.facing]
	led := view.Led{Moves: l.moves}
	_, ahead := led.Move("grapple " + l.facing)
	if _, behind := led.Move("grapple " + other); behind && !ahead {
		return "grapple " + other
	}
	return "grapple " + l.facing
}

// Toggle leads a creature or, if that is the led one, lets it go.
func (l *Leader) Toggle(f view.Figure) {
	if f.ID == l.game.Led.ID {
		l.Stop()
	} else {
		l.Start(f)
	}
}
