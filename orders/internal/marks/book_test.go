package marks_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

func TestTheIndexesFollowRandomEditsAndClaims(t *testing.T) {
	const size = 9
	book := marks.NewBook(testworld.Draw(testworld.Hall(size, size)))
	dice := world.NewDice(1, "marks")
	anywhere := func() world.Point { return world.Pt(dice.Below(size), dice.Below(size)) }
	for range 500 {
		switch p := anywhere(); dice.Below(3) {
		case 0:
			book.Put(marks.Mark{At: p, Clear: rules.Dig, Priority: 1 + dice.Below(rules.HighestPriority)})
		case 1:
			book.Put(marks.Mark{At: p})
		case 2:
			book.Assign(p, world.ID(dice.Below(2)))
		}
		if err := book.Check(); err != nil {
			t.Fatal(err)
		}
		stand := anywhere()
		want, got := 0, 0
		for m := range book.Within(stand.Around(worksite.Reach)) {
			if m.Worker == 0 {
				want += m.Priority
			}
		}
		for _, priority := range book.OpenInReach(stand) {
			got += int(priority)
		}
		if got != want {
			t.Fatalf("the open priorities in reach of %v come to %d, not %d", stand, got, want)
		}
	}
}
