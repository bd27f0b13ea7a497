package mapview

import "colony/world"

// arrows are the glyphs that point left, right, up and down.
type arrows [4]string

var (
	currentArrows = arrows{"‹", "›", "˄", "˅"}
	windArrows    = arrows{"←", "→", "↑", "↓"}
	solidArrows   = arrows{"◂", "▸", "▴", "▾"}
	asciiArrows   = arrows{"<", ">", "^", "v"}
)

func (a arrows) pointing(way world.Point) string {
	switch {
	case way.X < 0:
		return a[0]
	case way.X > 0:
		return a[1]
	case way.Y < 0:
		return a[2]
	default:
		return a[3]
	}
}

// arrow returns the one of some arrows that points a way, or its like in ASCII.
func (d Display) arrow(way world.Point, unicode arrows) string {
	return d.pick(unicode.pointing(way), asciiArrows.pointing(way))
}
