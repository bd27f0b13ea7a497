package ui

import (
	"testing"
	"time"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/world"
)

func inNewColony(t *testing.T, difficulty string) *player {
	t.Helper()
	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64), Difficulty: difficulty})
	if err != nil {
		t.Fatal(err)
	}
	return playing(t, 256, Options{Game: game})
}

func (p *player) followsAFoe() {
	p.Helper()
	if selected, _ := p.game().Game.Creature(p.cursor().Selected); !p.cursor().Following || !selected.Foe {
		p.Fatalf("no foe is being followed:\n%s", p.screen())
	}
}

func TestTheFirstFightIsWatchedAtWalkingPace(t *testing.T) {
	withFakeClock(t, "scout", func(t *testing.T) {
		p := inNewColony(t, "")
		p.runAt16x(time.Minute)
		p.sees("PAUSED  1x", "A scout is a minute away")
		p.runAt16x(time.Minute)
		p.sees("PAUSED  1x", "A goblin scout creeps in")
		p.seesNo("0:00")
		p.press("Tab")
		p.followsAFoe()
		p.press("0 f")
		p.followsAFoe()
	})
}

func TestTabBeginsAgainAtTheGravestAlert(t *testing.T) {
	p := inHall(t)
	p.order("dig 12,2")
	p.order("keep meal 3")
	p.press("0 Tab")
	p.sees("1 of 2  · No kitchen")
	p.press("E End")
	p.sees("Nobody can get within reach", "Press c there")
	p.order("spawn goblin 8,3")
	p.wait(12)
	p.press("Esc Tab")
	p.sees("1 of 3  ! ", "in sight")
	p.followsAFoe()
	p.press("0 A")
	p.followsAFoe()
}

func TestWordOfTheForgeStopsTheGameOnce(t *testing.T) {
	withFakeClock(t, "peaceful", func(t *testing.T) {
		p := inNewColony(t, "peaceful")
		p.runAt16x(38 * time.Second)
		p.wait(0) // the card comes with the next frame
		p.sees("PAUSED", "Word comes of the Deep Forge", "New goal: Find the Deep Forge")
		p.sees(p.game().Game.Colonists[len(p.game().Game.Colonists)-1].Name + ", a wanderer")
		p.press("Space Left")
		p.seesNo("New goal")
		p.seesNo("PAUSED")
	})
}

func TestAKeepOrderIsSuggestedAboveTheStockAndCanBeRetyped(t *testing.T) {
	p := inHall(t)
	count := func() int { return read(p, view.Reader.StandingOrders)[0].Count }
	p.order("spawn ale 3,3 15")
	p.wait(2)
	p.press("o Enter / a l e Enter Enter")
	p.sees("You have 15. Keep how many ale?")
	p.press("Enter")
	if count() != 20 {
		t.Errorf("it keeps %d", count())
	}
	p.press("j Enter 4 2 Enter")
	if count() != 42 {
		t.Errorf("it keeps %d", count())
	}
	p.sees("standing orders")
}

func TestSpacePausesOverEveryPanel(t *testing.T) {
	p := inHall(t)
	for _, keys := range []string{"b", "o", "o Enter", "a", "e", "E", "C", "i", "u", "u Enter", "?"} {
		p.press("Esc Esc " + keys + " Space")
		p.seesNo("PAUSED")
		p.press("Space")
		p.sees("PAUSED")
	}
}

func TestThePreviewSaysWhyADigIsNotSafe(t *testing.T) {
	p := inNewColony(t, "")
	p.press("d Right Down Enter")
	p.sees("1 not safe", "undermine")
}

func TestUndoGoesToWhatItTakesBack(t *testing.T) {
	p := inNewColony(t, "")
	p.order("dig 5,50 7,52")
	p.press("U")
	p.sees("Taken back: Dig, 9 tiles.")
	if p.cursor().At != world.Pt(5, 50) {
		t.Errorf("the cursor is at %v", p.cursor().At)
	}
}

func TestWoodIsKeptFromTheListOfRecipes(t *testing.T) {
	p := inHall(t)
	p.press("o Enter / w o o d Enter")
	p.sees("from plants")
	p.press("Enter Enter")
	orders := read(p, view.Reader.StandingOrders)
	if len(orders) != 1 || orders[0].Verb != "keep" || orders[0].Item != "wood" {
		t.Errorf("the orders are %v", orders)
	}
}

func TestAStockpileMarkedInTheGroundSaysWhereItGoes(t *testing.T) {
	p := inHall(t)
	p.aim(7, 4)
	p.press("s Enter Enter")
	p.sees("just above a floor")
}
