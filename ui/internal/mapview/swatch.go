package mapview

import (
	"strings"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// Swatch returns a look in two cells, for legends and lists.
func (d Display) Swatch(look world.Look) canvas.Line {
	s := newGlyphGrid(look, d)
	row := s.bottomRow()
	if len(row) <= TileWidth {
		row = s.rows[0] // a tall, thin sprite is easiest to recognise by its top
	}
	start := max(0, len(row)-TileWidth) / 2
	span := s.ink.Text(joinGlyphs(row[start:min(len(row), start+TileWidth)]))
	if s.hasBack {
		span = d.span(span.Text, s.ink, s.back, scenery)
	}
	line := canvas.Line{span}
	return append(line, s.ink.Repeat(" ", TileWidth-line.Width()))
}

// WholeLook returns every row of a look.
func (d Display) WholeLook(look world.Look) (rows []canvas.Line) {
	s := newGlyphGrid(look, d)
	for _, glyphs := range s.rows {
		var row canvas.Line
		for _, glyph := range glyphs {
			span := s.ink.Text(joinGlyphs([]string{glyph}))
			if s.hasBack && glyph != " " {
				span = d.span(span.Text, s.ink, s.back, scenery)
			}
			row = append(row, span)
		}
		rows = append(rows, row)
	}
	return rows
}

// TileSwatch returns a tile in two cells, much as the map shows it.
func (d Display) TileSwatch(tile *world.Tile) canvas.Line {
	s := newTileStyle(tile, d)
	span := s.ink.Text(joinGlyphs(s.glyphs[:min(len(s.glyphs), TileWidth)]))
	if s.hasBack && s.mode != drawTree {
		span = d.span(span.Text, s.ink, s.back, scenery)
	}
	if d.Shaded && (s.mode == drawRock || s.mode == drawSoil) {
		span.Text = "  "
	}
	line := canvas.Line{span}
	return append(line, s.ink.Repeat(" ", TileWidth-line.Width()))
}

// FigureSwatch returns a figure in two cells, as the map shows it.
func (d Display) FigureSwatch(f view.Figure) canvas.Line {
	line := d.Swatch(f.Kind.Look)
	if back, hasBack := ownColor(&f); hasBack {
		line[0] = d.span(line[0].Text, line[0].Fore, back, badge)
	}
	return line
}

func joinGlyphs(glyphs []string) string {
	return strings.ReplaceAll(strings.Join(glyphs, ""), wideGlyphTail, "")
}
