package screen

import "github.com/gdamore/tcell/v2"

const paletteSize = 256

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

// paletteColor picks from xterm's 6x6x6 cube or its ramp of 24 greys.
func paletteColor(color tcell.Color) tcell.Color {
	if !color.IsRGB() {
		return color
	}
	const cubeStart, rampStart = 16, 232
	r, g, b := color.RGB()
	miss := func(r2, g2, b2 int32) int32 { return (r-r2)*(r-r2) + (g-g2)*(g-g2) + (b-b2)*(b-b2) }

	ri, rLevel := cubeStep(r)
	gi, gLevel := cubeStep(g)
	bi, bLevel := cubeStep(b)
	greyIndex := min(max(((r+g+b)/3-3)/10, 0), 23)
	if grey := 8 + 10*greyIndex; miss(grey, grey, grey) < miss(rLevel, gLevel, bLevel) {
		return tcell.PaletteColor(int(rampStart + greyIndex))
	}
	return tcell.PaletteColor(int(cubeStart + 36*ri + 6*gi + bi))
}

// cubeStep returns the nearest of the levels 0, 95, 135, 175, 215 and 255.
func cubeStep(value int32) (index, level int32) {
	if value < 48 {
		return 0, 0
	}
	index = max(1, (value-35)/40)
	return index, 55 + 40*index
}

// basicColor goes by hue, since the nearest colour to anything dim is black.
func basicColor(color tcell.Color, hasBright bool) tcell.Color {
	if !color.IsRGB() {
		return color
	}
	const black, white, bright = 0, 7, 8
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
