package sprite

import (
	"image"
	"strings"
	"unicode"

	"colony/internal/art"
	"colony/ui/internal/canvas"
	"colony/world"
)

// Ink returns the colour of a look.
func Ink(look world.Look) canvas.Color { return canvas.Parse(look.Color, canvas.Hex(0xc8c8c8)) }

// shade makes a capital's colour from its small letter's. It is warm, since a grey one makes skin look ill.
var shade = canvas.Color{R: 0.72, G: 0.64, B: 0.62}

// palette is the paint for each mark of a sprite.
type palette [unicode.MaxASCII + 1]paint

// paint is a colour, or another mark. The zero paint is neither.
type paint struct {
	color canvas.Color
	mark  byte
	isSet bool
}

func paintOf(color string) paint {
	if len(color) == 1 {
		return paint{mark: color[0], isSet: true}
	}
	return paint{color: canvas.Parse(color, canvas.Color{}), isSet: true}
}

// layer is one frame of a sprite, with its colours.
type layer struct {
	rows      []string
	palette   *palette
	kind, own canvas.Color
	hides     byte // a letter that is not drawn
}

func (a *Artist) layerOf(sprite *art.Sprite, pose *art.SpritePose, tick int, look world.Look, own canvas.Color) layer {
	colors := a.colors[sprite]
	if colors == nil {
		colors = &palette{}
		for _, c := range sprite.Colors {
			colors[c.Mark] = paintOf(c.Color)
		}
		a.colors[sprite] = colors
	}
	l := layer{palette: colors, kind: Ink(look), own: own}
	if frames := a.frames(pose); frames != nil {
		l.rows = frames[tick/pose.Ticks%len(frames)]
	}
	return l
}

func (l *layer) size() image.Point { return image.Pt(len(l.rows[0]), len(l.rows)) }

// find returns where a mark first is, or else the middle of the bottom row.
func (l *layer) find(mark byte) (at image.Point, found bool) {
	for y, row := range l.rows {
		if x := strings.IndexByte(row, mark); x >= 0 {
			return image.Pt(x, y), true
		}
	}
	return image.Pt(len(l.rows[0])/2, len(l.rows)-1), false
}

// color returns the colour of a mark, unless it is clear.
func (l *layer) color(mark byte) (color canvas.Color, opaque bool) {
	switch p := l.palette[mark]; {
	case mark == art.SpriteClear:
		return color, false
	case mark == art.SpriteKindsColor:
		return l.kind, true
	case mark == art.SpriteOwnColor:
		return l.own, true
	case p.mark != 0:
		return l.color(p.mark)
	case !p.isSet && 'A' <= mark && mark <= 'Z':
		color, opaque = l.color(mark - 'A' + 'a')
		return color.Lit(shade), opaque
	default:
		return p.color, p.isSet
	}
}

// add draws a layer with its top left at an offset.
func (a *Artist) add(l *layer, offset image.Point, gear bool) {
	for y, row := range l.rows {
		for x, mark := range []byte(row) {
			if mark == art.SpriteClear || mark == l.hides {
				continue
			}
			dot := Dot{Point: offset.Add(image.Pt(x, y)), Color: l.kind, Letter: mark, Gear: gear}
			opaque := true
			if !a.letters {
				dot.Letter = 0
				dot.Color, opaque = l.color(mark)
			}
			if opaque {
				a.image.Dots = append(a.image.Dots, dot)
			}
		}
	}
}
