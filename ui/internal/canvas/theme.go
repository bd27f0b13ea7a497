package canvas

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// Theme recolours panels, which are all written for a dark screen. It leaves
// alone what is drawn with Put, such as the map. The zero Theme changes nothing.
type Theme struct {
	Backgrounds map[Color]Color // light ones in place of dark ones
	Foregrounds map[Color]Color // for text on those; any other colour is darkened
}

// Background returns the background that stands for c.
func (t *Theme) Background(c Color) Color {
	if themed, found := t.Backgrounds[c]; found {
		return themed
	}
	return c
}

// foreground returns the colour that stands for c on one of the theme's backgrounds.
func (t *Theme) foreground(c Color) Color {
	const brightest = 0.36
	if themed, found := t.Foregrounds[c]; found {
		return themed
	}
	if c.Brightness() <= brightest {
		return c
	}
	// A pale colour would turn grey unless it lost some of its white first.
	white := min(c.R, c.G, c.B) / 2
	c = c.Add(Color{-white, -white, -white})
	return c.Scale(min(1, brightest/c.Brightness()))
}

func (t *Theme) light() bool { return len(t.Backgrounds) > 0 }

// Style returns how a span is drawn over a background.
func (t *Theme) Style(span Span, back Color) tcell.Style {
	return t.style(span, t.Background(back).Terminal())
}

// style takes a background that is already in the theme.
func (t *Theme) style(span Span, back tcell.Color) tcell.Style {
	// A span with a background that is not the theme's is a piece of the map, and keeps its colours.
	fromMap := false
	if span.Back != (Color{}) {
		themed := t.Background(span.Back)
		back = themed.Terminal()
		fromMap = themed == span.Back
	}
	if span.Fore == (Color{}) && span.Attributes == 0 && strings.TrimLeft(span.Text, " ") == "" {
		return tcell.StyleDefault.Background(back) // as Fill leaves it, which is the cheapest to send
	}
	if t.light() && !fromMap && colorOf(back).Brightness() > 0.7 {
		span.Fore = t.foreground(span.Fore)
	}
	return tcell.StyleDefault.Foreground(span.Fore.Terminal()).Background(back).Attributes(span.Attributes)
}
