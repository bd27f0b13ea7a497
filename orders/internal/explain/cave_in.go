package explain

import (
	"fmt"

	"colony/internal/support"
	"colony/internal/text"
	"colony/orders/internal/marks"
	"colony/world"
)

// explainCaveIn says what a mark would bring down, and where a prop would hold that up.
func (x *Marks) explainCaveIn(m *marks.Mark) string {
	w := x.colony.World
	edit := world.Replacement{At: m.At, With: x.colony.Forecast.NextTile(m)}
	roof := "the roof"
	if first := support.Falls(w, 1, edit)[0]; w.Seen(first) {
		roof = fmt.Sprintf("the %s at %v", w.Tile(first).Label, first)
	}
	prop, stack, found := support.PropSite(w, edit, func(p world.Point) bool { return x.colony.Buildings.At(p) == 0 })
	if !found {
		return fmt.Sprintf("It would bring down %s. Dig that out from above, or force the order.", roof)
	}
	where := fmt.Sprintf("at %v", stack.Max)
	if stack.Height() > 1 {
		where = fmt.Sprintf("from %v up to %v", stack.Max, stack.Min)
	}
	return fmt.Sprintf("It would bring down %s. Build %s %s, or force the order.", roof, text.Indefinite(prop.Label), where)
}
