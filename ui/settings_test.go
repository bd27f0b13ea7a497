package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
	"colony/world"
)

// configure starts the app afresh with a settings file.
func (p *player) configure(source string) settings.File {
	p.Helper()
	path := filepath.Join(p.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		p.Fatal(err)
	}
	if err := p.app.leave(); err != nil {
		p.Fatal(err)
	}
	p.app.loadSettings(settings.File(path))
	p.app.openFirstPage()
	p.draw()
	return settings.File(path)
}

func TestEveryKeyOfTheMapIsAnAction(t *testing.T) {
	p := inHall(t)
	unused := slices.Clone(keymap.Actions)
	bindings := p.app.window.Bindings()
	p.press("d")
	for _, b := range append(bindings, p.app.window.Bindings()...) {
		if !slices.Contains(keymap.Actions, b.Action) {
			t.Errorf("keymap.Actions has nothing for the keys %q (%s)", b.Keys, b.About)
		}
		unused = slices.DeleteFunc(unused, func(a keymap.Action) bool { return a == b.Action })
	}
	if len(unused) > 0 {
		t.Errorf("no key does %v", unused)
	}
}

func TestTheInspectorStepsWithAReboundKey(t *testing.T) {
	p := inHall(t)
	p.configure("[keys]\nstep = 'y'")
	p.press("] I y")
	p.sees("y step", "tick 1")
}

func TestWhyConnectsWithTheKeyThatItShows(t *testing.T) {
	p := inHall(t)
	p.configure("[keys]\nconnect = 'y'")
	p.order("dig 13,3")
	p.wait(50)
	p.aim(13, 3)
	p.press("w")
	p.sees("y plan a way there")
	p.press("y")
	p.sees("Connect", "Choose the place")
}

func TestReboundKeysWorkAndAreTheOnesShown(t *testing.T) {
	p := inHall(t)
	p.configure("[keys]\ndig = 'b'\nbuild = 'd'\nconfirm = 'y'\npause = 'P'\nhelp = 'F9'")
	p.sees("b dig", "d build", "F9 help", "b and y twice", "P runs the game")
	p.aim(9, 3)
	p.press("b Enter Enter")
	if p.tile(9, 3).Order != "" {
		t.Error("Enter still confirms")
	}
	p.sees("y first corner")
	p.press("y y Esc a")
	if p.tile(9, 3).Order != "dig" {
		t.Error("the new keys marked nothing")
	}
	p.sees("b  Dig", "d  Build")
	p.press("Esc Space")
	p.sees("PAUSED")
}

func TestGoalsNameTheBoundKeys(t *testing.T) {
	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64)})
	if err != nil {
		t.Fatal(err)
	}
	p := playing(t, 256, Options{Game: game})
	p.configure("[keys]\ndig = 'y'")
	p.press("C")
	p.sees("Press y, and Enter")
	p.seesNo("{")
}

func TestAMistakeInTheSettingsIsShownAndTheGameStarts(t *testing.T) {
	p := inHall(t)
	p.configure("theme = 'light'\n[keys]\ndigg = 'y'")
	p.sees("Line 3", `did you mean "dig"?`)
	p.press("Enter")
	p.sees("d dig")
	p.press("q e Enter")
	p.sees("Settings not saved", "Line 3")
}

func TestTheSettingsScreenAppliesAndWrites(t *testing.T) {
	p := inHall(t)
	file := p.configure("")
	p.press("q e Enter Down Down Enter Down Down Enter")
	light := tcell.StyleDefault.Background(style.LightTheme.Background(style.Bar).Terminal())
	if _, got, _ := p.terminal.Get(0, window.MinHeight-1); got != light {
		t.Errorf("the key bar is not light: %v", got)
	}
	p.sees("+- Settings")
	p.press("/ S i n k Enter Enter d Enter")
	p.sees("both dig and shaft")
	p.press("Backspace y Enter Esc Esc Esc")
	p.click("b build")
	p.sees("b build")
	if s, err := file.Load(); err != nil || s.On(settings.Mouse) || s.NameKeys("{shaft}") != "y" {
		t.Errorf("the file has %+v, %v", s, err)
	}
}

func TestEveryAppearanceKeepsTextApartFromItsBackground(t *testing.T) {
	for _, colors := range []string{"truecolor", "256", "16"} {
		for _, theme := range settings.Theme.Values {
			p := inHall(t)
			p.configure("color_blind = true\ncolors = '" + colors + "'\ntheme = '" + theme + "'")
			for x := range window.MinWidth {
				letter, cellStyle, _ := p.terminal.Get(x, window.MinHeight-1)
				fore, back, _ := cellStyle.Decompose()
				contrast := canvas.Hex(uint32(fore.Hex())).Brightness() - canvas.Hex(uint32(back.Hex())).Brightness()
				if theme == "light" {
					contrast = -contrast
				}
				if letter != " " && contrast < 0.4 || back.IsRGB() != (colors == "truecolor") {
					t.Fatalf("%s in %s colours: %q is %v on %v", theme, colors, letter, fore, back)
				}
			}
		}
	}
}

func TestNewDefaultKeysGiveWayToThePlayersAndToAMods(t *testing.T) {
	p := inHall(t)
	p.configure("[keys]\ndig = 'P'\nshaft = 'Q F7'\nharvest = 'g'")
	p.seesNo("A mistake")
	p.press("P")
	p.sees("Choose a corner")
	p.press("Esc ! ? Tab Esc ] F9") // squads has no key left for the bar or the help to show
	p.sees("Leading")

	p, _ = withMod(t, `colony.order "polish" { key = "B", tiles = { "stone" } }`)
	p.press("B")
	p.sees("Polish", "Choose a corner")
	p.press("Esc G Enter Enter Esc")
	p.sees("F8 dismiss")
}
