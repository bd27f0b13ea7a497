package mapview

import (
	"image"

	"colony/ui/internal/canvas"
)

// tag is a few words on a background.
type tag struct {
	words     string
	ink, back canvas.Color
}

// orPlain swaps dark ink for its background, on a display that has none.
func (t tag) orPlain(display Display) tag {
	if !display.Shaded {
		t.ink = t.back
	}
	return t
}

// paintTag centres a tag on a cell, or as near as there is room in so many rows from there up.
func (p *Painter) paintTag(t tag, at image.Point, rows int) {
	glyphs := splitGlyphs(t.words)
	centred := at.X - (len(glyphs)-1)/2
	if len(glyphs) > CloseWidth { // a long one slides in from the edge of the picture
		centred = max(min(centred, p.picture.left+p.picture.width-len(glyphs)-1), p.picture.left+1)
	}
	for up := range rows {
		for _, shift := range [...]int{0, -1, 1} {
			start := image.Pt(centred+shift, at.Y-up)
			if p.isRunFree(start, len(glyphs)) {
				for i, glyph := range glyphs {
					p.paintFightCell(start.Add(image.Pt(i, 0)), glyph, t.ink, t.back)
				}
				return
			}
		}
	}
}

func (p *Painter) isRunFree(start image.Point, width int) bool {
	for i := range width {
		if !p.isFree(start.Add(image.Pt(i, 0))) {
			return false
		}
	}
	return true
}
