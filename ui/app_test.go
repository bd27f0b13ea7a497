package ui

import (
	"context"
	"errors"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/ui/internal/gamepage"
	"colony/ui/internal/keymap"
	"colony/ui/internal/window"
	"colony/world"
)

func (p *player) saves() []play.Saved {
	p.Helper()
	found, err := p.app.folder.List()
	if err != nil {
		p.Fatal(err)
	}
	return found
}

func TestOneKeyLeadsFromTheTitleToAPausedColony(t *testing.T) {
	p := playing(t, 256, Options{})
	p.sees("▸ New colony")
	p.press("c")
	p.sees("no save to continue")
	p.press("Enter")
	p.sees("PAUSED", "Space run", "? help")
	p.press("?")
	p.sees("Legend", "ladder", "not safe")
	p.press("Backspace Space")
	p.seesNo("PAUSED")
}

func TestAColonyIsSavedLeftAndLoaded(t *testing.T) {
	p := inHall(t)
	p.aim(9, 3)
	p.press("d Enter Enter Esc S . . / Enter")
	p.sees("only letters")
	p.press("Ctrl-U m i n e Enter")
	p.sees(`Saved as "mine"`)
	p.press("x Enter Enter Esc q t o / m i n e Enter Enter")
	if p.tile(9, 3).Order != "dig" {
		t.Errorf("the named save was not loaded:\n%s", p.screen())
	}
	p.press("S m i n e Enter")
	p.sees("Replace it")
}

func TestADamagedSaveLeavesTheColonyInPlay(t *testing.T) {
	p := inHall(t)
	path, err := p.app.folder.Path("torn")
	err = errors.Join(err, os.WriteFile(path, []byte("torn"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	p.press("q o Enter")
	p.sees("Cannot start")
	p.press("Esc Esc Esc u")
	p.sees("[red]Orm")
}

func TestAColonyThatCannotBeSavedIsNotLeft(t *testing.T) {
	p := inHall(t)
	folder := string(p.app.folder)
	if err := errors.Join(os.Remove(folder), os.WriteFile(folder, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	p.press("q q")
	p.sees("Not saved")
}

func TestASmallTerminalPausesAndSaysWhatItNeeds(t *testing.T) {
	p := inHall(t)
	p.press("Space")
	p.resize(40, 10)
	p.sees("80x24")
	p.resize(80, 24)
	p.sees("PAUSED")
}

func TestAKeyRightAfterEscIsBothKeys(t *testing.T) {
	p := inHall(t)
	p.press("b")
	p.app.window.Press(tcell.NewEventKey(tcell.KeyRune, 'i', tcell.ModAlt))
	p.press("Esc")
	if p.app.window.Depth() != 1 {
		t.Errorf("a panel is left:\n%s", p.screen())
	}
}

func TestEveryWayOutSaves(t *testing.T) {
	for name, leave := range map[string]func(*player, context.CancelFunc){
		"Ctrl-C": func(p *player, _ context.CancelFunc) {
			p.terminal.InjectKey(tcell.KeyCtrlC, 0, tcell.ModCtrl)
		},
		"the menu": func(p *player, _ context.CancelFunc) { p.terminal.InjectKeyBytes([]byte("qq")) },
		"a signal": func(_ *player, interrupt context.CancelFunc) { interrupt() },
		"a lost terminal": func(p *player, _ context.CancelFunc) {
			p.must(p.terminal.PostEvent(tcell.NewEventError(io.EOF)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := inHall(t)
			interrupted, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			leave(p, interrupt)
			if err := p.app.run(interrupted); err != nil || len(p.saves()) != 1 {
				t.Errorf("run = %v, with saves %+v", err, p.saves())
			}
		})
	}
}

type brokenPage struct{ *tview.Box }

func (brokenPage) Draw(tcell.Screen)          { panic("out of ink") }
func (brokenPage) Bindings() []keymap.Binding { return nil }

func TestAPanicOnTheScreenKeepsItsStackAndSaves(t *testing.T) {
	p := inHall(t)
	p.app.window.Open(brokenPage{tview.NewBox()})
	err := p.app.run(t.Context())
	if err == nil {
		t.Fatal("run has no error")
	}
	_, path, _ := strings.Cut(err.Error(), "The crash file is ")
	written, readErr := os.ReadFile(path)
	p.must(readErr)
	for _, report := range []string{err.Error(), string(written)} {
		if !strings.Contains(report, "the screen broke (out of ink)") || !strings.Contains(report, "brokenPage.Draw") {
			t.Errorf("the cause or the stack is missing from:\n%s", report)
		}
	}
	if width, _ := p.terminal.Size(); width != 0 || len(p.saves()) != 1 {
		t.Errorf("the terminal is still %d wide, with saves %+v", width, p.saves())
	}
}

func TestRandomInputAtRandomSizes(t *testing.T) {
	keys := strings.Fields("Enter Enter Enter Enter Esc Esc Esc Backspace Tab Backtab " +
		"Up Down Down Left Right PgDn Home End Space " +
		"a b c d e f g h i j k l m n o p r s t u v w x D E H J K L N S 0 3 . + - < > [ ] ` : / ? é 漢")
	actions := []tview.MouseAction{
		tview.MouseMove, tview.MouseLeftDown, tview.MouseLeftUp, tview.MouseRightDown, tview.MouseScrollDown,
	}
	screens := []struct{ keys, shows string }{
		{"", "? help"},
		{"D", "Dwarves on it"},
		{"", "? help"},
		{"E", "Alerts"},
		{"? / w o o d Enter", "Help /wood"},
		{"", "? help"},
		{"? / d w a r f Enter Enter", "Dwarf, creature"},
		{"u", "Dwarves"},
		{": w o r k Space", "LABOUR"},
		{"", "? help"},
	}
	for seed, colors := range []int{1 << 24, 256, 16, 0} {
		if !testgame.Long() && seed != 1 {
			continue
		}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		ascii := seed%2 == 1
		game := scenario(t, hall)
		if seed < 2 {
			var err error
			game, err = sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64), Difficulty: "peaceful"})
			if err != nil {
				t.Fatal(err)
			}
		}
		p := playing(t, colors, Options{Game: game, ASCII: ascii})
		for step := range 25 * len(screens) {
			roll := random.IntN(100)
			switch {
			case step%25 == 0:
				// Chance alone would seldom get this deep.
				screen := screens[step/25]
				p.press(strings.Repeat("Esc ", p.app.window.Depth()+2) + screen.keys)
				p.sees(screen.shows)
			case roll < 3:
				p.resize(1+random.IntN(90), 1+random.IntN(30))
				p.resize(window.MinWidth+random.IntN(50), window.MinHeight+random.IntN(16))
			case roll < 15:
				// Not the key bar, where a click could quit.
				action := actions[random.IntN(len(actions))]
				p.mouse(action, image.Pt(random.IntN(window.MinWidth), random.IntN(window.MinHeight-1)))
			default:
				p.press(keys[random.IntN(len(keys))])
			}
			if ascii && strings.ContainsFunc(p.screen(), func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Fatalf("seed %d: not ASCII:\n%s", seed, p.screen())
			}
		}
		p.press(strings.Repeat("Esc ", 12))
		p.sees("d dig", "? help")
	}
}

func TestAPanicInTheTickIsAPlainErrorAndSavesTheLastGoodMoment(t *testing.T) {
	game := scenario(t, hall)
	p := playing(t, 256, Options{Game: game})
	*game = sim.Game{} // a game with no parts panics at its next step
	p.terminal.InjectKeyBytes([]byte("."))
	p.app.window.Reset(blankPage{p.app.window.Top().(*gamepage.Page)})

	err := p.app.run(t.Context())
	if err == nil || !strings.Contains(err.Error(), "the game broke") || len(p.saves()) != 1 {
		t.Errorf("run = %v, with saves %+v", err, p.saves())
	}
}

// blankPage is a game's page that does not look at its game.
type blankPage struct{ *gamepage.Page }

func (blankPage) Draw(tcell.Screen) {}

func BenchmarkFrame(b *testing.B) {
	game, err := sim.New(sim.Options{Seed: 1, Difficulty: "peaceful"})
	if err != nil {
		b.Fatal(err)
	}
	p := playing(b, 1<<24, Options{Game: game})
	p.resize(200, 60)
	for b.Loop() {
		p.draw()
	}
}
