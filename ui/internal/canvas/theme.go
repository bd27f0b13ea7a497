package canvas

// Theme recolours panels, which are all written for a dark screen. It leaves
// alone what is drawn with Put, such as the map. The zero Theme changes nothing.
type Theme struct {
	Papers map[Color]Color // light backgrounds in place of dark ones
	Inks   map[Color]Color // for text on those; any other ink is darkened
}

// Paper returns the background that stands for c.
func (t *Theme) Paper(c Color) Color {
	if paper, themed := t.Papers[c]; themed {
		return paper
	}
	return c
}

// Ink returns the colour that stands for c on one of the theme's papers.
func (t *Theme) Ink(c Color) Color {
	const brightest = 0.36
	if ink, themed := t.Inks[c]; themed {
		return ink
	}
	if !t.light() || c.Brightness() <= brightest {
		return c
	}
	// A pale colour would turn grey unless it lost some of its white first.
	white := min(c.R, c.G, c.B) / 2
	c = c.Add(Color{-white, -white, -white})
	return c.Scale(min(1, brightest/c.Brightness()))
}

func (t *Theme) light() bool { return len(t.Papers) > 0 }
