package mapview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/sprite"
	"colony/world"
)

// glyphGrid is a Look prepared for drawing, with defaults for whatever a mod left out.
type glyphGrid struct {
	rows       [][]string // top first, a glyph to each cell; none is empty
	ink        canvas.Color
	back       canvas.Color
	hasBack    bool
	lightReach canvas.Color // how many tiles each channel of its light reaches
}

func newGlyphGrid(look world.Look, display Display) glyphGrid {
	s := glyphGrid{ink: sprite.Ink(look), hasBack: look.Back != ""}
	s.back = canvas.Parse(look.Back, s.ink.Scale(0.6))

	// Light is paler than its source, or a blue lamp would leave brown rock black.
	hue := s.ink.Scale(1/max(s.ink.R, s.ink.G, s.ink.B, 0.01)).Mix(warmWhite.Mix(lamplight, s.ink.R), 0.35)
	s.lightReach = hue.Scale(float32(look.Light))

	initial := splitGlyphs(look.Label)[0]
	glyphs := cmp.Or(look.Glyph, look.ASCII, initial)
	if display.ASCII && strings.ContainsFunc(glyphs, func(r rune) bool { return r > '~' }) {
		glyphs = initial
	}
	for row := range strings.SplitSeq(display.pick(glyphs, cmp.Or(look.ASCII, glyphs)), "\n") {
		s.rows = append(s.rows, splitGlyphs(row))
	}
	return s
}

// splitGlyphs splits text into one glyph for each cell. It returns at least one.
func splitGlyphs(s string) (glyphs []string) {
	characters := uniseg.NewGraphemes(text.Clean(s))
	for characters.Next() {
		if width := characters.Width(); width > 0 {
			glyphs = append(glyphs, characters.Str())
			glyphs = append(glyphs, slices.Repeat([]string{wideGlyphTail}, width-1)...)
		}
	}
	if len(glyphs) == 0 {
		return []string{" "}
	}
	return glyphs
}

// isDarkOnLight reports whether the glyph is darker than its own background, as coal is.
func (s *glyphGrid) isDarkOnLight() bool {
	return s.hasBack && s.ink.Brightness() < s.back.Brightness()
}

// bottomRow is the grid's bottom row.
func (s *glyphGrid) bottomRow() []string { return s.rows[len(s.rows)-1] }

// tileOf returns the two glyphs of the tile that is right and up from the
// grid's bottom left. A grid that is too small repeats.
func (s *glyphGrid) tileOf(right, up int) []string {
	row := s.rows[len(s.rows)-1-up%len(s.rows)]
	return []string{row[right*TileWidth%len(row)], row[(right*TileWidth+1)%len(row)]}
}
