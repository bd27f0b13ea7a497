package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// actionAnimation shows what a creature is doing. Each glyph is one frame.
type actionAnimation struct {
	unicode, ascii string
	ink            canvas.Color
	meaning        string
	actions        []string // by their names in reports
}

var actionAnimations = []actionAnimation{
	{"╱─╲─", `/-\-`, neutralColor, "at work", []string{"dig", "harvest", "remove", "build", "craft"}},
	{"†─", "+-", dangerColor, "fighting", []string{"attack", "lunge", "spar"}},
	{"%%··", "%%..", canvas.Hex(0xf0b068), "eating", []string{"eat", "take_feast"}},
	{"uu°°", "uuoo", canvas.Hex(0xe8b040), "drinking", []string{"drink"}},
	{"♪♪♫♫", `""''`, canvas.Hex(0x9fe0b0), "chatting", []string{"chat"}},
	{"++··", "xx..", dangerColor, "downed", []string{"downed"}},
	{"zzzZZZ", "zzzZZZ", canvas.Hex(0xa9c4ff), "asleep", []string{"sleep"}},
	{"!", "!", dangerColor, "fleeing", []string{"flee"}},
}

var thrownSign = Sign{"*", "*", markColor, "thrown"}

func (p *Painter) paintCreatures() {
	var creatures []*view.Figure
	for i := range p.frame.Scene.Figures {
		if f := &p.frame.Scene.Figures[i]; f.Kind.Class == world.Creature {
			creatures = append(creatures, f)
		}
	}
	slices.SortStableFunc(creatures, p.largestFirst)
	p.headings.update(creatures, p.frame.Tick)

	for _, f := range creatures {
		if f.Hook != nil {
			p.paintLine(feetTile(f.Pos), *f.Hook, ropeColor)
			p.picture.at(f.Hook.X*TileWidth, f.Hook.Y).write(HookSign.Glyph(p.display), HookSign.Ink, tcell.AttrBold)
		}
		p.paintActivity(f)
	}
	for _, f := range creatures {
		p.paintBody(f)
	}
}

// columnsOf returns the first column of a creature's body, and the column in front
// of it. For a body of one cell, both are in the same tile.
func (p *Painter) columnsOf(f *view.Figure) (body, front int) {
	rows := p.rowsOf(f)
	width := len(rows[len(rows)-1])
	body = leftColumn(f.Pos, max(width, TileWidth))
	switch left := p.headings.byID[f.ID].left; {
	case left && width == 1:
		return body + 1, body
	case left:
		return body, body - 1
	default:
		return body, body + width
	}
}

func (p *Painter) paintBody(f *view.Figure) {
	rows := p.rowsOf(f)
	foot := feetTile(f.Pos)
	column, _ := p.columnsOf(f)
	for up := range max(f.Tiles.Height(), len(rows)) {
		for across, glyph := range rows[max(0, len(rows)-1-up)] {
			if glyph != " " {
				p.paintBodyCell(p.picture.at(column+across, foot.Y-up), f, glyph)
			}
		}
	}
}

func (p *Painter) paintBodyCell(c *cell, f *view.Figure, glyph string) {
	const woundedBelow = 50
	s := &p.styles.kinds[f.Kind.Index]
	ink := s.ink
	attributes := tcell.AttrBold
	if f.Health < woundedBelow {
		ink = ink.Mix(dangerColor, 0.6)
	}
	switch back, hasBack := s.backgroundFor(f); {
	case p.effects.justHit(f.ID):
		c.tint(dangerColor, 1)
		ink = warmWhite
		if !p.display.Shaded {
			ink = dangerColor
			attributes |= tcell.AttrReverse
		}
	case hasBack:
		c.tint(back, 1)
		c.paintAs(badge)
	case f.Foe:
		c.tint(foeBackground, 1)
		c.paintAs(badge)
	default:
		c.tint(beyondMap, 0.6)
	}
	c.write(glyph, ink, attributes)
	c.rank = rankOf(f)
}

func rankOf(f *view.Figure) rank {
	switch {
	case f.Kind.Class != world.Creature:
		return rankOrdinary
	case f.Faction == world.Colony:
		return rankColonist
	case f.Foe:
		return rankFoe
	default:
		return rankNeutral
	}
}

func (s *glyphGrid) backgroundFor(f *view.Figure) (back canvas.Color, hasBack bool) {
	if own, has := ownColor(f); has {
		return own, true
	}
	return s.back, s.hasBack
}

// paintActivity draws, in front of a creature, the animation of its action if it
// stands still or is fleeing. Otherwise it draws what the creature carries.
func (p *Painter) paintActivity(f *view.Figure) {
	body, column := p.columnsOf(f)
	at := feetTile(f.Pos)
	showsAction := func(a actionAnimation) bool { return slices.Contains(a.actions, f.Action) }
	i := slices.IndexFunc(actionAnimations, showsAction)
	switch {
	case f.Pose == view.Thrown:
		for _, beside := range [...]int{body - 1, body + len(p.rowsOf(f)[0])} {
			p.paintLitGlyphs(beside, at, []string{thrownSign.Glyph(p.display)}, thrownSign.Ink, tcell.AttrBold)
		}
	case i >= 0 && (p.headings.byID[f.ID].still || f.Action == "flee"):
		animation := actionAnimations[i]
		frames := splitGlyphs(p.display.pick(animation.unicode, animation.ascii))
		now := p.frame.Tick / 2 % len(frames)
		p.paintLitGlyphs(column, at, frames[now:now+1], animation.ink, tcell.AttrBold)
	case f.Load != nil:
		load := &p.styles.kinds[f.Load.Index]
		p.paintLitGlyphs(column, at, load.bottomRow()[:1], load.ink, tcell.AttrBold)
	}
}
