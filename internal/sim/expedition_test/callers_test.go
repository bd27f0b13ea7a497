package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func hasQuestion(r testgame.Report) bool { return len(r.Questions) > 0 }

func TestMigrantsWaitForABedAndArriveAsShown(t *testing.T) {
	m := newMeadow(t, "peaceful")
	for round := range 8 {
		m.fire("base:migrants", "scene:plenty")
		q := m.card()
		testgame.WantError(t, "with no bed", m.Try("answer %d 1", q.ID), "no spare bed")
		if !strings.Contains(q.Text, "no spare bed") {
			t.Errorf("the card says %q", q.Text)
		}
		for len(m.Wait(0).Buildings) < round+4 {
			m.Order(fmt.Sprintf("spawn bed %d,3", len(m.Wait(0).Buildings)))
		}
		if round == 0 {
			m.Game = m.Reloaded()
		}
		shown := q.Options[0]
		m.choose(shown.Text)
		dwarf, _ := m.View().Creature(m.Wait(0).Who(strings.Fields(shown.Text)[0]).ID)
		hint := strings.NewReplacer("-", " ", "hooks a ledge", "line thrower", "limps", "limping").Replace(strings.ToLower(shown.Hint))
		// Every settler of an expedition is seasoned, so that sets no candidate apart.
		dwarf.Traits = slices.DeleteFunc(dwarf.Traits, func(trait string) bool { return strings.HasPrefix(trait, "seasoned:") })
		for _, trait := range dwarf.Traits {
			name, _, _ := strings.Cut(strings.ToLower(trait), ":")
			if !strings.Contains(hint, name) {
				t.Errorf("%s has the trait %q, but was shown as %q", shown.Text, trait, shown.Hint)
			}
		}
		if len(dwarf.Traits) == 0 && !strings.Contains(shown.Text, "deserter") && !strings.Contains(shown.Text, "tinker") {
			t.Errorf("%s has no trait", shown.Text)
		}
	}
}

func TestAColonyThatHasLostDwarvesMayTakeSeveralMigrants(t *testing.T) {
	m := newMeadow(t, "peaceful")
	m.Order("spawn bed 5,3", "spawn bed 6,3", "spawn bed 7,3", "spawn bed 8,3", fmt.Sprint("kill ", m.creatures("dwarf")[0].ID))
	m.fire("base:migrants")
	m.choose(" the ")
	m.choose(" the ")
	if got := len(m.creatures("dwarf")); got != 3 || hasQuestion(m.Wait(0)) {
		m.Failf("there are %d dwarves, want 3 and no more on offer", got)
	}
}

func TestOneMigrantStaysUnaskedIfThereIsABed(t *testing.T) {
	for beds, want := range map[int]int{2: 2, 5: 3} {
		m := newMeadow(t, "peaceful")
		for x := range beds {
			m.Order(fmt.Sprintf("spawn bed %d,3", x+5))
		}
		m.fire("base:migrants")
		m.Run(1810)
		if got := len(m.creatures("dwarf")); got != want {
			t.Errorf("with %d beds there are %d dwarves, want %d", beds, got, want)
		}
	}
}

func TestACaravanWalksInTradesAndLeaves(t *testing.T) {
	m := newMeadow(t, "peaceful")
	m.fire("base:caravan")
	if x := m.creatures("base:trader")[0].Tile[0]; x > 8 && x < 52 {
		m.Failf("the trader came in at column %d", x)
	}
	m.Game = m.Reloaded()
	before := m.Until("the stall opens", 200, hasQuestion)
	q := m.card()
	rows := q.Options[0].List
	wood := slices.IndexFunc(rows, func(row view.Offer) bool { return row.Gives["wood"] > 0 })
	buy := strings.Repeat(" 0", wood-1) + " 5"
	if m.Try("answer %d 1 0%s", q.ID, buy) == nil {
		t.Error("wood was had for nothing")
	}
	m.Order(fmt.Sprintf("answer %d 1 10%s", q.ID, buy))
	after := m.Wait(2)
	if after.Count("wood") != before.Count("wood")+5 || after.Count("stone") != before.Count("stone")-10 || m.card().Options[0].List[wood].Most != rows[wood].Most-5 {
		m.Failf("ten stone did not buy five of its wood")
	}
	m.choose("Wave")
	m.Until("it has gone", 700, func(r testgame.Report) bool { return len(r.Creatures) == 2 })
}

func TestACaravanSaysThatItHasNoWayInAndComesOnceItHas(t *testing.T) {
	m := newMeadow(t, "peaceful")
	m.Order("set wall 24,0 24,3", "set wall 36,0 36,3")
	m.fire("base:caravan")
	r := m.Wait(150)
	if hasQuestion(r) || !slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return strings.Contains(a.Text, "no way in") }) {
		m.Failf("the alerts are %v", r.Alerts)
	}
	m.Order("set door 24,3 24,3", "set door 36,3 36,3")
	m.Until("the stall opens", 400, hasQuestion)
}

func TestGoblinsCanCatchACaravanAndTheNextChargesMore(t *testing.T) {
	m := newMeadow(t, "normal")
	m.Order("set wall 24,0 24,3", "set wall 36,0 36,3")
	m.fire("base:caravan")
	m.Order(fmt.Sprintf("spawn goblin %d,3 6", m.creatures("base:trader")[0].Tile[0]))
	m.Until("the trader is dead", 600, func(testgame.Report) bool { return len(m.creatures("base:trader")) == 0 })
	m.fire("scene:cast")
	m.Order("set air 24,0 24,3", "set air 36,0 36,3")
	m.fire("base:caravan")
	m.Until("the stall opens", 300, hasQuestion)
	rows := m.card().Options[0].List
	if wood := rows[slices.IndexFunc(rows, func(row view.Offer) bool { return row.Gives["wood"] > 0 })]; wood.Price != 3 {
		t.Errorf("wood costs %d, want 3", wood.Price)
	}
}
