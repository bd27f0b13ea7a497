package screen

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

const paletteSize, cubeStart, rampStart = 256, 16, 232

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
	const dimmestHue, dull, pale = 93, 128, 180
	r, g, b := color.RGB()
	most, least := max(r, g, b), min(r, g, b)
	if most > pale && most-least >= 14 {
		return cubeColor(r, g, b) // or a dawn sky would be grey
	}
	if most < dimmestHue || most-least < 36 || most < dull && most-least < most*11/20 {
		return greyColor(r, g, b)
	}
	vivid := func(value int32) int32 {
		const brightEnough, lifted = 160, 118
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

// stipple is two colours of the palette, and the glyph that mixes them.
type stipple struct {
	glyph      string
	fore, back tcell.Color
}

// stipples remembers the best mix for each colour, by its top five bits a channel.
type stipples map[int32]stipple

// soften redraws a half block whose halves are alike as a stipple. With 256
// colours that is the only way to a dim brown or a dusk sky, which would
// otherwise be wide bands of one colour.
func (known *stipples) soften(text string, style tcell.Style) (mix stipple, found bool) {
	const alike, leastHue, dimmest, brightest = 26, 30, 64, 164
	fore, back, _ := style.Decompose()
	if text != "▄" || !fore.IsRGB() || !back.IsRGB() {
		return mix, false
	}
	lower, upper := channels(fore), channels(back)
	var mean [3]int32
	for i := range mean {
		if max(lower[i]-upper[i], upper[i]-lower[i]) > alike {
			return mix, false
		}
		mean[i] = (lower[i]+upper[i])/2&^7 + 4
	}
	if most := max(mean[0], mean[1], mean[2]); most-min(mean[0], mean[1], mean[2]) < leastHue || most < dimmest || most > brightest {
		return mix, false // the palette has greys and bright colours enough
	}
	if mean[1] > mean[0] && mean[1] > mean[2] {
		return mix, false // stippled leaves look like bark
	}
	key := mean[0]<<16 | mean[1]<<8 | mean[2]
	if *known == nil {
		*known = stipples{}
	}
	mix, found = (*known)[key]
	if !found {
		mix = bestStipple(mean)
		(*known)[key] = mix
	}
	return mix, true
}

func channels(color tcell.Color) [3]int32 {
	r, g, b := color.RGB()
	return [3]int32{r, g, b}
}

// bestStipple weighs the error of a mix against its graininess.
func bestStipple(want [3]int32) (best stipple) {
	const calm = 18 // how many times worse an error is than the same contrast
	least := int32(math.MaxInt32)
	for index := cubeStart; index < rampStart; index++ {
		fore := channels(tcell.PaletteColor(index))
		for i, glyph := range [...]string{"░", "▒"} {
			quarters := int32(i + 1)
			var rest [3]int32
			for c := range rest {
				rest[c] = min(max((4*want[c]-quarters*fore[c])/(4-quarters), 0), 255)
			}
			for _, color := range [...]tcell.Color{greyColor(rest[0], rest[1], rest[2]), cubeColor(rest[0], rest[1], rest[2])} {
				back, cost := channels(color), int32(0)
				for c, weight := range [...]int32{3, 4, 2} {
					miss, contrast := (quarters*fore[c]+(4-quarters)*back[c])/4-want[c], fore[c]-back[c]
					cost += weight * (calm*miss*miss + contrast*contrast)
				}
				if cost < least {
					best, least = stipple{glyph, tcell.PaletteColor(index), color}, cost
				}
			}
		}
	}
	return best
}

func greyColor(r, g, b int32) tcell.Color {
	return tcell.PaletteColor(rampStart + int(min(max(((r+g+b)/3-3)/10, 0), 23)))
}

func cubeColor(r, g, b int32) tcell.Color {
	return tcell.PaletteColor(int(cubeStart + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)))
}
