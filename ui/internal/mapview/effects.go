package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

// Effects are worked out by comparing a scene with the one before, and they age
// by ticks. So the game knows nothing of them, and they stand still when it does.

const (
	burstTicks = 5
	flashTicks = 2
	// longestGap is the most ticks between two scenes that still makes their differences news.
	longestGap = 2 * world.TicksPerSecond
)

// burst is a few specks that fly from a point, and fall.
type burst struct {
	column, row int
	born        int
	specks      int
	ink         canvas.Color
	glyphs      []string // from new to old
}

type effects struct {
	scene  sim.Scene // the last that was compared
	tick   int
	bursts []burst
	struck map[world.ID]int // the tick of a creature's last wound
	fallen map[world.ID]int // for how many scenes a creature has been falling
}

// noticeEvents starts an effect for each thing that has happened since the last tick shown.
func (p *Painter) noticeEvents() {
	e, now := &p.effects, p.frame.Tick
	e.bursts = slices.DeleteFunc(e.bursts, func(b burst) bool { return now-b.born >= burstTicks || now < b.born })
	if gap := now - e.tick; gap < 0 || gap > longestGap {
		e.struck, e.fallen = nil, nil
	} else if gap > 0 && e.scene.Cells != nil {
		p.noticeDigging()
		p.noticeFigures(gap)
	}
	e.scene, e.tick = p.frame.Scene, now
}

func (p *Painter) addBurst(column, row, specks int, ink canvas.Color, unicode, ascii string) {
	p.effects.bursts = append(p.effects.bursts, burst{column, row, p.frame.Tick, specks, ink, cells(p.display.pick(unicode, ascii))})
}

func (p *Painter) noticeDigging() {
	for at := range p.frame.View.Clip(p.effects.scene.Area).Points() {
		before, now := p.effects.scene.At(at), p.frame.Scene.At(at)
		if before.Tile == nil || now.Tile == nil || !before.Tile.Solid {
			continue
		}
		dust := p.surfaces[before.Tile.ID].ink.Mix(daylit, 0.35)
		switch {
		case !now.Tile.Solid:
			p.addBurst(at.X*TileWidth, at.Y, 6, dust, "▪∙·", "*:.")
		case now.Progress > before.Progress && (p.frame.Tick+at.X)%4 == 0:
			p.addBurst(at.X*TileWidth, at.Y, 2, dust, "∙·", "'.")
		}
	}
}

func (p *Painter) noticeFigures(gap int) {
	e, figures := &p.effects, p.frame.Scene.Figures
	present := make(map[world.ID]*sim.Figure, len(figures))
	for i := range figures {
		present[figures[i].ID] = &figures[i]
	}
	struck, fallen := map[world.ID]int{}, map[world.ID]int{}
	for _, before := range e.scene.Figures {
		now := present[before.ID]
		if now == nil && before.Kind.Class == world.Missile {
			p.addBurst(leftColumn(before.Pos, 1), world.TileAt(before.Pos).Y, 4, p.sprites[before.Kind.Index].ink, "*+·", "*+.")
		}
		if now == nil || before.Kind.Class != world.Creature {
			continue
		}
		column, row := leftColumn(now.Pos, 1), footing(now.Pos).Y
		// Hunger takes health a point at a time, and is no blow.
		if before.Health-now.Health > 1 {
			struck[now.ID] = p.frame.Tick
			p.addBurst(column, row, 4, alarm, "*∙·", "*'.")
		} else if tick, lately := e.struck[now.ID]; lately && p.frame.Tick-tick < flashTicks {
			struck[now.ID] = tick
		}
		// No ladder is climbed down at half a tile a tick, and no body falls four.
		if drop := now.Pos.Y - before.Pos.Y; drop > fixed.Ratio(gap, 2) && drop < fixed.Ratio(4*gap, 1) {
			fallen[now.ID] = e.fallen[now.ID] + 1
		} else if e.fallen[now.ID] > 1 {
			p.addBurst(column, row, 4, smoke, "°∘·", "o:.")
		}
	}
	e.struck, e.fallen = struck, fallen
}

// flashes reports whether a creature has just been hit.
func (e *effects) flashes(id world.ID, now int) bool {
	tick, struck := e.struck[id]
	return struck && now-tick < flashTicks
}

// paintEffects hides nothing that has a meaning.
func (p *Painter) paintEffects() {
	speck := func(column, row int, glyph string, ink canvas.Color) {
		if c := p.picture.at(column, row); c.vacant() {
			c.write(glyph, ink, tcell.AttrBold)
		}
	}
	for _, b := range p.effects.bursts {
		age := p.frame.Tick - b.born
		flown := float32(age + 1)
		for i := range b.specks {
			across := (float32(i%2*2-1) * (0.3 + 0.7*grain(b.column+i, b.born, saltBurst))) * flown
			down := (0.16*flown - 0.9*grain(b.born, b.row+i, saltBurst) - 0.1) * flown
			column, _ := split(float32(b.column) + 1 + across)
			row, _ := split(float32(b.row) + 0.5 + down)
			speck(column, row, b.glyphs[age*len(b.glyphs)/burstTicks], b.ink.Scale(1-0.1*float32(age)))
		}
	}
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		for up := range min(p.effects.fallen[f.ID], 2) {
			column, _ := p.columnsOf(f)
			speck(column, footing(f.Pos).Y-f.Tiles.Height()-up, p.display.pick("¦", ":"), smoke.Scale(1-0.3*float32(up)))
		}
	}
}
