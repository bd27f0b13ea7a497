package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

var (
	alarm  = canvas.Hex(0xff6b5e)
	menace = canvas.Hex(0x6e1414)
	// cloaks tell the named members of the colony apart.
	cloaks = []canvas.Color{
		canvas.Hex(0x2f62c4), canvas.Hex(0xb5372f), canvas.Hex(0x22874a), canvas.Hex(0x8a45b8),
		canvas.Hex(0x9a5410), canvas.Hex(0x14858f), canvas.Hex(0xb83c82),
	}
)

// gesture shows an action, in frames that take turns.
type gesture struct {
	unicode, ascii string
	ink            canvas.Color
	meaning        string
	actions        []string
}

var gestures = []gesture{
	{"╱─╲─", `/-\-`, steel, "at work", []string{"dig", "harvest", "remove", "build", "craft"}},
	{"†─", "+-", alarm, "fighting", []string{"attack", "lunge", "spar"}},
	{"%%··", "%%..", canvas.Hex(0xf0b068), "eating", []string{"eat", "take_feast"}},
	{"uu°°", "uuoo", canvas.Hex(0xe8b040), "drinking", []string{"drink"}},
	{"♪♪♫♫", `""''`, canvas.Hex(0x9fe0b0), "chatting", []string{"chat"}},
	{"++··", "xx..", alarm, "down", []string{"downed"}},
	{"zzzZZZ", "zzzZZZ", canvas.Hex(0xa9c4ff), "asleep", []string{"sleep"}},
	{"!", "!", alarm, "fleeing", []string{"flee"}},
}

// heading is where a creature was last seen, and which way it had gone.
type heading struct {
	pos   fixed.Vec
	tick  int
	left  bool
	still bool
}

// follow works out each creature's heading from the frame before.
func (p *Painter) follow(creatures []*sim.Figure) {
	before := p.headings
	p.headings = make(map[world.ID]heading, len(creatures))
	for _, f := range creatures {
		h, known := before[f.ID]
		if known && f.Pos.X != h.pos.X {
			h.left = f.Pos.X < h.pos.X
		}
		if h.tick != p.frame.Tick || !known {
			h.still = !known || f.Pos == h.pos
		}
		h.pos, h.tick = f.Pos, p.frame.Tick
		p.headings[f.ID] = h
	}
}

func (p *Painter) paintCreatures() {
	var creatures []*sim.Figure
	for i := range p.frame.Scene.Figures {
		if f := &p.frame.Scene.Figures[i]; f.Kind.Class == world.Creature {
			creatures = append(creatures, f)
		}
	}
	slices.SortStableFunc(creatures, inFrontLast)
	p.follow(creatures)

	for _, f := range creatures {
		if f.Hook != nil {
			p.paintLine(footing(f.Pos), *f.Hook, cord)
			p.picture.at(f.Hook.X*TileWidth, f.Hook.Y).write(p.display.pick("ʃ", "J"), steel, tcell.AttrBold)
		}
		p.paintHand(f)
	}
	for _, f := range creatures {
		p.paintBody(f)
	}
}

// columnsOf returns where a creature's body starts, and the cell in front of it.
// A body of one cell shares its tile with its hand.
func (p *Painter) columnsOf(f *sim.Figure) (body, hand int) {
	width := len(p.sprites[f.Kind.Index].base())
	body = leftColumn(f.Pos, max(width, TileWidth))
	switch left := p.headings[f.ID].left; {
	case left && width == 1:
		return body + 1, body
	case left:
		return body, body - 1
	default:
		return body, body + width
	}
}

func (p *Painter) paintBody(f *sim.Figure) {
	s, foot := &p.sprites[f.Kind.Index], footing(f.Pos)
	column, _ := p.columnsOf(f)
	for up := range max(f.Tiles.Height(), len(s.rows)) {
		for across, glyph := range s.rows[max(0, len(s.rows)-1-up)] {
			if glyph != " " {
				p.paintBodyCell(p.picture.at(column+across, foot.Y-up), f, glyph)
			}
		}
	}
}

func (p *Painter) paintBodyCell(c *cell, f *sim.Figure, glyph string) {
	const wounded = 50
	s := &p.sprites[f.Kind.Index]
	ink, attributes := s.ink, tcell.AttrBold
	if f.Health < wounded {
		ink = ink.Mix(alarm, 0.6)
	}
	switch back, backed := s.backOf(f); {
	case p.effects.flashes(f.ID, p.frame.Tick):
		c.tint(alarm, 1)
		ink = daylit
		if !p.display.Shaded {
			ink, attributes = alarm, attributes|tcell.AttrReverse
		}
	case backed:
		c.tint(back, 1)
	case f.Foe:
		c.tint(menace, 1)
	default:
		c.tint(beyondMap, 0.6)
	}
	c.write(glyph, ink, attributes)
	c.rank = rankOf(f)
}

func rankOf(f *sim.Figure) rank {
	switch {
	case f.Kind.Class != world.Creature:
		return ordinary
	case f.Kind.Faction == world.Colony:
		return colonist
	case f.Foe:
		return foe
	default:
		return stranger
	}
}

func (s *sprite) backOf(f *sim.Figure) (back canvas.Color, backed bool) {
	if f.Name != "" && f.Kind.Faction == world.Colony {
		return cloaks[uint(f.ID)%uint(len(cloaks))], true
	}
	return s.back, s.hasBack
}

// paintHand draws what a creature is doing where it stands, or else its load.
func (p *Painter) paintHand(f *sim.Figure) {
	_, column := p.columnsOf(f)
	at := footing(f.Pos)
	acted := slices.IndexFunc(gestures, func(g gesture) bool { return slices.Contains(g.actions, f.Action) })
	switch {
	case acted >= 0 && (p.headings[f.ID].still || f.Action == "flee"):
		g := gestures[acted]
		frames := cells(p.display.pick(g.unicode, g.ascii))
		p.stamp(column, at, frames[p.frame.Tick/2%len(frames):][:1], g.ink, tcell.AttrBold)
	case f.Load != nil:
		load := &p.sprites[f.Load.Index]
		p.stamp(column, at, load.base()[:1], load.ink, tcell.AttrBold)
	}
}

// FigureSwatch returns a figure in two cells, as the map shows it.
func (d Display) FigureSwatch(f sim.Figure) canvas.Line {
	line := d.Swatch(f.Kind.Look)
	if back, backed := (&sprite{}).backOf(&f); backed {
		line[0].Back = back
	}
	return line
}
