package model

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/world"
)

// Trouble is a colonist who fights or is badly hurt, and any others who do so nearby.
type Trouble struct {
	view.Figure // of the one who is the worst hurt
	others      int
}

// String says who is in what trouble.
func (t Trouble) String() string {
	who := cmp.Or(t.Name, text.Capital(t.Kind.Label))
	what := "fighting"
	if t.Pose == view.Downed {
		what = "downed"
	} else if t.BadlyHurt() {
		what = "badly hurt"
	}
	if t.others > 0 {
		return fmt.Sprintf("%s %s, with %d more", who, what, t.others)
	}
	return who + " " + what
}

// TroublesBeyond lists the few gravest outside an area, the worst first.
func (g *Game) TroublesBeyond(area world.Rect) (troubles []Trouble) {
	const most, together = 6, 10
	var troubled []*view.Figure
	for i := range g.Colonists {
		f := &g.Colonists[i].Figure
		if (f.Fights || f.BadlyHurt() && f.Pose != view.Sleep) && !area.Contains(f.Tiles.Max) {
			troubled = append(troubled, f)
		}
	}
	slices.SortStableFunc(troubled, func(a, b *view.Figure) int { return a.Health - b.Health })
	for _, f := range troubled {
		i := slices.IndexFunc(troubles, func(t Trouble) bool { return t.Tiles.Max.Distance(f.Tiles.Max) <= together })
		if i >= 0 {
			troubles[i].others++
		} else if len(troubles) < most {
			troubles = append(troubles, Trouble{Figure: *f})
		}
	}
	return troubles
}
