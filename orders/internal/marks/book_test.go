package marks_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

func TestTheIndexesFollowRandomEditsAndClaims(t *testing.T) {
	const size = 19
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
		var want, got []world.Point
		near := false
		for _, offset := range worksite.NearestFirst {
			m := book.At(stand.Shift(offset.X, offset.Y))
			near = near || m != nil
			if m != nil && m.Worker == 0 {
				want = append(want, m.At)
			}
		}
		for p, priority := range book.OpenInReach(stand) {
			got = append(got, p)
			if int(priority) != book.At(p).Priority {
				t.Fatalf("%v is listed with the priority %d", p, priority)
			}
		}
		if !slices.Equal(got, want) || book.AnyInReach(stand) != near {
			t.Fatalf("the open marks in reach of %v are %v, not %v", stand, got, want)
		}
	}
}
