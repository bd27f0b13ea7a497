package ui

import (
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/world"
)

func inPuzzle(t *testing.T, name string) *player {
	t.Helper()
	game, err := sim.New(sim.Options{Scenario: name})
	if err != nil {
		t.Fatal(err)
	}
	return playing(t, 1<<24, Options{Game: game})
}

func TestThePuzzlesAreListedFirstFromEasyToHard(t *testing.T) {
	p := playing(t, 256, Options{})
	p.press("s")
	rest := p.screen()
	for _, name := range []string{"Troll under", "Quench", "Drain", "Feed", "Pit trap", "Gym", "Sandbox", "Three ways"} {
		_, after, found := strings.Cut(rest, name)
		if !found {
			t.Fatalf("%s is out of order:\n%s", name, p.screen())
		}
		rest = after
	}
}

func TestAPuzzleGivesItsAnswerAwayOnlyWhenAsked(t *testing.T) {
	p := inPuzzle(t, "troll_under_shale")
	p.sees("Kill the troll", "Stuck?")
	p.press("C")
	p.sees("2 hints are hidden")
	p.seesNo("Shale falls")
	p.press("Enter")
	p.sees("1. Shale falls", "1 hint is hidden")
	p.seesNo("on the prop")
	p.press("Enter Enter Esc C")
	p.sees("1. Shale falls", "on the prop")
	p.seesNo("hidden")
}

func TestACaveInPausesOnceAndAWinLeadsToTheNextPuzzle(t *testing.T) {
	p := inPuzzle(t, "troll_under_shale")
	p.order("remove 13,3 force")
	p.press("+ +")
	pauses := 0
	for range 300 {
		p.session().Step()
		if len(p.session().Incidents()) > 0 {
			pauses++
			p.draw()
			p.sees("Paused  The shale is about to fall.", "1x then 4x")
		}
	}
	if speed := p.session().Status().Speed; pauses != 1 || speed != 4 {
		t.Errorf("it paused %d times, and the speed is %d", pauses, speed)
	}
	p.press("C")
	p.sees("next puzzle: Quench the lava")
	p.press("Enter")
	p.sees("Make the lava safe")
}

func TestALostPuzzleLeadsNowhere(t *testing.T) {
	p := inPuzzle(t, "troll_under_shale")
	p.order("kill Ada")
	p.wait(20)
	p.press("C")
	p.sees("Chronicle")
	p.seesNo("next puzzle")
}

func TestPullGoesToTheNearestLeverAndShowsWhereTheWaterWouldGo(t *testing.T) {
	p := inPuzzle(t, "quench_the_lava")
	for _, line := range []string{"spawn lever 1,8", "spawn lever 7,8", "spawn plate 9,8", "wire 7,8 14,4"} {
		p.order(line)
	}
	p.aim(10, 7)
	p.seesNo("∙")
	p.press("/")
	if at := p.cursor().At; at != world.Pt(7, 8) {
		t.Fatalf("the cursor is at %v", at)
	}
	p.sees("∙", "would get wet")
	p.press("Tab")
	if at := p.cursor().At; at != world.Pt(1, 8) {
		t.Fatalf("after Tab, the cursor is at %v", at)
	}
	p.seesNo("∙")
}

func TestTheBuildMenuSaysWhatTheColonyIsShortOf(t *testing.T) {
	p := inPuzzle(t, "troll_under_shale")
	p.press("b")
	p.sees("short of wood")
}

func TestNoForecastLiesOverTheWaterThatALeverHasLetOut(t *testing.T) {
	p := inPuzzle(t, "quench_the_lava")
	for _, line := range []string{"spawn lever 7,8", "wire 7,8 14,4", "pull 7,8"} {
		p.order(line)
	}
	p.aim(7, 8)
	p.sees("∙")
	for range 100 {
		p.wait(1)
		if read(p, view.Reader.Wires)[0].On {
			break
		}
	}
	p.wait(5)
	p.seesNo("∙")
}
