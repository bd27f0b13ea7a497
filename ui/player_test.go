package ui

import (
	"image"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/ingame"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/screen"
	"colony/ui/internal/viewport"
	"colony/ui/internal/window"
	"colony/world"
)

// hall has home at 2,3, stone from 9,3, a gold vein, and a ledge out of reach.
const hall = `return {
	map = [[
		XXXXXXXXXXXXXXXXXXXX
		X........#####....#X
		X........##########X
		X........###$######X
		X##################X
		XXXXXXXXXXXXXXXXXXXX
	]],
	home = {2, 3},
	creatures = {{ kind = "dwarf", name = "[red]Orm", at = {4, 3} }},
	items = {{ kind = "wood", at = {1, 3}, count = 2 }},
}`

// terminal is a simulated one with any number of colours.
type terminal struct {
	tcell.SimulationScreen
	colors int
	frames *atomic.Int32 // that have been sent
	rings  *atomic.Int32 // of the bell
}

func (t terminal) Beep() error {
	t.rings.Add(1)
	return nil
}

func (t terminal) Show() {
	t.frames.Add(1)
	t.SimulationScreen.Show()
}

func (t terminal) Colors() int { return t.colors }

// player drives the app directly, without its event loop, so that a test needs no waiting.
type player struct {
	testing.TB
	app      *app
	terminal terminal
}

func scenario(t testing.TB, source string) *sim.Game {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scenario.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	game, err := sim.New(sim.Options{Scenario: path})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func playing(t testing.TB, colors int, options Options) *player {
	t.Helper()
	debug.SetGCPercent(600) // as in package testgame
	simulated := terminal{tcell.NewSimulationScreen("UTF-8"), colors, new(atomic.Int32), new(atomic.Int32)}
	if err := simulated.Init(); err != nil {
		t.Fatal(err)
	}
	simulated.SetSize(window.MinWidth, window.MinHeight)
	a := newApp(screen.Wrap(simulated, options.ASCII), play.Folder(t.TempDir()), options)
	p := &player{TB: t, app: a, terminal: simulated}
	t.Cleanup(func() {
		if session := p.session(); session != nil {
			_ = session.Close() // some tests have broken it on purpose
		}
	})
	p.app.openFirstPage()
	p.draw()
	return p
}

func inHall(t *testing.T) *player { return playing(t, 1<<24, Options{Game: scenario(t, hall)}) }

func keyNamed(name string) *tcell.EventKey {
	for key, known := range tcell.KeyNames {
		if known == name {
			return tcell.NewEventKey(key, 0, tcell.ModNone)
		}
	}
	if name == "Space" {
		name = " "
	}
	return tcell.NewEventKey(tcell.KeyRune, []rune(name)[0], tcell.ModNone)
}

// press takes the names of keys, with spaces between them.
func (p *player) press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		p.app.window.Press(keyNamed(name))
		p.draw()
	}
}

func (p *player) write(text string) {
	for _, r := range text {
		p.app.window.Press(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
	p.draw()
}

func (p *player) mouse(action tview.MouseAction, at image.Point) {
	p.app.window.Point(action, at)
	p.draw()
}

func (p *player) click(text string) {
	p.Helper()
	for y, row := range strings.Split(p.screen(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			p.mouse(tview.MouseLeftDown, image.Pt(len([]rune(before)), y))
			p.mouse(tview.MouseLeftUp, image.Pt(len([]rune(before)), y))
			return
		}
	}
	p.Fatalf("no %q to click on:\n%s", text, p.screen())
}

func (p *player) resize(width, height int) {
	p.terminal.SetSize(width, height)
	p.draw()
}

func (p *player) screen() string {
	var all strings.Builder
	width, height := p.terminal.Size()
	for y := range height {
		for x := range width {
			character, _, _ := p.terminal.Get(x, y)
			all.WriteString(character)
		}
		all.WriteString("\n")
	}
	return all.String()
}

func (p *player) sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.screen(), text) {
			p.Fatalf("%q is not on the screen:\n%s", text, p.screen())
		}
	}
}

func (p *player) seesNo(text string) {
	p.Helper()
	if strings.Contains(p.screen(), text) {
		p.Fatalf("%q is on the screen:\n%s", text, p.screen())
	}
}

func (p *player) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *player) draw() { p.app.window.Draw() }

// typed returns the text of the open prompt.
func (p *player) typed() string { return p.app.window.Top().(window.Editor).Text() }

func (p *player) game() *ingame.Context    { return p.app.game }
func (p *player) session() *play.Session   { return p.app.session.Load() }
func (p *player) overview() *view.Overview { return &p.game().Game.Overview }
func (p *player) cursor() *viewport.Cursor { return &p.game().Map.Cursor }
func (p *player) camera() *viewport.Camera { return &p.game().Map.Camera }

func (p *player) order(line string) { p.game().Order(line) }

// read copies something from the player's game.
func read[T any](p *player, from func(view.Reader) T) T { return model.Read(p.game().Game, from) }

func (p *player) aim(x, y int) {
	p.game().Map.JumpTo(world.Pt(x, y))
	p.draw()
}

// placeOf returns where a tile is on the screen.
func (p *player) placeOf(x, y int) image.Point {
	corner := p.camera().View.Min
	return p.game().Map.Area().Min.Add(image.Pt((x-corner.X)*mapview.TileWidth, y-corner.Y))
}

func (p *player) tile(x, y int) view.TileInfo {
	return read(p, func(r view.Reader) view.TileInfo { return r.Tile(world.Pt(x, y)) })
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.session().Step()
	}
	p.draw()
}
