package orders

import (
	"slices"

	"colony/internal/support"
	"colony/world"
)

// WouldFall lists the weak ground in sight that would fall if all of a draft were carried out.
func (o *Orders) WouldFall(d Draft) []world.Point {
	const most = 2000
	var edits []world.Replacement
	for i := range d.marks {
		if m := &d.marks[i]; m.Clear != "" || m.Build != nil {
			edits = append(edits, world.Replacement{At: m.At, With: o.forecast.NextTile(m)})
		}
	}
	return slices.DeleteFunc(support.Falls(o.world, most, edits...), func(p world.Point) bool { return !o.world.Seen(p) })
}
