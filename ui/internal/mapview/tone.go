package mapview

import "colony/ui/internal/canvas"

// The least contrast between a glyph that carries information and what is behind it. There is a
// margin over the usual 3, for what 256 colours lose.
const (
	leastContrast  = 3.6
	contrastOfDark = 4.4 // thin dark strokes need more
)

var (
	paper    = canvas.Hex(0xfbf6e9)
	warmGrey = canvas.Hex(0x928e88)
	white    = canvas.Hex(0xffffff)
)

// finish is the last step of every picture, at every zoom. Everything is painted for a dark screen and without
// regard to what is behind it; this puts it in the light theme, if that is chosen, and makes each glyph legible.
func (d Display) finish(cells []cell) {
	if !d.Shaded {
		return
	}
	for i := range cells {
		c := &cells[i]
		if d.Light {
			c.lighten()
		}
		if c.glyph != "" && !c.decorative && !c.keepsInk {
			c.ink = inkOn(c.ink, c.back())
		}
	}
}

func (c *cell) lighten() {
	for half, color := range c.pixels {
		switch c.paints[half] {
		case scenery:
			c.pixels[half] = onPaper(color)
		case body:
			brightness := color.Brightness()
			c.pixels[half] = color.Scale(1 - 0.3*brightness*brightness) // or a white wolf would vanish
		case badge:
		}
	}
	if c.decorative {
		c.ink = onPaper(c.ink)
	}
}

// onPaper returns a colour of the scenery in the light theme. Darkness becomes paper, and dim colours become washes of
// their hue, the deeper as they were brighter. Pale colours stay as they are, and vivid ones such as lava nearly do.
func onPaper(c canvas.Color) canvas.Color {
	const (
		room    = 0.08 // the brightness of an unlit back wall, which becomes bare paper
		unseen  = 0.17 // that of unseen rock, which must stay well apart from it
		deepest = 0.56 // the brightness that maps to itself
	)
	brightness := c.Brightness()
	if brightness >= deepest {
		return c
	}
	bare := 0.36*clamp01((unseen-brightness)/(unseen-room)) + 0.64*clamp01((deepest-brightness)/(deepest-unseen))
	hue := c.Add(white.Scale(-brightness))
	wash := warmGrey.Mix(paper, bare).Add(hue.Scale(1 + 0.2*bare))
	chroma := max(c.R, c.G, c.B) - min(c.R, c.G, c.B)
	return wash.Mix(c, 0.8*clamp01((chroma-0.3)/0.35))
}

// inkOn returns an ink, made paler or deeper if it could not be read on a background.
func inkOn(ink, back canvas.Color) canvas.Color {
	const steps = 12
	want := float32(leastContrast)
	canPale := white.Contrast(back) >= want
	if !canPale {
		want = contrastOfDark
	}
	if ink.Contrast(back) >= want {
		return ink
	}
	toward := canvas.Color{}
	if canPale && (ink.Brightness() > back.Brightness() || toward.Contrast(back) < want) {
		toward = white
	} else {
		// A pale colour would turn grey unless it lost some of its white first.
		ink = ink.Add(white.Scale(-0.6 * min(ink.R, ink.G, ink.B)))
	}
	for step := range steps {
		if mixed := ink.Mix(toward, float32(step)/steps); mixed.Contrast(back) >= want {
			return mixed
		}
	}
	return toward
}

// span returns glyphs on a background of their own, as the map would finish them.
func (d Display) span(glyphs string, ink, back canvas.Color, paint paint) canvas.Span {
	cells := []cell{{glyph: glyphs, ink: ink, pixels: [2]canvas.Color{back, back}}}
	cells[0].paintAs(paint)
	d.finish(cells)
	return canvas.Span{Text: glyphs, Fore: cells[0].ink, Back: cells[0].back()}
}
