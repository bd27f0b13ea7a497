package mapview

import (
	"cmp"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/sprite"
	"colony/world"
	"colony/world/fixed"
)

// wakeTicks is how long the path of a leap stays in the air.
const wakeTicks = 6

// wake is what a creature's past adds to its picture.
type wake struct {
	left   bool
	tick   int                        // of the newest point
	points [wakeTicks + 1]image.Point // where its feet have been, newest first
	flying int                        // how many of those belong to its latest flight
}

// leavesTrace reports whether a pose is too quick to be read without the path that it has taken.
func leavesTrace(pose view.Pose) bool {
	return pose == view.Jump || pose == view.Fall || pose == view.Thrown || pose == view.Lunge
}

// advance returns the wake as of a tick.
func (w wake) advance(f *view.Figure, tick int, known bool) wake {
	feet := image.Pt(pixelAt(f.Pos))
	switch {
	case f.Facing != 0:
		w.left = f.Facing < 0
	case known && feet.X != w.points[0].X:
		w.left = feet.X < w.points[0].X
	}
	if known && tick == w.tick {
		return w
	}
	const mostTicks = 3 // between two frames, beyond which a line between the points would mislead
	if known && leavesTrace(f.Pose) && tick > w.tick && tick-w.tick <= mostTicks {
		w.flying = min(w.flying+1, wakeTicks)
	} else {
		w.flying = 0
	}
	copy(w.points[1:], w.points[:])
	w.points[0] = feet
	w.tick = tick
	return w
}

// backToFront puts the large behind the small, and colonists in front of all. In a row, each covers the
// back of the one that it faces, so that every face shows.
func (p *Painter) backToFront(a, b *view.Figure) int {
	lead := func(f *view.Figure) fixed.Num {
		if f.Facing < 0 || f.Facing == 0 && p.figures.wakes[f.ID].left {
			return -f.Pos.X
		}
		return f.Pos.X
	}
	return cmp.Or(colonistsLast(a, b), cmp.Compare(b.Tiles.Height(), a.Tiles.Height()), cmp.Compare(lead(b), lead(a)))
}

func (p *Painter) paintCloseCreatures(creatures []*view.Figure) {
	slices.SortStableFunc(creatures, p.backToFront)
	before := p.figures.wakes
	p.figures.wakes = make(map[world.ID]wake, len(creatures))
	for _, f := range creatures {
		w, known := before[f.ID]
		w = w.advance(f, p.frame.Tick, known)
		p.figures.wakes[f.ID] = w
		p.paintWake(f, &w)
	}
	for _, f := range creatures {
		p.paintCloseCreature(f)
	}
}

// paintWake dots the path along which a creature has leapt, fallen or lunged.
func (p *Painter) paintWake(f *view.Figure, w *wake) {
	waist := image.Pt(0, -f.Tiles.Height()*tilePixels/2)
	from := image.Pt(pixelAt(p.shownPos(f)))
	for age := 1; age <= w.flying; age++ {
		to := w.points[age]
		strength := 0.75 * (1 - float32(age)/(wakeTicks+2))
		p.paintTrace(to.Add(waist), warmWhite, strength)
		if by := to.Sub(from); max(by.X, -by.X, by.Y, -by.Y) >= tilePixels {
			p.paintTrace(from.Add(by.Div(2)).Add(waist), warmWhite, strength)
		}
		from = to
	}
}

func (p *Painter) paintCloseCreature(f *view.Figure) {
	feet := image.Pt(pixelAt(p.shownPos(f))).Add(image.Pt(p.fights.shifts[f.ID], 0))
	m := p.figures.artist.Figure(p.subject(f, p.figures.wakes[f.ID].left))
	corner := p.centredCorner(m, feet)
	if p.display.hasPixels() {
		p.outline(f, m, corner)
	}
	if f.Hook != nil {
		p.paintCloseRope(f, corner.Add(m.Hand))
	}
	light := p.light.forFigures(tileOfPixel(feet.X, feet.Y-1))
	own, isColonist := ownColor(f)
	if isColonist {
		light = light.Mix(fullLight, 0.7)
	}
	p.paintImage(m, corner, light, false)
	switch {
	case p.display.hasPixels():
	case isColonist:
		p.backLetters(m, corner, own.Scale(min(1, 0.4/own.Brightness())))
	case f.Foe:
		p.backLetters(m, corner, foeBackground)
	default:
		p.backLetters(m, corner, beyondMap)
	}
	if f.Pose == view.Sleep {
		p.paintSnore(corner.Add(image.Pt(m.Size.X/2, 0)))
	}
	if m.Plain {
		p.paintBadge(f, m, corner)
	}
}

// paintSnore draws a letter that drifts up from the top of a sleeper.
func (p *Painter) paintSnore(top image.Point) {
	const snoreTicks = 6
	if p.display.hasPixels() {
		top.Y >>= 1
	}
	rise := p.frame.Tick / snoreTicks % 2
	p.picture.setLetter(top.X+rise-1, top.Y-1, "zZ"[rise:rise+1], canvas.Hex(0xa9c4ff), tcell.AttrBold)
}

// outline darkens whatever is next to a creature, so that it stands out from any ground and from those behind it.
// What is dark already is left so. A foe is edged in dark red, since its own colours may be those of a colonist.
func (p *Painter) outline(f *view.Figure, m sprite.Image, corner image.Point) {
	const dark = 0.16
	clear(p.figures.dimmed)
	for _, dot := range m.Dots {
		for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			at := corner.Add(dot.Point).Add(side)
			if p.figures.dimmed[at] || dot.Y+side.Y == m.Size.Y {
				continue
			}
			p.figures.dimmed[at] = true
			c := p.picture.at(at.X, at.Y>>1)
			color := c.pixels[at.Y&1]
			switch brightness := color.Brightness(); {
			case c.paints[at.Y&1] == body && f.Fights:
				p.picture.blendPixel(at.X, at.Y, beyondMap, 0.85)
			case f.Foe:
				p.picture.blendPixel(at.X, at.Y, foeBackground.Scale(0.7), 0.8)
			case brightness > dark:
				p.picture.blendPixel(at.X, at.Y, color.Scale(dark/brightness), 0.6)
			}
		}
	}
}

// backLetters gives the letters of a body a background, as the near view does.
func (p *Painter) backLetters(m sprite.Image, corner image.Point, back canvas.Color) {
	for _, dot := range m.Dots {
		if !dot.Gear {
			p.picture.at(corner.X+dot.X, corner.Y+dot.Y).tint(back, 1)
		}
	}
}
