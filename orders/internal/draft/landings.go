package draft

import (
	"fmt"

	"colony/internal/text"
	"colony/orders/internal/marks"
	"colony/orders/internal/worksite"
	"colony/world"
)

// WhyNoLanding says which ends of a link nobody could get on or off at, once every mark is done.
// It returns "" if both have a landing.
func (d *Drafter) WhyNoLanding(kind *world.Kind, ends [2]world.Point) string {
	var lacking []string
	for _, end := range ends {
		if !d.hasLanding(end) {
			lacking = append(lacking, end.String())
		}
	}
	if len(lacking) == 0 {
		return ""
	}
	return fmt.Sprintf("The %s has no landing at %s, so nobody can use it. Each end needs a floor or a ladder, in its tile or the next one to the side.",
		kind.Label, text.Join(lacking, "or"))
}

// WhyMarkHasNoLanding is WhyNoLanding for the link that a mark builds, if it builds one.
func (d *Drafter) WhyMarkHasNoLanding(m *marks.Mark) string {
	if m.Build == nil || !m.Build.Link {
		return ""
	}
	return d.WhyNoLanding(m.Build.Kind, [2]world.Point{m.At, m.Goal})
}

func (d *Drafter) hasLanding(end world.Point) bool {
	rider := worksite.Climber()
	for p := range world.Span(end.Shift(-1, 0), end.Shift(1, 0)).Clip(d.World.Bounds()).Points() {
		if rider.Fits(d.Forecast, p) && rider.Borne(d.Forecast, p) {
			return true
		}
	}
	return false
}
