package mapview

import (
	"cmp"
	"slices"

	"colony/internal/sim/view"
	"colony/internal/text"
)

// rowsOf returns a creature's glyphs in the near view. A boss that has only a letter is given a body around it.
func (p *Painter) rowsOf(f *view.Figure) [][]string {
	rows := p.styles.kinds[f.Kind.Index].rows
	if !f.Boss || len(rows) > 1 || len(rows[0]) > TileWidth {
		return rows
	}
	letter := p.initialOf(f)
	return [][]string{
		splitGlyphs(p.display.pick("▗"+letter+letter+"▖", "/"+letter+letter+`\`)),
		splitGlyphs(p.display.pick("▛██▜", "|##|")),
	}
}

// largestFirst orders creatures so that none is hidden by a larger one, nor a colonist by any other.
func (p *Painter) largestFirst(a, b *view.Figure) int {
	size := func(f *view.Figure) int {
		rows := p.rowsOf(f)
		return len(rows) * len(rows[0])
	}
	return cmp.Or(colonistsLast(a, b), size(b)-size(a))
}

// initialOf returns the one glyph that stands for a creature: its own if it has only one, or else its initial.
func (p *Painter) initialOf(f *view.Figure) string {
	rows := p.styles.kinds[f.Kind.Index].rows
	if len(rows) == 1 && len(rows[0]) <= TileWidth {
		return cell{glyph: rows[0][0]}.narrowed().glyph
	}
	return cell{glyph: splitGlyphs(text.Capital(f.Kind.Label))[0]}.narrowed().glyph
}

// minimapRowsOf returns a creature's glyphs in the whole world, where only a boss has more than one.
func (p *Painter) minimapRowsOf(f *view.Figure) (rows [][]string) {
	if !f.Boss {
		return [][]string{{p.initialOf(f)}}
	}
	for _, row := range p.rowsOf(f) {
		body := slices.DeleteFunc(slices.Clone(row), func(glyph string) bool { return glyph == " " })
		if len(body) > 0 {
			rows = append(rows, []string{body[0], body[len(body)/2], body[len(body)-1]})
		}
	}
	if len(rows) == 0 {
		return [][]string{{p.initialOf(f)}}
	}
	return rows
}

func (p *Painter) paintMinimapCreature(f *view.Figure) {
	corner := p.cellsOfBody(f).Min
	for down, row := range p.minimapRowsOf(f) {
		for across, glyph := range row {
			c := p.picture.at(corner.X+across, corner.Y+down)
			p.paintBodyCell(c, f, glyph)
			*c = c.narrowed()
		}
	}
}
