package viewport

import (
	"colony/ui/internal/mapview"
	"colony/world"
)

// followCursor keeps in view the creature that the cursor moves with.
//
// Each move of the camera repaints the whole map, and unsettles the eye. So in the close view it holds
// still for as long as it shows enough, and then glides until the creature is in the middle again.
func (m *Map) followCursor(smooth bool) {
	at := m.Cursor.At
	if m.Camera.Lens.Zoom != mapview.Close {
		m.Camera.reveal(at)
		if m.ShowsLed() {
			m.Camera.keepNearCentre(at)
		}
		return
	}
	goal := m.Camera
	goal.frame(m.surroundings(), at)
	goal.confine(m.game.Overview.Bounds)
	if smooth {
		m.Camera.glideTo(goal.View, at)
	} else {
		m.Camera = goal
	}
}

// surroundings is what should be in view around the followed creature. For a led dwarf that is every
// place that it can go next. In the air it needs little, since its landing is in view already.
func (m *Map) surroundings() world.Rect {
	at := m.Cursor.At
	if led := &m.game.Led; m.ShowsLed() && led.Busy && len(led.Current.Path) > 0 {
		return at.Around(1)
	}
	across, down := m.Camera.View.Width()/5, m.Camera.View.Height()/5
	area := world.Span(at.Shift(-across, -down), at.Shift(across, down))
	if m.ShowsLed() {
		for _, d := range m.Leader.Destinations() {
			area = area.Union(d.Move.To.Around(1))
		}
	}
	return area
}

// frame centres an area along each axis on which some of it is out of view. Of one
// that is too large, it shows a part that leaves room around the subject.
func (c *Camera) frame(area world.Rect, subject world.Point) {
	shift := func(start, end, viewStart, viewEnd, subject int) int {
		room := viewEnd - viewStart
		if end-start > room {
			start, end = max(start, subject-room/3), min(end, subject+room/3)
		}
		if start >= viewStart && end <= viewEnd {
			return 0
		}
		return start - (room-(end-start))/2 - viewStart
	}
	c.Pan(
		shift(area.Min.X, area.Max.X, c.View.Min.X, c.View.Max.X, subject.X),
		shift(area.Min.Y, area.Max.Y, c.View.Min.Y, c.View.Max.Y, subject.Y),
	)
}
