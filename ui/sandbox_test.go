package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rivo/tview"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const owlMod = `
storage.hoots = 0
colony.creature "owl" { glyph = "o", actions = { "hoot" }, memory = { perch = {3, 1} } }
colony.action "hoot" {
	rank = "work",
	sensor = colony.nearest_item { tag = "wood", as = "twig" },
	considerations = { { input = "time_of_day", floor = 0.25 }, function() return 0.5 end },
	tree = colony.sequence {
		function() storage.hoots = storage.hoots + 1; print("whoo") end,
		colony.wait { ticks = 3 },
	},
}`

// withMod plays the hall with a mod, whose file it returns.
func withMod(t *testing.T, source string) (p *player, path string) {
	t.Helper()
	path = testgame.Write(t, "owls.lua", source)
	printed := new(Console)
	hallPath := testgame.Write(t, "hall.lua", hall)
	game, err := sim.New(sim.Options{Scenario: hallPath, Mods: []string{path}, Print: printed.Print})
	if err != nil {
		t.Fatal(err)
	}
	return playing(t, 1<<24, Options{Game: game, Console: printed}), path
}

func (p *player) choose(key, search string) {
	p.press(key + " /")
	p.write(search)
	p.press("Enter Enter")
}

func (p *player) rewrite(path, source string) {
	p.Helper()
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		p.Fatal(err)
	}
}

func TestASandboxIsMadeWithKeysAndWritten(t *testing.T) {
	p, mod := withMod(t, owlMod)
	p.aim(5, 1)
	p.choose("T", "dirt")
	p.press("Enter Right Enter Esc Down Down")
	p.choose("Z", "owl")
	p.press("Enter Esc Right")
	p.choose("Z", "coal")
	p.press("f 7 Enter Enter Esc Right")
	p.choose("Z", "portal")
	p.press("Enter Up Up Enter Esc")
	p.aim(1, 3)
	p.press("X Enter Enter Esc z O Enter W")
	path := filepath.Join(t.TempDir(), "My Hall")
	p.write(path)
	p.press("Enter")

	game := testgame.New(t, sim.Options{Scenario: path + ".lua", Mods: []string{mod}})
	r := game.Wait(0)
	if r.At(5, 1)+r.At(6, 1) != "%%" || len(r.Creatures) != 2 || r.Count("coal") != 7 || r.Count("wood") != 0 ||
		len(r.Buildings) != 1 || r.Home != (view.Pair{1, 3}) {
		game.Failf("a tool had no effect")
	}

	p.rewrite(path+".lua", "precious")
	for _, answer := range []string{"n Esc", "y"} {
		p.press("W Enter")
		p.sees(`"My Hall.lua" exists`)
		p.press(answer)
		if now, _ := os.ReadFile(path + ".lua"); (string(now) == "precious") == (answer == "y") {
			t.Errorf("after %q the file holds %q", answer, now)
		}
	}
}

func TestTheMouseSetsTiles(t *testing.T) {
	p := inHall(t)
	p.click("z sandbox")
	p.click("Set tiles")
	p.click("Dirt")
	p.click("▸")
	p.mouse(tview.MouseLeftDown, p.placeOf(5, 1))
	p.mouse(tview.MouseMove, p.placeOf(7, 2))
	p.mouse(tview.MouseLeftUp, p.placeOf(7, 2))
	p.sees("Set dirt: 6 tiles.")
}

func TestReloadingKeepsThePlaceAndTakesTheNewRules(t *testing.T) {
	p, mod := withMod(t, owlMod)
	p.aim(6, 3)
	p.choose("Z", "owl")
	p.press("Enter")
	p.wait(2)
	p.sees("> whoo")

	p.rewrite(mod, owlMod+"\ncolony.item 'egg' { glyf = 'e' }")
	before := p.game().Game.Catalog
	p.press("F5")
	p.sees("Not reloaded", "glyf")
	whole := strings.NewReplacer(" ", "", "\n", "").Replace(p.screen())
	if p.game().Game.Catalog != before || !strings.Contains(whole, ":13:") {
		t.Errorf("the game changed, or the line is not named:\n%s", p.screen())
	}

	p.rewrite(mod, strings.Replace(owlMod, "whoo", "tu-whit", 1)+"\ncolony.item 'egg' {}")
	p.press("R")
	p.sees("reloaded", "PAUSED")
	if p.cursor().At != world.Pt(6, 3) || p.game().Tools.Current() != nil || p.overview().Tick != 2 {
		t.Errorf("the cursor is at %v at tick %d, with the tool %v",
			p.cursor().At, p.overview().Tick, p.game().Tools.Current())
	}
	p.wait(20)
	p.sees("> tu-whit")
	p.choose("Z", "egg")
	p.sees("Spawn egg")
}

func TestReloadingSwitchesAFailedScriptOn(t *testing.T) {
	const failsOnce = `print("try " .. storage.hoots); assert(storage.hoots > 1)`
	p, _ := withMod(t, strings.Replace(owlMod, `print("whoo")`, failsOnce, 1))
	p.order("spawn owl 6,3")
	p.wait(100)
	p.sees("> try 1")
	p.seesNo("> try 2")
	p.press("R")
	p.wait(200)
	p.press("V End")
	p.sees("> try 2")
}

func TestTheInspectorFollowsTheGame(t *testing.T) {
	p, _ := withMod(t, owlMod)
	p.order("spawn owl 6,3")
	p.aim(6, 3)
	p.press("I . .")
	p.sees("tick 2", "▸ hoot  work", "time_of_day", "0.25", "0.50")
	p.press("Tab")
	p.sees("▸ sequence", "▸ wait", "twig = the")
	p.press("Tab Tab")
	p.sees("perch = {3, 1}", "owls.hoots = 1")
	p.press("R . . . . . .")
	p.sees("owls.hoots = 2")
	p.order("erase 6,3")
	p.press(".")
	p.sees("It is gone.")
}

func TestARealColonyHasNoSandbox(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: testgame.New(t, sim.Options{Size: world.Pt(48, 32)}).Game})
	for _, key := range []string{"F5", "R", "z", "W"} {
		p.press(key)
		p.sees("works only in a scenario")
	}
}
