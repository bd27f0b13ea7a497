package mapview

import (
	"cmp"
	"slices"

	"colony/ui/internal/canvas"
	"colony/world"
)

const (
	// cellsPerFrame is how many cells a frame aims to change. Each costs some 50 bytes.
	cellsPerFrame = 48
	// leastShaded cells catch up in a frame, however much else has changed.
	leastShaded = 12
	// A change of colour is never put off if it is glaring, nor made if it is invisible.
	glaring, invisible = 0.16, 0.008
)

// steadier rations changes of shade, which are most of what a terminal is sent:
// each step of a lantern or a wave alters a hundred cells a little. The cells
// that are most wrong go first. A glyph with a meaning is never held back.
type steadier struct {
	setting setting
	sky     sky
	tick    int
	wanted  []cell // the last picture as it was painted
	shown   []cell
	behind  []lag
}

// setting is what the whole picture depends on. When it changes, nothing is held back.
type setting struct {
	view, selected world.Rect
	lens           Lens
	overlay        Overlay
}

type lag struct {
	index int
	by    float32
}

// steady replaces a picture's cells with those to show.
func (s *steadier) steady(cells []cell, now setting, above sky, tick int) {
	if now != s.setting || len(cells) != len(s.shown) || tick < s.tick || tick-s.tick > longestGap {
		s.shown = append(s.shown[:0], cells...)
	} else if tick == s.tick {
		// Time stands still, so whatever has changed is the player's doing.
		for i := range cells {
			if cells[i] != s.wanted[i] {
				s.shown[i] = cells[i]
			}
		}
	} else if above != s.sky {
		s.catchUp(cells, len(cells)) // or the sky would change in patches
	} else {
		s.catchUp(cells, cellsPerFrame)
	}
	s.setting, s.sky, s.tick, s.wanted = now, above, tick, append(s.wanted[:0], cells...)
	copy(cells, s.shown)
}

func (s *steadier) catchUp(cells []cell, allowance int) {
	s.behind = s.behind[:0]
	for i := range cells {
		if cells[i] == s.shown[i] {
			continue
		}
		if by := cells[i].distance(&s.shown[i]); by >= glaring {
			s.shown[i] = cells[i]
			allowance--
		} else if by > invisible {
			s.behind = append(s.behind, lag{i, by})
		}
	}
	if len(s.behind) > allowance {
		slices.SortFunc(s.behind, func(a, b lag) int { return cmp.Or(cmp.Compare(b.by, a.by), a.index-b.index) })
	}
	for _, l := range s.behind[:min(len(s.behind), max(allowance, leastShaded))] {
		s.shown[l.index] = cells[l.index]
	}
}

// distance is how different two cells look, from 0 to about 1.
func (c *cell) distance(d *cell) float32 {
	apart := func(a, b canvas.Color) float32 {
		return max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B)
	}
	behind := max(apart(c.pixels[0], d.pixels[0]), apart(c.pixels[1], d.pixels[1]))
	switch {
	case c.glyph == d.glyph && c.attributes == d.attributes:
		return max(behind, apart(c.ink, d.ink)/2)
	case c.vacant() && d.vacant() && c.attributes == d.attributes:
		return max(behind, glaring/3)
	default:
		return 1
	}
}
