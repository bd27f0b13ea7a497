package ui

import (
	"strings"
	"testing"

	"github.com/rivo/tview"

	"colony/internal/sim/view"
	"colony/world"
)

func TestEachToolGivesItsOrder(t *testing.T) {
	for _, c := range []struct {
		name, keys string
		x, y       int
		done       func(view.TileInfo) bool
	}{
		{"dig", "d Enter l Enter", 9, 3, func(i view.TileInfo) bool { return i.Order == "dig" && !i.Forced }},
		{"force", "d f Enter Enter", 9, 3, func(i view.TileInfo) bool { return i.Forced }},
		{"priority", "d Enter Enter p 7 Enter Enter", 9, 3, func(i view.TileInfo) bool { return i.Priority == 7 }},
		{"cancel", "d Enter Enter x Enter Enter", 9, 3, func(i view.TileInfo) bool { return i.Order == "" }},
		{"shaft", "t Enter Enter", 6, 4, func(i view.TileInfo) bool { return i.Order == "dig" && i.Planned != nil }},
		{"vein", "v Enter", 12, 3, func(i view.TileInfo) bool { return i.Order == "dig" }},
		{"connect", "l l c Enter", 9, 3, func(i view.TileInfo) bool { return i.Order == "dig" }},
		{"build", "b / l a d d Enter Enter Enter k Enter", 7, 3, func(i view.TileInfo) bool {
			return i.Order == "build"
		}},
		{"stockpile", "s f j Enter Esc Enter Enter", 7, 3, func(i view.TileInfo) bool { return i.Stockpile }},
		{"forbid", "a n Enter Enter", 7, 3, func(i view.TileInfo) bool { return i.Forbidden }},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := inHall(t)
			p.aim(c.x, c.y)
			p.press(c.keys)
			if !c.done(p.tile(c.x, c.y)) {
				t.Errorf("the tile is %+v\n%s", p.tile(c.x, c.y), p.screen())
			}
		})
	}
}

func TestAPreviewShowsCostAndReachAndChangesNothing(t *testing.T) {
	p := inHall(t)
	p.aim(7, 3)
	p.press("b / l a d d Enter Enter Enter k k")
	p.sees("1x3", "3 wood, 1 short")
	p.aim(18, 1)
	p.press("d")
	p.sees("1 out of reach")
	if p.tile(7, 3).Order != "" || p.tile(18, 1).Order != "" {
		t.Error("a preview gave an order")
	}
}

func TestEscGoesBackOneLevelAtATime(t *testing.T) {
	p := inHall(t)
	p.press("d Enter ?")
	for _, next := range []string{"Enter confirm", "Enter first corner", "d dig", "d dig"} {
		p.press("Esc")
		p.sees(next)
	}
}

func TestADragMarksAnArea(t *testing.T) {
	p := inHall(t)
	p.click("d dig")
	p.mouse(tview.MouseLeftDown, p.placeOf(9, 2))
	p.mouse(tview.MouseMove, p.placeOf(11, 3))
	p.mouse(tview.MouseLeftUp, p.placeOf(11, 3))
	p.sees("Dig: 6 tiles.")
}

func TestABlockedMarkSaysWhyWithoutColour(t *testing.T) {
	p := playing(t, 0, Options{Game: scenario(t, hall), ASCII: true})
	p.aim(18, 1)
	p.press("d Enter Enter Esc")
	p.wait(50)
	p.sees("/?", "c plan a way there")
	p.press("w")
	p.sees(strings.Join(strings.Fields(p.tile(18, 1).Why)[:4], " "))
}

func TestADwarfIsMovedFollowedAndExplained(t *testing.T) {
	p := inHall(t)
	p.press("u")
	p.sees("[red]Orm")
	p.press("m l l l Enter ]")
	p.wait(15)
	if cursor := p.cursor().At; cursor != world.Pt(7, 3) {
		t.Errorf("the cursor followed to %v\n%s", cursor, p.screen())
	}
	p.press("w")
	p.sees("Why: [red]Orm", "▸ move")
}

func TestWorkIsSwitchedOff(t *testing.T) {
	p := inHall(t)
	p.press("u t Enter")
	labours := read(p, view.Reader.Colonists)[0].Labours
	if labours[0].On || !labours[1].On {
		t.Errorf("labours are %+v", labours)
	}
}

func TestAStandingOrderIsGivenChangedAndEnded(t *testing.T) {
	p := inHall(t)
	standing := func() []view.StandingOrder { return read(p, view.Reader.StandingOrders) }
	p.press("o Enter / s p e a r Enter")
	p.sees("not built yet")
	p.press("Enter 3 Enter j + >")
	if got := standing(); len(got) != 1 || got[0].Item != "spear" || got[0].Count != 4 || got[0].Priority != 6 {
		t.Fatalf("standing orders are %+v\n%s", got, p.screen())
	}
	p.press("x")
	if len(standing()) != 0 {
		t.Errorf("%+v is left", standing())
	}
}

func TestATypedCommandCompletesAndIsKeptWhenRefused(t *testing.T) {
	p := inHall(t)
	p.aim(7, 3)
	p.press(": b u Tab l a d Tab Tab")
	p.sees("build ladder 7,3")
	p.write("x")
	p.press("Enter")
	p.sees("build ladder 7,3 x", "! ")
	p.press("Backspace Enter")
	if p.tile(7, 3).Order != "build" {
		t.Errorf("nothing was ordered:\n%s", p.screen())
	}
}

func TestATypedQueryNamesTheKeyThatAnswersIt(t *testing.T) {
	p := inHall(t)
	for query, advice := range map[string]string{
		"WHY 7,3":   "press w on",
		"reach Ada": "press M on",
		"wait 10":   "press Space",
		"save x":    "press S",
	} {
		p.press(":")
		p.write(query)
		p.press("Enter")
		p.sees(advice)
		p.press("Esc")
	}
}

func TestASearchFallsBackOnTheDetails(t *testing.T) {
	p := inHall(t)
	p.press("o Enter / w e a p o n Enter")
	p.sees("Club", "Maul", "Crossbow")
	p.seesNo("Meal")
}

func TestTheSidebarShortensWhatADwarfDoesToPlainWords(t *testing.T) {
	p := inHall(t)
	p.press("u m l l l Enter")
	p.wait(3)
	p.aim(1, 1)
	p.sees("on the move")
}

func TestTheLogShowsALongEntryInFull(t *testing.T) {
	p := inHall(t)
	p.overview().Log = []world.Entry{{Text: strings.Repeat("Drums sound. ", 8) + "They are here."}}
	p.press("e")
	p.sees("They are here.")
}

func TestTypingSavePointsToItsKey(t *testing.T) {
	p := inHall(t)
	p.press(":")
	p.write("save home")
	p.press("Enter")
	p.sees("To save, go back and press S")
}
