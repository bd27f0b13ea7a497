package screen

import (
	"github.com/gdamore/tcell/v2"
)

// The layout of xterm's palette.
const (
	paletteSize = 256
	cubeStart   = 16
	rampStart   = 232
)

// reduce fits a style to a terminal with so many colours. tcell can do it too,
// but searches the whole palette for each new colour, and lighting makes thousands.
func reduce(style tcell.Style, colors int) tcell.Style {
	if colors > paletteSize {
		return style
	}
	fore, back, _ := style.Decompose()
	switch {
	case colors == paletteSize:
		return style.Foreground(paletteColor(fore)).Background(paletteColor(back))
	case colors >= 8:
		return style.Foreground(basicColor(fore, colors >= 16)).Background(tcell.ColorBlack)
	default:
		return style.Foreground(tcell.ColorDefault).Background(tcell.ColorDefault)
	}
}

// paletteColor picks from xterm's 6x6x6 cube or its ramp of 24 greys. The cube
// has almost no dim colours, so the nearest to earth or leaves would be a grey.
// Whatever has a clear hue is made vivid enough to keep it.
func paletteColor(color tcell.Color) tcell.Color {
	if !color.IsRGB() {
		return color
	}
	const (
		dimmestHue = 93 // each is a level of the brightest channel
		dull       = 128
		pale       = 180
	)
	r, g, b := color.RGB()
	most, least := max(r, g, b), min(r, g, b)
	if most > pale && most-least >= 14 {
		return cubeColor(r, g, b) // or a dawn sky would be grey
	}
	if most < dimmestHue || most-least < 36 || most < dull && most-least < most*11/20 {
		return greyColor(r, g, b)
	}
	vivid := func(value int32) int32 {
		const brightEnough = 160
		const lifted = 118
		if most > brightEnough {
			return cubeStep(value)
		}
		top := max(most, lifted)
		if value == least { // the middle channel is left alone, or brown would turn red
			return cubeStep(top - (most-value)*top/most*3/2)
		}
		return cubeStep(value * top / most)
	}
	return tcell.PaletteColor(int(cubeStart + 36*vivid(r) + 6*vivid(g) + vivid(b)))
}

// washColor is paletteColor for the light theme. Rounding each channel of a pale colour by itself would turn
// cream to lemon and beige to pink, so it takes the neighbour that is nearest in hue, or else a grey.
func washColor(color tcell.Color) tcell.Color {
	const pale, hueWeight = 150, 4
	r, g, b := color.RGB()
	if !color.IsRGB() || max(r, g, b) <= pale {
		return paletteColor(color)
	}
	cost := func(other tcell.Color) int32 {
		otherR, otherG, otherB := other.RGB()
		dr, dg, db := otherR-r, otherG-g, otherB-b
		return (dr+dg+db)*(dr+dg+db) + hueWeight*((dr-dg)*(dr-dg)+(dg-db)*(dg-db)+(db-dr)*(db-dr))
	}
	best := greyColor(r, g, b)
	lowest := cost(best) * 2 / 3 // no hue is better than a wrong one
	for corner := range int32(8) {
		near := func(value, bit int32) int32 { return min(value-20+39*(corner>>bit&1), 255) }
		if other := cubeColor(near(r, 0), near(g, 1), near(b, 2)); cost(other) < lowest {
			best, lowest = other, cost(other)
		}
	}
	return best
}

// cubeStep returns which of the levels 0, 95, 135, 175, 215 and 255 is nearest.
func cubeStep(value int32) int32 {
	if value < 48 {
		return 0
	}
	return max(1, (value-35)/40)
}

// basicColor goes by hue, since the nearest colour to anything dim is black.
func basicColor(color tcell.Color, hasBright bool) tcell.Color {
	if !color.IsRGB() {
		return color
	}
	const (
		black  = 0
		white  = 7
		bright = 8
	)
	r, g, b := color.RGB()
	most, least := max(r, g, b), min(r, g, b)
	index := white
	if most-least > most/4 {
		index = black
		for bit, channel := range [...]int32{r, g, b} {
			if channel-least > (most-least)*2/5 {
				index |= 1 << bit
			}
		}
	}
	switch {
	case hasBright && most > 215:
		index += bright
	case hasBright && most < 110 && index == white:
		index = black + bright
	}
	return tcell.PaletteColor(index)
}

func greyColor(r, g, b int32) tcell.Color {
	return tcell.PaletteColor(rampStart + int(min(max(((r+g+b)/3-3)/10, 0), 23)))
}

func cubeColor(r, g, b int32) tcell.Color {
	return tcell.PaletteColor(int(cubeStart + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)))
}
