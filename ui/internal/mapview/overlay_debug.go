package mapview

import (
	"colony/internal/sim/view"

	"github.com/gdamore/tcell/v2"

	"colony/ai/nav"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

var (
	blockSign   = Sign{"┊", ":", canvas.Hex(0x6f86b8), "block edge"}
	reachSign   = Sign{"∙", "o", canvas.Hex(0x7dffa8), "in reach"}
	awakeSign   = Sign{"a", "a", canvas.Hex(0x7dffa8), "awake"}
	asleepSign  = Sign{"s", "s", canvas.Hex(0x8fa3d9), "asleep"}
	deckSign    = Sign{"d", "d", markColor, "deck"}
	triggerSign = Sign{"t", "t", blockedColor, "trigger"}
	contactSign = Sign{"*", "*", dangerColor, "contact"}

	moveSigns = []Sign{
		{"w", "w", canvas.Hex(0x7dffa8), string(nav.Walk)},
		{"c", "c", markColor, string(nav.Climb)},
		{"r", "r", ropeColor, string(nav.Rope)},
		{"d", "d", canvas.Hex(0x8fa3d9), string(nav.Drop)},
		{"j", "j", planColor, string(nav.Jump)},
		{"s", "s", canvas.Hex(0xff9a5e), string(nav.Sprint)},
		{"g", "g", dangerColor, string(nav.Grapple)},
		{"p", "p", blockedColor, string(nav.Portal)},
		{"l", "l", neutralColor, string(nav.Lift)},
		{"f", "f", warmWhite, string(nav.Fly)},
	}
)

// moveSign returns the sign for a move. That of a mod's move is its first letter.
func moveSign(move nav.Move) Sign {
	for _, sign := range moveSigns {
		if sign.Meaning == string(move) {
			return sign
		}
	}
	initial := splitGlyphs(string(move))[0]
	return Sign{initial, initial, neutralColor, string(move)}
}

func (p *Painter) paintSign(column, row int, sign Sign) {
	p.picture.at(column, row).write(sign.Glyph(p.display), sign.Ink, tcell.AttrNone)
}

func (p *Painter) paintBlocks() {
	for at := range p.frame.View.Clip(p.frame.Bounds).Points() {
		if at.Y%nav.BlockSize == 0 {
			for _, c := range p.picture.tile(at) {
				c.decorate(p.display.pick("┈", "-"), blockSign.Ink)
			}
		}
		if at.X%nav.BlockSize == 0 {
			p.picture.tile(at)[0].decorate(blockSign.Glyph(p.display), blockSign.Ink)
		}
	}
}

// paintSegments marks two-way segments in each tile's left cell, and the starts of
// one-way segments in the right cell. Lines for all of those would hide each other,
// so only the ones that start at the cursor are drawn.
func (p *Painter) paintSegments(segments []nav.Segment) {
	for _, segment := range segments {
		sign := moveSign(segment.Type.Move)
		first, last := segment.Tiles[0], segment.Tiles[len(segment.Tiles)-1]
		if segment.TwoWay {
			for _, at := range segment.Tiles {
				p.paintSign(at.X*TileWidth, at.Y, sign)
			}
			continue
		}
		p.paintSign(first.X*TileWidth+1, first.Y, sign)
		if first == p.frame.Cursor {
			p.paintLine(first, last, sign.Ink)
			p.paintHighlight(last, sign.Ink)
		}
	}
}

func (p *Painter) paintHighlight(at world.Point, ink canvas.Color) {
	for _, c := range p.picture.tile(at) {
		c.tint(ink, 0.3)
		p.reverseIfUnshaded(c)
	}
}

func (p *Painter) paintReach(debug *view.DebugScene) {
	for _, at := range debug.Reach {
		p.paintSign(at.X*TileWidth, at.Y, reachSign)
	}
	for _, step := range debug.Route {
		sign := moveSign(step.Type.Move)
		p.paintLine(step.From, step.To, sign.Ink)
		p.paintSign(step.To.X*TileWidth+1, step.To.Y, sign)
		p.paintHighlight(step.To, sign.Ink)
	}
}

// paintBodies tints each body's box. The sign goes above it, since the entity is
// drawn over the box.
func (p *Painter) paintBodies(debug *view.DebugScene) {
	for _, box := range debug.Bodies {
		sign := awakeSign
		switch {
		case box.Trigger:
			sign = triggerSign
		case box.Deck:
			sign = deckSign
		case box.Asleep:
			sign = asleepSign
		}
		left, top := (box.Min.X * TileWidth).Floor(), box.Min.Y.Floor()
		for column := left; column < (box.Max.X * TileWidth).Ceil(); column++ {
			for row := top; row < box.Max.Y.Ceil(); row++ {
				p.picture.at(column, row).tint(sign.Ink, 0.35)
			}
		}
		p.paintSign(left, top-1, sign)
	}
	for _, pair := range debug.Contacts {
		middle := pair[0].Add(pair[1].Sub(pair[0]).Scale(fixed.Half, fixed.One))
		p.paintSign((middle.X * TileWidth).Floor(), feetTile(middle).Y-1, contactSign)
	}
}
