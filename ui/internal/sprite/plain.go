package sprite

import (
	"strings"

	"colony/internal/art"
	"colony/internal/sim/view"
	"colony/world"
)

type plainKey struct {
	kind   *world.Kind
	height int // of a creature, in tiles
}

// plainSprite makes a sprite of a kind's class, size and colour. Whoever shows it adds the glyph.
func plainSprite(key plainKey) *art.Sprite {
	kind := key.kind
	width, height := max(kind.Size.X, 1)*TilePixels, max(kind.Size.Y, 1)*TilePixels
	s := &art.Sprite{Colors: []art.SpriteColor{{Mark: 'k', Color: "@"}, {Mark: 'e', Color: "#ffffff"}}}
	add := func(name view.Pose, pixels, letters [][]string) {
		s.Poses = append(s.Poses, art.SpritePose{Name: string(name), Ticks: 2, Pixels: pixels, ASCII: letters})
	}
	switch kind.Class {
	case world.Creature:
		height = key.height * TilePixels
		width += (min(key.height, 3) - 1) * 2
		head := []string{stretch("K@K", width), stretch("K@e", width)}
		if key.height > 1 {
			head = []string{stretch("..@@.", width), stretch("..@e@", width), stretch("..@@.", width), stretch("K@K", width)}
		}
		trunk := stack(head, stretch("K@K", width), height-key.height)
		outline := stack(nil, stretch("(.>", width), height/2-1)
		on := func(upper []string, height int, legs ...string) (frames [][]string) {
			for _, row := range legs {
				frames = append(frames, stack(upper, stretch(row, width), height))
			}
			return frames
		}
		add(view.Stand, on(trunk, height, "K.K"), on(outline, height/2, "|.|"))
		add(view.Walk, on(trunk, height, "K.K", ".KK."), on(outline, height/2, `/.\`, ".||."))
		add(view.Sleep, [][]string{stack(nil, stretch("K@K", width), height/2)}, [][]string{{stretch("(_)", width)}})
	case world.Building:
		walls := stack([]string{stretch("@@@", width)}, stretch("@K@", width), height)
		frame := stack([]string{stretch("+-+", width)}, stretch("|_|", width), height/2)
		add(view.Stand, [][]string{walls}, [][]string{frame})
		walls = stack([]string{stretch("e@e", width)}, stretch("@K@", width), height)
		frame = stack([]string{stretch("*=*", width)}, stretch("|_|", width), height/2)
		add(view.On, [][]string{walls}, [][]string{frame})
	case world.Missile:
		add(view.Stand, [][]string{{"K@"}}, [][]string{{"-"}})
	default:
		add(view.Stand, [][]string{{"@@", "KK"}}, [][]string{{"*"}})
		add(view.Pile, [][]string{{".@@.", "@KK@"}}, [][]string{{"(*)"}})
	}
	return s
}

// stretch widens a row by repeating its middle mark.
func stretch(row string, width int) string {
	middle := len(row) / 2
	return row[:middle] + strings.Repeat(row[middle:middle+1], width-len(row)+1) + row[middle+1:]
}

// stack returns some rows, with copies of another beneath them to make up a height.
func stack(top []string, row string, height int) []string {
	rows := append([]string{}, top...)
	for len(rows) < height {
		rows = append(rows, row)
	}
	return rows
}
