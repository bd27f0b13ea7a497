package mapview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/world"
)

// sprite is a Look made ready to draw. Whatever a mod left out has a default.
type sprite struct {
	rows    [][]string // top first, a glyph to each cell; none is empty
	ink     canvas.Color
	back    canvas.Color
	hasBack bool
	shines  canvas.Color // how many tiles each channel of its light reaches
}

func newSprite(look world.Look, display Display) sprite {
	s := sprite{ink: canvas.Parse(look.Color, canvas.Hex(0xc8c8c8)), hasBack: look.Back != ""}
	s.back = canvas.Parse(look.Back, s.ink.Scale(0.6))

	// Light is paler than its source, or a blue lamp would leave brown rock black.
	hue := s.ink.Scale(1/max(s.ink.R, s.ink.G, s.ink.B, 0.01)).Mix(daylit.Mix(lamplight, s.ink.R), 0.35)
	s.shines = hue.Scale(float32(look.Light))

	initial := cells(look.Label)[0]
	glyphs := cmp.Or(look.Glyph, look.ASCII, initial)
	if display.ASCII && strings.ContainsFunc(glyphs, func(r rune) bool { return r > '~' }) {
		glyphs = initial
	}
	for row := range strings.SplitSeq(display.pick(glyphs, cmp.Or(look.ASCII, glyphs)), "\n") {
		s.rows = append(s.rows, cells(row))
	}
	return s
}

// cells splits text into one glyph for each cell, and at least one.
func cells(s string) (glyphs []string) {
	for characters := uniseg.NewGraphemes(text.Clean(s)); characters.Next(); {
		if width := characters.Width(); width > 0 {
			glyphs = append(append(glyphs, characters.Str()), slices.Repeat([]string{covered}, width-1)...)
		}
	}
	if len(glyphs) == 0 {
		return []string{" "}
	}
	return glyphs
}

// base is the sprite's bottom row.
func (s *sprite) base() []string { return s.rows[len(s.rows)-1] }

// tileOf returns the two glyphs of the tile that is right and up from the
// sprite's bottom left. A sprite that is too small repeats.
func (s *sprite) tileOf(right, up int) []string {
	row := s.rows[len(s.rows)-1-up%len(s.rows)]
	return []string{row[right*TileWidth%len(row)], row[(right*TileWidth+1)%len(row)]}
}

// Swatch returns a look in two cells, for legends and lists.
func (d Display) Swatch(look world.Look) canvas.Line {
	s := newSprite(look, d)
	row := s.base()
	if len(row) <= TileWidth {
		row = s.rows[0] // what is tall and thin is known by its head
	}
	start := max(0, len(row)-TileWidth) / 2
	span := s.ink.Text(joined(row[start:min(len(row), start+TileWidth)]))
	if s.hasBack {
		span.Back = s.back
	}
	line := canvas.Line{span}
	return append(line, s.ink.Repeat(" ", TileWidth-line.Width()))
}

// Portrait returns every row of a look.
func (d Display) Portrait(look world.Look) (rows []canvas.Line) {
	s := newSprite(look, d)
	for _, glyphs := range s.rows {
		var row canvas.Line
		for _, glyph := range glyphs {
			span := s.ink.Text(joined([]string{glyph}))
			if s.hasBack && glyph != " " {
				span.Back = s.back
			}
			row = append(row, span)
		}
		rows = append(rows, row)
	}
	return rows
}

func joined(glyphs []string) string { return strings.ReplaceAll(strings.Join(glyphs, ""), covered, "") }
