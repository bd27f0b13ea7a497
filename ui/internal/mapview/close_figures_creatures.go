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

// trailTicks is how long the path of a leap stays in the air.
const trailTicks = 6

// trail is where a creature has lately been, and which way it last faced.
type trail struct {
	left   bool
	tick   int                         // of the newest point
	points [trailTicks + 1]image.Point // where its feet have been, newest first
	flying int                         // how many of those belong to its latest flight
}

// leavesTrail reports whether a pose is too quick to be read without the path that it has taken.
func leavesTrail(pose view.Pose) bool {
	return pose == view.Jump || pose == view.Fall || pose == view.Thrown || pose == view.Lunge
}

// advance returns the trail as of a tick.
func (t trail) advance(f *view.Figure, tick int, known bool) trail {
	feet := image.Pt(pixelAt(f.Pos))
	switch {
	case f.Facing != 0:
		t.left = f.Facing < 0
	case known && feet.X != t.points[0].X:
		t.left = feet.X < t.points[0].X
	}
	if known && tick == t.tick {
		return t
	}
	const mostTicks = 3 // between two frames, beyond which a line between the points would mislead
	if known && leavesTrail(f.Pose) && tick > t.tick && tick-t.tick <= mostTicks {
		t.flying = min(t.flying+1, trailTicks)
	} else {
		t.flying = 0
	}
	copy(t.points[1:], t.points[:])
	t.points[0] = feet
	t.tick = tick
	return t
}

// backToFront puts the large behind the small, and colonists in front of all. In a row, each covers the
// back of the one that it faces, so that every face shows.
func (p *Painter) backToFront(a, b *view.Figure) int {
	lead := func(f *view.Figure) fixed.Num {
		if f.Facing < 0 || f.Facing == 0 && p.figures.trails[f.ID].left {
			return -f.Pos.X
		}
		return f.Pos.X
	}
	return cmp.Or(colonistsLast(a, b), cmp.Compare(b.Tiles.Height(), a.Tiles.Height()), cmp.Compare(lead(b), lead(a)))
}

func (p *Painter) paintCloseCreatures(creatures []*view.Figure) {
	slices.SortStableFunc(creatures, p.backToFront)
	before := p.figures.trails
	p.figures.trails = make(map[world.ID]trail, len(creatures))
	for _, f := range creatures {
		t, known := before[f.ID]
		t = t.advance(f, p.frame.Tick, known)
		p.figures.trails[f.ID] = t
		p.paintTrail(f, &t)
	}
	for _, f := range creatures {
		p.paintCloseCreature(f)
	}
}

// paintTrail dots the path along which a creature has leapt, fallen or lunged.
func (p *Painter) paintTrail(f *view.Figure, t *trail) {
	waist := image.Pt(0, -f.Tiles.Height()*tilePixels/2)
	from := image.Pt(pixelAt(p.shownPos(f)))
	for age := 1; age <= t.flying; age++ {
		to := t.points[age]
		strength := 0.75 * (1 - float32(age)/(trailTicks+2))
		p.paintTrailDot(to.Add(waist), warmWhite, strength)
		if by := to.Sub(from); max(by.X, -by.X, by.Y, -by.Y) >= tilePixels {
			p.paintTrailDot(from.Add(by.Div(2)).Add(waist), warmWhite, strength)
		}
		from = to
	}
}

// secondShade is the light on every second foe of a row.
var secondShade = canvas.Color{R: 0.62, G: 0.66, B: 0.95}

func (p *Painter) paintCloseCreature(f *view.Figure) {
	feet := image.Pt(pixelAt(p.shownPos(f))).Add(image.Pt(p.fights.shifts[f.ID], 0))
	m := p.figures.artist.Figure(p.subject(f, p.figures.trails[f.ID].left))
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
	} else if p.fights.shaded[f.ID] {
		light = light.Lit(secondShade)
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
		p.paintKindGlyph(f, m, corner)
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
