package sprite

import (
	"image"

	"colony/internal/art"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// aims is how many ways a held thing can point.
const aims = 360 / art.AimStep

// dress draws a creature with its gear and its load.
func (a *Artist) dress(s Subject, body layer, pose *art.SpritePose, tick int) {
	colors := a.paletteFor(s, body.palette)
	body.palette = &colors
	body.own = ownBeside(s.Own, s.Features)
	// In letters a "+" may be just a letter, so the pixels say whether the pose has a hand.
	_, hasHand := (&layer{rows: pose.Pixels[0]}).find(art.SpriteHand)
	hand, handShows := body.find(art.SpriteHand)
	hasHand = hasHand && handShows
	if hasHand {
		a.image.Hand = hand
	}
	if hasHand && a.letters {
		body.hides = art.SpriteHand
	}
	if hasHand && s.Wielded != nil {
		a.addWielded(s, aimOf(pose, tick, s.Pitch))
	} else if hasHand && a.letters && (s.Pose == view.Work || s.Pose == view.Strike) {
		// No letter stands for a bare hand, so without this there would be no swing to see.
		a.image.Dots = append(a.image.Dots, Dot{Point: hand, Color: body.kind, Letter: `|/-\`[aimOf(pose, tick, s.Pitch)%4], Gear: true})
	}
	a.add(&body, image.Point{}, false)
	a.addWorn(s, &body, tick)
	if s.Load != nil && s.Pose != view.Work && s.Pose != view.Sleep && s.Pose != view.Downed {
		a.addLoad(s, hasHand && s.Wielded == nil)
	}
}

// paletteFor returns a palette with a creature's own features, and the colours that its gear gives it.
func (a *Artist) paletteFor(s Subject, base *palette) palette {
	colors := *base
	for _, c := range s.Features {
		colors[c.Mark] = paint{color: legible(paintOf(c.Color).color), isSet: true}
	}
	for _, kind := range s.Gear {
		sprite := a.sprites.Gear[kind.Name]
		if sprite == nil {
			continue
		}
		gear := a.layerOf(sprite, nil, 0, kind.Look, s.Own)
		for _, c := range sprite.Recolors {
			p := paintOf(c.Color)
			if p.mark != 0 { // it is one of the gear's marks, and means nothing to the wearer
				color, opaque := gear.color(p.mark)
				p = paint{color: color, isSet: true}
				if !opaque {
					p.mark = art.SpriteClear
				}
			}
			colors[c.Mark] = p
		}
	}
	return colors
}

var white = canvas.Color{R: 1, G: 1, B: 1}

// legible brightens a colour that would be lost against the back wall of a cave, and keeps its hue.
func legible(c canvas.Color) canvas.Color {
	const least = 0.38
	if c.Brightness() >= least {
		return c
	}
	c = c.Scale(min(least/max(c.Brightness(), 0.01), 1/max(c.R, c.G, c.B, 0.01)))
	return c.Mix(white, max(0, least-c.Brightness())/(1-c.Brightness()))
}

// ownBeside returns a person's own colour, made paler if a beard would be lost against it.
func ownBeside(own canvas.Color, features []art.SpriteColor) canvas.Color {
	if len(features) == 0 {
		return own
	}
	own = legible(own)
	for _, feature := range features {
		apart := own.Add(legible(paintOf(feature.Color).color).Scale(-1))
		if max(apart.R, -apart.R, apart.G, -apart.G, apart.B, -apart.B) > 0.2 {
			continue
		}
		if own.Brightness() > 0.55 {
			return own.Scale(0.65)
		}
		return own.Mix(white, 0.35)
	}
	return own
}

// aimOf returns where a held thing points, in steps clockwise from straight up.
func aimOf(pose *art.SpritePose, tick, pitch int) int {
	steps := pitch
	if len(pose.Aim) > 0 {
		steps += pose.Aim[tick/pose.Ticks%len(pose.Pixels)%len(pose.Aim)] / art.AimStep
	}
	return (steps%aims + aims) % aims
}

// plainHeld stands for a weapon that has no picture of how it is held.
var plainHeld = &art.Sprite{Poses: []art.SpritePose{
	{Name: "held", Ticks: 1, Pixels: [][]string{{"@", "@", "+"}}, ASCII: [][]string{{"|"}, {"/"}, {"-"}, {`\`}}},
}}

func (a *Artist) addWielded(s Subject, aim int) {
	sprite := a.sprites.Gear[s.Wielded.Name]
	if sprite == nil || a.frames(sprite.Pose("held")) == nil {
		sprite = plainHeld
	}
	pose := sprite.Pose("held")
	tick := s.Tick
	if a.letters {
		tick = aim * pose.Ticks // letters cannot be turned, so there is a frame for each aim
	}
	held := a.layerOf(sprite, pose, tick, s.Wielded.Look, s.Own)
	hand := a.image.Hand
	if a.letters {
		a.add(&held, hand.Sub(image.Pt(0, len(held.rows)-1)), true)
		return
	}
	grip, _ := held.find(art.SpriteHand)
	first := len(a.image.Dots)
	a.add(&held, image.Point{}.Sub(grip), true)
	for i := first; i < len(a.image.Dots); i++ {
		a.image.Dots[i].Point = turn(a.image.Dots[i].Point, aim).Add(hand)
	}
}

// turn moves a point clockwise about the origin, by eighths of the square ring that it is on.
// Unlike a true rotation, that neither loses nor doubles a pixel.
func turn(p image.Point, eighths int) image.Point {
	radius := max(p.X, -p.X, p.Y, -p.Y)
	for range eighths * radius {
		switch {
		case p.Y == -radius && p.X < radius:
			p.X++
		case p.X == radius && p.Y < radius:
			p.Y++
		case p.Y == radius && p.X > -radius:
			p.X--
		default:
			p.Y--
		}
	}
	return p
}

func (a *Artist) addWorn(s Subject, body *layer, tick int) {
	mark := byte(art.SpriteHead)
	if a.letters {
		mark = '@'
	}
	head, hasHead := body.find(mark)
	if !hasHead {
		return
	}
	for _, kind := range s.Gear {
		sprite := a.sprites.Gear[kind.Name]
		if sprite == nil || a.frames(sprite.Pose("worn")) == nil {
			continue
		}
		worn := a.layerOf(sprite, sprite.Pose("worn"), tick, kind.Look, s.Own)
		anchor, _ := worn.find(art.SpriteHead)
		if a.letters {
			anchor = image.Pt(worn.size().X/2, worn.size().Y)
		}
		a.add(&worn, head.Sub(anchor), true)
	}
}

// addLoad draws what a creature carries: in its hand if that is free, and otherwise on its back.
func (a *Artist) addLoad(s Subject, inHand bool) {
	sprite, plain := a.spriteOf(s.Load, 1)
	load := a.layerOf(sprite, a.choosePose(sprite, view.Posture{Pose: loadPose(s.Load)}), s.Tick, s.Load.Look, s.Own)
	if plain && a.letters && s.Load.ASCII != "" {
		load.rows = []string{s.Load.ASCII[:1]}
	}
	first := len(a.image.Dots)
	a.add(&load, image.Point{}, true)
	dots := a.image.Dots[first:]
	var bounds image.Rectangle // of what is not clear
	for _, dot := range dots {
		bounds = bounds.Union(image.Rectangle{dot.Point, dot.Add(image.Pt(1, 1))})
	}
	bottomLeft := a.image.Hand.Sub(image.Pt(bounds.Dx()/4, 0))
	if a.letters {
		bottomLeft = a.image.Hand
	}
	if !inHand {
		bottomLeft = image.Pt(a.image.Size.X/2-bounds.Dx(), (a.image.Size.Y-1)/3)
	}
	for i := range dots {
		dots[i].Point = dots[i].Add(bottomLeft).Sub(image.Pt(bounds.Min.X, bounds.Max.Y-1))
	}
}

func loadPose(kind *world.Kind) view.Pose {
	if kind.Class == world.Creature {
		return view.Downed
	}
	return view.Stand
}
