package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/world"
)

// course has a gap of four to the right of Ada, and a pit with no way out to her left.
const course = `return {
	map = [[
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X..........................................................X
		X............##.....##.....................................X
		X..........................................................X
		X..........................................................X
		X##.###########################....###############.........X
		X##.###########################~~~~########################X
		X##.#######################################################X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	]],
	home = {8, 4},
	creatures = {{ kind = "dwarf", name = "Ada", at = {5, 4}, traits = {"agile"} }},
}`

// leader is a player who leads Ada, and whose keys come at a pace that the test sets.
type leader struct {
	*player
	now time.Time
}

func leadingAda(t *testing.T, source string) *leader {
	t.Helper()
	l := &leader{player: playing(t, 0, Options{Game: scenario(t, source)})}
	l.game().Leader.Now = func() time.Time { return l.now }
	l.press("] P")
	l.settle()
	return l
}

// settle plays every move that has been asked for, without waiting for the clock.
func (l *leader) settle() {
	for range 4 {
		l.session().SetPaused(true)
		for read(l.player, view.Reader.LedBusy) {
			l.session().Step()
		}
		l.draw()
		l.draw()
	}
}

func (l *leader) tap(keys string) {
	for key := range strings.FieldsSeq(keys) {
		l.now = l.now.Add(time.Second)
		l.press(key)
		l.settle()
	}
}

// hold repeats a key as a keyboard does, with a tick for each repeat.
func (l *leader) hold(key string, repeats int) {
	l.now = l.now.Add(time.Second)
	for range repeats {
		l.now = l.now.Add(33 * time.Millisecond)
		l.press(key)
		if read(l.player, view.Reader.LedBusy) {
			l.session().Step()
		}
	}
}

func (l *leader) at() world.Point { return world.TileAt(read(l.player, view.Reader.Led).Pos) }

func (l *leader) wantAt(x, y int) {
	l.Helper()
	if l.at() != world.Pt(x, y) {
		l.Fatalf("she is at %v, want %d,%d:\n%s", l.at(), x, y, l.screen())
	}
}

func TestALedDwarfAnswersInTheNextFrameAndTimeThenStops(t *testing.T) {
	l := leadingAda(t, course)
	l.sees("LEADING", "Leading Ada", "←→↑↓ step", "H L leap", ". wait", "Esc let go")
	before := l.game().Game.Led.Pos
	l.press("Right")
	if l.game().Game.Led.Pos == before {
		t.Error("the frame after the key shows her where she was")
	}
	for l.session().Status().Moving {
		time.Sleep(time.Millisecond)
	}
	l.wantAt(6, 4)
	if tick, status := read(l.player, view.Reader.Tick), l.session().Status(); tick != 4 || !status.Paused {
		t.Errorf("the clock stopped at tick %d, with %+v", tick, status)
	}
	l.tap("Esc")
	l.sees("Ada is no longer led.", "d dig", "PAUSED")
}

func TestAHeldKeyStopsAtTheEdgeAndWhenLetGo(t *testing.T) {
	l := leadingAda(t, course)
	l.hold("Right", 20)
	released := l.at()
	l.settle()
	if l.at().X < 9 || l.at().X > released.X+1 {
		t.Fatalf("the key was let go at %v, and she stopped at %v", released, l.at())
	}
	l.hold("Right", 100)
	l.wantAt(30, 4)
	l.sees("leads into water. L leaps.", "L sprint", "∙∙∙")

	l.app.window.Press(tcell.NewEventKey(tcell.KeyRight, 0, tcell.ModShift))
	l.settle()
	l.wantAt(35, 4)
	l.hold("Right", 100)
	l.wantAt(49, 4)
	l.sees("Press again to drop.")
	if view := l.camera().View; !view.Contains(world.Pt(49-8, 4)) || !view.Contains(world.Pt(49+8, 4)) {
		t.Errorf("the view is %v", view)
	}
	l.tap("Right")
	l.wantAt(50, 5)
}

func TestTapsWaitTheirTurn(t *testing.T) {
	l := leadingAda(t, course)
	l.press("Right Right Right")
	l.settle()
	l.wantAt(8, 4)
}

func TestAMoveWithNoWayHomeIsAskedForTwice(t *testing.T) {
	l := leadingAda(t, course)
	l.tap("Left Left")
	l.wantAt(4, 4)
	l.sees("There is no way home", "←!")
	l.tap("Left")
	l.wantAt(3, 7)
}

func TestEveryLedgeHasAKey(t *testing.T) {
	l := leadingAda(t, strings.Replace(course, `{5, 4}, traits = {"agile"}`, `{17, 4}, gear = {"grapple"}`, 1))
	l.sees("g grapple ʃ", "1 grapple")
	l.tap("1")
	l.wantAt(14, 1)
	l.tap("g")
	l.wantAt(20, 1)
	l.tap("d Down")
	l.wantAt(20, 4)
}

func TestLeadingOutlastsARewindAndEndsWithADeath(t *testing.T) {
	l := leadingAda(t, course)
	l.wait(300)
	l.tap("Right Right")
	points, err := l.session().RewindPoints()
	l.must(err)
	l.must(l.session().Rewind(points[len(points)-1], l.game().Game.Options()))
	l.game().LoadRules()
	l.tap("Right")
	l.wantAt(6, 4)
	l.order("kill Ada")
	l.draw()
	l.sees("Ada is no longer led.")
}
