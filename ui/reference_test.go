package ui

import (
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/reference"
	"colony/ui/internal/help"
)

func TestHelpLeadsToTheEntryAtTheCursorAndAlongItsLinks(t *testing.T) {
	p := inHall(t)
	p.aim(1, 3)
	p.press("?")
	p.sees("Signs", "Enter about wood")
	p.press("Enter")
	p.sees("Wood, item")
	p.click("Plank, which takes 1 wood")
	p.sees("Plank, item", "To make 2 planks, in 5 seconds")
	p.press("Enter")
	p.sees("Carpenter, building", "2 planks, from 1 wood")
	p.press("Esc Esc")
	p.sees("Wood, item")
	p.press("/")
	p.write("suit of arm")
	p.press("Enter Enter")
	p.sees("Armour stops 40% of each blow", "Speed -5%")
}

func TestHelpLeadsToWhatIsPlannedAtTheCursor(t *testing.T) {
	p := inHall(t)
	p.order("build ladder 7,3")
	p.aim(7, 3)
	p.press("? Enter")
	p.sees("Ladder, tile", "1 wood")
}

func TestTheReferenceIsSearchedBySortAndByText(t *testing.T) {
	p := inHall(t)
	for search, want := range map[string]string{
		"foe":           "damage every",
		"green thumbed": "at 160%",
		"grows by":      "Hunger, need",
	} {
		p.press("? /")
		p.write(search)
		p.sees(want)
		p.press("Esc Esc")
	}
}

func TestTheReferenceHasWhatModsAddAndNoDeadLink(t *testing.T) {
	mods := []string{"../data/examples/magpie", "../data/examples/boss", "../data/examples/golem"}
	game, err := sim.New(sim.Options{Scenario: "sandbox", Mods: mods})
	if err != nil {
		t.Fatal(err)
	}
	p := playing(t, 256, Options{Game: game})
	entries := help.LoadEntries(p.game())
	for _, e := range entries {
		for _, section := range e.Sections {
			for _, fact := range section.Facts {
				if fact.Link != (reference.Topic{}) && entries.Find(fact.Link) == nil {
					t.Errorf("%v leads to %v, which has no entry", e.Topic, fact.Link)
				}
			}
		}
	}
	p.press("? /")
	p.write("magpie")
	p.sees("from magpie", "Flies")
}

func TestAModOrderHasAnEntry(t *testing.T) {
	p, _ := withMod(t, masonryMod)
	p.press("? / p o l i s h Enter Enter")
	p.sees("Make stone shine.", "Done in 3 seconds", "→ Stone", "Press y")
}
