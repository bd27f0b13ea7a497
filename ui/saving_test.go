package ui

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim/view"
	"colony/saves"
)

// settle waits for the list of saves to be read, and for a seek to end.
func (p *player) settle() {
	busy := func() bool {
		session := p.session()
		return strings.Contains(p.screen(), "reading") || session != nil && session.Status().Seeking
	}
	for busy() {
		p.draw()
	}
	p.draw()
	p.draw() // for a panel that the first has opened
}

func (p *player) isAt(tick int) {
	p.Helper()
	p.settle()
	if p.overview().Tick != tick {
		p.Fatalf("the tick is %d, want %d:\n%s", p.overview().Tick, tick, p.screen())
	}
}

func TestTheLoadScreenDescribesSavesAndAsksBeforeDeleting(t *testing.T) {
	p := inHall(t)
	p.press("S Enter q o")
	p.settle()
	p.sees("Day 1", "day 1, 1 dwarf", "r replay")
	p.press("x Enter")
	if len(p.saves()) != 1 {
		t.Fatal("Enter deleted the save")
	}
	p.press("x y")
	p.sees("There are no saves")
	if len(p.saves()) != 0 {
		t.Error("the save is still there")
	}
}

func TestADamagedSaveOffersItsBackup(t *testing.T) {
	p := inHall(t)
	p.press(". S Enter . S Enter q t")
	p.must(os.Truncate(p.saves()[0].Path, 200))
	p.press("o")
	p.settle()
	p.sees("Damaged")
	p.press("Esc c")
	p.sees("Day 1.save: the save is damaged", "Day 1.save.bak")
	p.press("p")
	p.isAt(1)
}

func TestIronmanHasNoNamedSavesAndNoRewind(t *testing.T) {
	p := playing(t, 256, Options{})
	p.press("i")
	p.sees("Ironman: on")
	p.press("n S")
	p.sees("one slot")
	p.press("q")
	p.seesNo("Rewind")
	p.press("t c . q t")
	if len(p.saves()) != 1 || !p.saves()[0].Slot {
		t.Errorf("the saves are %+v", p.saves())
	}
}

func TestTheMenuRewinds(t *testing.T) {
	p := inHall(t)
	p.wait(310)
	p.order("dig 9,1")
	p.wait(300)
	p.press("q w")
	p.sees("0:01 ago", "0:31 ago", "1:01 ago", "when the game was opened")
	p.press("Down Enter")
	p.isAt(300)
	if p.tile(9, 1).Order != "" {
		t.Error("a later order is still there")
	}
	p.press(".")
	p.isAt(301)
}

// recorded returns a player on the title screen, with one save of 40 seconds.
func recorded(t *testing.T) *player {
	p := inHall(t)
	p.wait(50)
	p.order("dig 9,3")
	p.wait(350)
	p.press("q t")
	return p
}

func TestAReplayIsWatchedAndSought(t *testing.T) {
	p := recorded(t)
	p.press("o r")
	p.sees("REPLAY", "0:40", "No command yet", "( back", "q menu")
	p.press(")")
	p.isAt(100)
	p.sees("0:05  dig 9,3")
	p.press(",")
	p.isAt(99)
	p.press("d")
	p.sees("takes no orders")
	p.press("u")
	p.sees("[red]Orm")
	p.press("Esc @ 0 : 3 1 Enter")
	p.isAt(310)
	p.click("==")
	p.isAt(0)
	p.press("# Enter")
	p.isAt(51)
	p.press("}")
	p.isAt(400)
	p.sees("The end")
	p.press("q t")
	if len(p.saves()) != 1 {
		t.Errorf("the saves are %+v", p.saves())
	}
}

func TestAReplayStopsWhereItDiffers(t *testing.T) {
	p := recorded(t)
	path := p.saves()[0].Path
	file, err := saves.Read(path)
	p.must(err)
	history, err := saves.Unpack[record.History](file.Sections, "history")
	p.must(err)
	history.Commands = nil
	i := slices.IndexFunc(file.Sections, func(s saves.Section) bool { return s.Name == "history" })
	file.Sections[i], err = saves.Pack("history", history)
	p.must(errors.Join(err, saves.Write(path, file)))

	p.press("o r }")
	p.settle()
	p.sees("The replay has stopped", "checkpoint")
	stoppedAt := read(p, view.Reader.Tick)
	p.press("Esc .")
	p.isAt(stoppedAt)
}

func TestReplacingASaveIsAskedInFull(t *testing.T) {
	p := inHall(t)
	path, err := p.app.folder.Path("Day 1")
	if err != nil {
		t.Fatal(err)
	}
	p.rewrite(path, "of another colony")
	p.press("S Enter")
	p.sees("Keep it, and choose another name")
	p.press("y")
	p.sees(`Saved as "Day 1"`)
}
