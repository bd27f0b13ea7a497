package mapview

import (
	"strings"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
)

// Face returns the rows of a person's portrait: in half blocks, or in letters on a display that lacks those or the colours.
func (d Display) Face(portrait view.Portrait, f view.Figure) (rows []canvas.Line) {
	own, marked := ownColor(&f)
	ink := canvas.Parse(f.Kind.Color, neutralColor)
	if !marked {
		own = ink.Scale(0.5)
	}
	for y, letters := range portrait.ASCII {
		if d.ASCII || !d.Shaded {
			rows = append(rows, ink.Line(strings.ReplaceAll(string(letters[:]), "\x00", " ")))
			continue
		}
		var row canvas.Line
		for x := range letters {
			upper, lower := portrait.Pixels[2*y][x], portrait.Pixels[2*y+1][x]
			row = append(row, canvas.Span{Text: "▀", Fore: pixelColor(upper, own), Back: pixelColor(lower, own)})
		}
		rows = append(rows, row)
	}
	return rows
}

// shadow is warm, since a grey one makes skin look ill.
var shadow = canvas.Color{R: 0.8, G: 0.68, B: 0.64}

func pixelColor(pixel view.Pixel, own canvas.Color) canvas.Color {
	if pixel.Own {
		return own
	}
	color := canvas.Parse(pixel.Color, own.Mix(beyondMap, 0.8))
	if pixel.Dark {
		return color.Lit(shadow)
	}
	return color
}
