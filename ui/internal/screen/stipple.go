package screen

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

// stipple is two colours of the palette, and the glyph that mixes them.
type stipple struct {
	glyph      string
	fore, back tcell.Color
}

// stipples remembers the best mix for each colour, by its top five bits a channel.
type stipples map[int32]stipple

// find returns the stipple for a half block whose halves are alike. With 256
// colours that is the only way to a dim brown or a dusk sky, which would
// otherwise be wide bands of one colour.
func (known *stipples) find(text string, style tcell.Style) (mix stipple, found bool) {
	const (
		alike     = 26 // the most that the halves may differ by, in any channel
		leastHue  = 30
		dimmest   = 64
		brightest = 164
	)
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
	most, least := max(mean[0], mean[1], mean[2]), min(mean[0], mean[1], mean[2])
	if most-least < leastHue || most < dimmest || most > brightest {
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

// bestStipple tries each colour of the cube in each glyph, over the background that best completes the mix.
func bestStipple(want [3]int32) (best stipple) {
	lowestCost := int32(math.MaxInt32)
	for index := cubeStart; index < rampStart; index++ {
		fore := channels(tcell.PaletteColor(index))
		for i, glyph := range [...]string{"░", "▒"} {
			quarters := int32(i + 1) // of the cell that the glyph covers
			var rest [3]int32
			for c := range rest {
				rest[c] = min(max((4*want[c]-quarters*fore[c])/(4-quarters), 0), 255)
			}
			r, g, b := rest[0], rest[1], rest[2]
			for _, back := range [...]tcell.Color{greyColor(r, g, b), cubeColor(r, g, b)} {
				if cost := mixCost(want, fore, channels(back), quarters); cost < lowestCost {
					best = stipple{glyph: glyph, fore: tcell.PaletteColor(index), back: back}
					lowestCost = cost
				}
			}
		}
	}
	return best
}

// mixCost weighs the error of a mix against its graininess.
func mixCost(want, fore, back [3]int32, quarters int32) (cost int32) {
	const errorWeight = 18 // how many times worse an error is than the same contrast
	for c, weight := range [...]int32{3, 4, 2} {
		miss := (quarters*fore[c]+(4-quarters)*back[c])/4 - want[c]
		contrast := fore[c] - back[c]
		cost += weight * (errorWeight*miss*miss + contrast*contrast)
	}
	return cost
}
