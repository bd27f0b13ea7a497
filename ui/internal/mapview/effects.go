package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

const (
	burstTicks = 5
	flashTicks = 2
	// maxTickGap is the most ticks between two frames that still count as consecutive.
	maxTickGap = 2 * world.TicksPerSecond
)

// burst is a few particles that fly out from a point and fall.
type burst struct {
	column, row int
	startTick   int
	particles   int
	ink         canvas.Color
	glyphs      []string // from new to old
}

// effects finds dust, sparks and falls by comparing each scene with the one before,
// and ages them by ticks. So the game knows nothing of them, and they stop when it pauses.
type effects struct {
	display Display
	styles  *styles

	scene   view.Scene // the last that was compared
	tick    int
	bursts  []burst
	hitAt   map[world.ID]int // the tick of a creature's last wound
	falling map[world.ID]int // for how many scenes a creature has been falling
}

// update starts an effect for each thing that has happened since the last tick shown.
func (e *effects) update(frame *Frame) {
	elapsed := frame.Tick - e.tick
	e.tick = frame.Tick
	e.bursts = slices.DeleteFunc(e.bursts, func(b burst) bool {
		age := e.tick - b.startTick
		return age < 0 || age >= burstTicks
	})
	if elapsed < 0 || elapsed > maxTickGap {
		e.hitAt = nil
		e.falling = nil
	} else if elapsed > 0 && e.scene.Cells != nil {
		e.compareTiles(frame)
		e.compareFigures(frame.Scene.Figures, elapsed)
	}
	e.scene = frame.Scene
}

func (e *effects) addBurst(column, row, particles int, ink canvas.Color, unicode, ascii string) {
	e.bursts = append(e.bursts, burst{
		column:    column,
		row:       row,
		startTick: e.tick,
		particles: particles,
		ink:       ink,
		glyphs:    splitGlyphs(e.display.pick(unicode, ascii)),
	})
}

// compareTiles raises dust where a tile has been dug, or is being dug.
func (e *effects) compareTiles(frame *Frame) {
	for at := range frame.View.Clip(e.scene.Area).Points() {
		before, now := e.scene.At(at), frame.Scene.At(at)
		if before.Tile == nil || now.Tile == nil || !before.Tile.Solid {
			continue
		}
		dust := e.styles.tiles[before.Tile.ID].ink.Mix(warmWhite, 0.35)
		switch {
		case !now.Tile.Solid:
			e.addBurst(at.X*TileWidth, at.Y, 6, dust, "▪∙·", "*:.")
		case now.Progress > before.Progress && (e.tick+at.X)%4 == 0:
			e.addBurst(at.X*TileWidth, at.Y, 2, dust, "∙·", "'.")
		}
	}
}

// compareFigures finds the missiles that have gone, and the creatures that have been
// hit, are falling or have landed.
func (e *effects) compareFigures(figures []view.Figure, elapsed int) {
	present := make(map[world.ID]*view.Figure, len(figures))
	for i := range figures {
		present[figures[i].ID] = &figures[i]
	}
	hitAt := map[world.ID]int{}
	falling := map[world.ID]int{}
	for _, before := range e.scene.Figures {
		now := present[before.ID]
		if now == nil && before.Kind.Class == world.Missile {
			ink := e.styles.kinds[before.Kind.Index].ink
			e.addBurst(leftColumn(before.Pos, 1), world.TileAt(before.Pos).Y, 4, ink, "*+·", "*+.")
		}
		if now == nil || before.Kind.Class != world.Creature {
			continue
		}
		column := leftColumn(now.Pos, 1)
		row := feetTile(now.Pos).Y
		// Hunger takes health one point at a time, and should not look like a hit.
		if before.Health-now.Health > 1 {
			hitAt[now.ID] = e.tick
			e.addBurst(column, row, 4, dangerColor, "*∙·", "*'.")
		} else if e.justHit(now.ID) {
			hitAt[now.ID] = e.hitAt[now.ID]
		}
		// Climbing down is slower than half a tile a tick, and no fall is as fast as four.
		drop := now.Pos.Y - before.Pos.Y
		if drop > fixed.Ratio(elapsed, 2) && drop < fixed.Ratio(4*elapsed, 1) {
			falling[now.ID] = e.falling[now.ID] + 1
		} else if e.falling[now.ID] > 1 {
			e.addBurst(column, row, 4, smokeColor, "°∘·", "o:.")
		}
	}
	e.hitAt = hitAt
	e.falling = falling
}

// justHit reports whether a creature was hit recently enough to flash.
func (e *effects) justHit(id world.ID) bool {
	tick, hit := e.hitAt[id]
	return hit && e.tick-tick < flashTicks
}

// paintEffects draws bursts, and streaks over falling creatures, in vacant cells only.
func (p *Painter) paintEffects() {
	particle := func(column, row int, glyph string, ink canvas.Color) {
		if c := p.picture.at(column, row); c.vacant() {
			c.write(glyph, ink, tcell.AttrBold)
		}
	}
	for _, b := range p.effects.bursts {
		age := p.frame.Tick - b.startTick
		flightTime := float32(age + 1)
		for i := range b.particles {
			direction := float32(i%2*2 - 1)
			dx := direction * (0.3 + 0.7*whiteNoise(b.column+i, b.startTick, saltBurst)) * flightTime
			dy := (0.16*flightTime - 0.9*whiteNoise(b.startTick, b.row+i, saltBurst) - 0.1) * flightTime
			column, _ := splitEased(float32(b.column) + 1 + dx)
			row, _ := splitEased(float32(b.row) + 0.5 + dy)
			particle(column, row, b.glyphs[age*len(b.glyphs)/burstTicks], b.ink.Scale(1-0.1*float32(age)))
		}
	}
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		for up := range min(p.effects.falling[f.ID], 2) {
			column, _ := p.columnsOf(f)
			row := feetTile(f.Pos).Y - f.Tiles.Height() - up
			particle(column, row, p.display.pick("¦", ":"), smokeColor.Scale(1-0.3*float32(up)))
		}
	}
}
