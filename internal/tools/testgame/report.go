package testgame

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/world"
)

// Report is a game's report, with ways to look things up.
type Report struct{ view.Report }

// At returns the letter of a tile.
func (r Report) At(x, y int) string { return string([]rune(r.Map[y])[x]) }

// Who returns the creature with a name. Its ID is zero if it is dead.
func (r Report) Who(name string) view.ReportedCreature {
	for _, c := range r.Creatures {
		if c.Name == name {
			return c
		}
	}
	return view.ReportedCreature{}
}

// Stranded names a creature that cannot get home, or returns "".
func (r Report) Stranded() string {
	for _, c := range r.Creatures {
		if c.Stranded {
			return fmt.Sprintf("%s (%s %d)", c.Name, c.Kind, c.ID)
		}
	}
	return ""
}

// Count totals the items of a kind: all of them, or those that lie in some areas.
func (r Report) Count(kind string, areas ...world.Rect) (count int) {
	for _, item := range r.Items {
		lies := func(area world.Rect) bool {
			return item.Holder == 0 && area.Contains(world.Pt(item.Tile[0], item.Tile[1]))
		}
		if item.Kind == kind && (len(areas) == 0 || slices.ContainsFunc(areas, lies)) {
			count += item.Count
		}
	}
	return count
}

// OrderAt returns the order on a tile. Its kind is "" if there is none.
func (r Report) OrderAt(x, y int) view.ReportedOrder {
	for _, o := range r.Orders {
		if o.Tile == (view.Pair{x, y}) {
			return o
		}
	}
	return view.ReportedOrder{}
}

// String draws the map, with creatures as digits and marks as '?'.
func (r Report) String() string {
	const maxListed = 10
	rows := make([][]rune, len(r.Map))
	for y, row := range r.Map {
		rows[y] = []rune(row)
	}
	lines := []string{fmt.Sprintf("tick %d, home %v", r.Tick, r.Home)}
	for i, o := range r.Orders {
		rows[o.Tile[1]][o.Tile[0]] = '?'
		if i < maxListed {
			lines = append(lines, fmt.Sprintf("%s at %v: worker %d, blocked %q", o.Kind, o.Tile, o.Worker, o.Blocked))
		}
	}
	for i, c := range r.Creatures[:min(len(r.Creatures), maxListed)] {
		rows[c.Tile[1]][c.Tile[0]] = rune('0' + i)
		lines = append(lines, fmt.Sprintf("%d: %s (%s %d) at %v, %s, health %d, %v",
			i, c.Name, c.Kind, c.ID, c.Pos, c.Action, c.Health, c.Needs))
	}
	for y, row := range rows {
		lines = append(lines, fmt.Sprintf("%3d %s", y, string(row)))
	}
	return strings.Join(lines, "\n")
}
