package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
)

// withDwarves has dwarves named Urist0, Urist1 and so on.
func withDwarves(t testing.TB, dwarves int) *player {
	const width = 100
	var creatures strings.Builder
	for i := range dwarves {
		fmt.Fprintf(&creatures, `{ kind = "dwarf", name = "Urist%d", at = {%d, 1} },`, i, 1+i%width)
	}
	wall := strings.Repeat("X", width+2)
	const format = "return { map = [[\n%s\nX%sX\n%s\n]], home = {1, 1}, creatures = {%s} }"
	source := fmt.Sprintf(format, wall, strings.Repeat(".", width), wall, &creatures)
	return playing(t, 1<<24, Options{Game: scenario(t, source)})
}

func (p *player) hasAtWork(labour string, want int) {
	p.Helper()
	staffing := read(p, view.Reader.Staffing)
	i := slices.IndexFunc(staffing, func(s view.Staff) bool { return s.Labour == labour })
	if got := staffing[i].On; got != want {
		p.Fatalf("%d are set to %s, want %d:\n%s", got, labour, want, p.screen())
	}
}

func TestTheWorkGridSwitchesCellsRowsAndColumnsByKey(t *testing.T) {
	p := withDwarves(t, 40)
	p.press("D Right Enter")
	p.sees("Urist0: harvest is off, skill 0")
	p.hasAtWork("harvest", 39)
	p.press("c")
	p.hasAtWork("harvest", 40)
	p.press("c")
	p.hasAtWork("harvest", 0)
	p.sees("nobody")
	p.press("End r")
	p.sees("Urist39: harvest is on")
	p.press("r")
	p.hasAtWork("dig", 39)
	p.press("/ 1 7 Enter s")
	p.sees("Urist17", "Sheet")
}

func TestTheWorkGridWorksByMouse(t *testing.T) {
	p := withDwarves(t, 3)
	p.press("u Down t")
	p.sees("Urist1: dig is on")
	p.click("[x]")
	p.hasAtWork("dig", 2)
	p.click("Haul")
	p.hasAtWork("haul", 0)
	p.click("Urist2")
	p.hasAtWork("haul", 1)
}

func TestTheListOfDwarvesScrollsAndSearches(t *testing.T) {
	p := withDwarves(t, 60)
	p.press("u End")
	p.sees("Urist59")
	p.press("/ 4 Down Enter Enter")
	p.sees("─ Urist14 ─")
}

func BenchmarkAFrameOfThousandsOfDwarves(b *testing.B) {
	for name, key := range map[string]string{"map": "0", "list": "u", "grid": "D"} {
		b.Run(name, func(b *testing.B) {
			p := withDwarves(b, 2000)
			p.press(key)
			for b.Loop() {
				p.draw()
			}
		})
	}
}

func TestTheWorkGridScrollsToTheKindsOfWorkThatModsAdd(t *testing.T) {
	p, _ := withMod(t, masonryMod)
	p.press("D")
	p.seesNo("Tap")
	p.click("more →")
	p.press("Right Right Enter")
	p.sees("Polish", "tap is off", "← more")
	p.hasAtWork("tap", 0)
}

func TestAnEmptyWorkGridTakesEveryKeyOfMovement(t *testing.T) {
	p := inHall(t)
	p.press("D / z Down Up Enter Right Left Down Up PgDn PgUp End Home Enter")
	p.sees("nobody here")
	p.press("/ Esc Enter")
	p.sees("[red]Orm: dig is off")
}
