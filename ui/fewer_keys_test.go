package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/sim/view"
	"colony/world"
)

// onRock has three rows of sky over thirty of stone, and the cursor on the ground at 15,3.
func onRock(t *testing.T) *player {
	const width = 30
	row := func(tile string) string { return "X" + strings.Repeat(tile, width) + "X\n" }
	tiles := row("X") + strings.Repeat(row("."), 3) + strings.Repeat(row("#"), 30) + row("X")
	p := playing(t, 256, Options{Game: scenario(t, `return { map = [[`+"\n"+tiles+`]], home = {2, 3},
		creatures = {{ kind = "dwarf", at = {4, 3} }} }`)})
	p.aim(15, 3)
	return p
}

// withRooms has a shaft marked at 15, and rooms beside it from 7,11 to 23,13.
func withRooms(t *testing.T) *player {
	p := onRock(t)
	p.order("shaft 15,3 15,13")
	p.order("dig 7,11 23,13")
	return p
}

// marks lists every marked tile, with what is planned there.
func (p *player) marks() (marks []string) {
	bounds := p.overview().Bounds
	scene := read(p, func(r view.Reader) view.Scene { return r.Scene(bounds) })
	for at := range bounds.Points() {
		c := scene.At(at)
		if c.Planned != nil {
			marks = append(marks, fmt.Sprint(at, c.Order, c.Forced, c.Planned.Label))
		} else if c.Order != "" {
			marks = append(marks, fmt.Sprint(at, c.Order, c.Forced))
		}
	}
	return marks
}

// marksAs presses keys, and wants the marks that some commands make in the same game.
func marksAs(t *testing.T, start func(*testing.T) *player, keys string, commands ...string) *player {
	t.Helper()
	p := start(t)
	before := p.marks()
	for _, line := range commands {
		_, err := p.game().Game.Do(line)
		p.must(err)
	}
	want := p.marks()
	for range commands {
		p.order("undo")
	}
	if !slices.Equal(p.marks(), before) {
		t.Fatalf("%q were not taken back", commands)
	}
	p.press(keys)
	if got := p.marks(); !slices.Equal(got, want) {
		t.Errorf("%q marked\n%v, want\n%v\n%s", keys, got, want, p.screen())
	}
	return p
}

func aimed(start func(*testing.T) *player, x, y int) func(*testing.T) *player {
	return func(t *testing.T) *player {
		p := start(t)
		p.aim(x, y)
		return p
	}
}

func times(count int, key string) string { return strings.Repeat(" "+key, count) + " " }

func TestAShaftAndTwoRoomsTakeThirteenKeys(t *testing.T) {
	byArrows := "t Enter" + times(10, "Down") + "Enter d Right Enter" + times(7, "Right") + "Up Up Enter" +
		times(9, "Left") + "Enter" + times(7, "Left") + "Down Down Enter Esc"
	for keys, count := range map[string]int{
		byArrows: 47,
		"t Enter J Enter d Enter 8 Right Up Up Enter | Esc":                    13,
		"t Enter J Enter d Right Enter 7 Right Up Up Enter 1 6 Left j j ; Esc": 19,
		"t Enter J Enter d L h h Enter H H l l l l k k Enter Esc":              19,
	} {
		marksAs(t, onRock, keys, "shaft 15,3 15,13", "dig 7,11 23,13")
		if got := len(strings.Fields(keys)); got != count {
			t.Errorf("%q is %d keys, not %d", keys, got, count)
		}
	}
}

func TestAKitchenTakesFourKeysFromTheCornerOfAPlannedRoom(t *testing.T) {
	for _, keys := range []string{"b i Enter Esc", "b / k i t Enter Enter Down Down Left Left Enter Esc"} {
		marksAs(t, aimed(withRooms, 23, 11), keys, "build kitchen 21,13")
	}
}

func TestAKeepOrderTakesFiveKeys(t *testing.T) {
	for _, keys := range []string{"o a 2 0 Enter", "o Enter a 2 0 Enter Esc", "o Enter Down Down Down Enter 2 0 Enter Esc"} {
		p := inHall(t)
		p.press(keys)
		got := read(p, view.Reader.StandingOrders)
		if len(got) != 1 || got[0].Verb != "keep" || got[0].Item != "ale" || got[0].Count != 20 {
			t.Errorf("%q ordered %+v", keys, got)
		}
		p.sees("d dig")
	}
}

func TestListsRememberTheLastChoiceAndCount(t *testing.T) {
	marksAs(t, aimed(withRooms, 23, 11), "b i Esc b Enter Enter", "build kitchen 21,13")
	p := inHall(t)
	p.press("o Enter / s p e a r Enter c 3 Enter Esc o Enter c Enter")
	if got := read(p, view.Reader.StandingOrders); len(got) != 1 || got[0].Item != "spear" || got[0].Count != 6 {
		t.Errorf("the orders are %+v", got)
	}
}

func TestOneKeyRepeatsTheLastOrder(t *testing.T) {
	marksAs(t, onRock, "t Enter J Enter ; Esc ;", "shaft 15,3 15,33")
	marksAs(t, onRock, "J J t Enter J Enter 5 j k k k ;", "shaft 15,23 15,33") // it stops at the edge of the map
	marksAs(t, onRock, "J d f Enter l Enter J ; Esc J ;", "dig 15,13 16,13 force", "dig 16,23 17,23 force", "dig 17,33 18,33")
	marksAs(t, aimed(withRooms, 16, 13), "b / b e d Enter Enter Enter ; ;", "build bed 16,13 18,13")
	p := marksAs(t, onRock, ";")
	p.sees("no order to repeat")
}

func TestAMirrorNeedsALadderAndTurnsWideBuildingsRound(t *testing.T) {
	marksAs(t, aimed(withRooms, 23, 11), "b i Enter |", "build kitchen 21,13", "build kitchen 7,13")
	p := marksAs(t, onRock, "J d Enter l Enter |", "dig 15,13 16,13")
	p.sees("no ladder beside")
}

func TestARowOfFurnitureIsOneStepAndSparesTheShaft(t *testing.T) {
	const bed = "b / b e d Enter Enter "
	p := marksAs(t, aimed(withRooms, 20, 11), bed+"* H Enter", "build bed 16,13 20,13")
	p.sees("5 ordered")
	marksAs(t, aimed(withRooms, 20, 11), bed+"* H Enter U")
	marksAs(t, aimed(withRooms, 23, 11), "b i * ' Left Enter", "build kitchen 18,13 21,13")
	marksAs(t, aimed(withRooms, 7, 11), "b i * L L Enter", "build kitchen 7,13 10,13")

	want := p.marks()
	p.press("U")
	p.mouse(tview.MouseLeftDown, p.placeOf(16, 12))
	p.mouse(tview.MouseMove, p.placeOf(20, 11))
	p.mouse(tview.MouseLeftUp, p.placeOf(20, 11))
	if got := p.marks(); !slices.Equal(got, want) {
		t.Errorf("a drag marked %v", got)
	}
}

func TestABuildingWithNoSiteNearIsRefused(t *testing.T) {
	p := marksAs(t, aimed(withRooms, 15, 25), "b i Enter")
	p.sees("no room for a kitchen")
}

func TestTheCursorJumpsByCountsAndToEdges(t *testing.T) {
	p := withRooms(t)
	for _, step := range []struct {
		keys string
		x, y int
	}{
		{"' Down", 15, 13}, {"' l", 23, 13}, {"' k", 23, 11}, {"' h", 16, 11}, {"' h", 15, 11}, {"' h", 7, 11},
		{"1 0 l", 17, 11}, {"l", 18, 11}, {"5 Esc l", 19, 11}, {"5 d Esc l", 20, 11}, {"9 9 9 9 9 9 k", 20, 0},
		{"' k", 20, 0}, {"' j", 20, 3},
	} {
		p.press(step.keys)
		if got := p.cursor().At; got != world.Pt(step.x, step.y) {
			t.Fatalf("%q led to %v, not %d,%d", step.keys, got, step.x, step.y)
		}
	}
	ctrlLeft := tcell.NewEventKey(tcell.KeyLeft, 0, tcell.ModCtrl)
	p.app.window.Press(ctrlLeft)
	if got := p.cursor().At; got != world.Pt(16, 3) {
		t.Errorf("Ctrl-Left led to %v", got)
	}
}

func TestAQuestionWaitsForACountToEnd(t *testing.T) {
	p, _ := withMod(t, pedlarMod)
	p.press("1")
	p.wait(1)
	p.press("2")
	p.sees("12 in which direction?")
	p.press("Right Right")
	p.sees("Decide later")
}

func TestCtrlWithAnArrowIsTheArrowInAList(t *testing.T) {
	p := inHall(t)
	p.press("b")
	p.app.window.Press(tcell.NewEventKey(tcell.KeyDown, 0, tcell.ModCtrl))
	p.press("Enter")
	p.sees("Build platform")
}

func TestTheKeyBarOffersTheShortWays(t *testing.T) {
	p := onRock(t)
	p.press("t Enter")
	p.sees("1-9 count", "' edge")
	p.press("J Enter")
	p.sees("; repeat", "| mirror")
	p.press("b i")
	p.sees("* row")
}
