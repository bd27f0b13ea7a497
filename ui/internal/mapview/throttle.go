package mapview

import (
	"cmp"
	"image"
	"slices"

	"colony/world"
)

const (
	// cellsPerFrame is how many cells a frame aims to change. Each costs about 50 bytes.
	cellsPerFrame = 48
	// closeCellsPerTick is the same for the close view, where a pool of light has four times the cells.
	closeCellsPerTick = 4 * cellsPerFrame
	// minCatchUp is how many small changes a frame shows, however many large ones it has.
	minCatchUp = 12
	// largeChange is the distance from which a change is never delayed.
	largeChange = 0.16
	// negligibleChange is the distance up to which a change is not shown at all.
	negligibleChange = 0.008
)

// throttle limits how many cells change shade in a frame. Such changes are most of
// what a terminal is sent: each step of a lantern or a wave alters a hundred cells
// slightly. The cells that differ most go first, and a glyph that carries information
// is never delayed.
type throttle struct {
	// As of the last frame.
	settings viewSettings
	sky      sky
	tick     int
	painted  []cell
	shown    []cell

	stale []staleCell // scratch space for catchUp
}

// viewSettings is what the whole picture depends on. When it changes, nothing is delayed.
type viewSettings struct {
	view, selected world.Rect
	offset         image.Point
	lens           Lens
	overlay        Overlay
}

// staleCell is a cell whose change has not been shown yet.
type staleCell struct {
	index    int
	distance float32
}

// apply replaces a picture's cells with those to show.
func (t *throttle) apply(cells []cell, settings viewSettings, sky sky, tick int) {
	elapsed := tick - t.tick
	switch {
	case settings != t.settings || len(cells) != len(t.shown) || elapsed < 0 || elapsed > maxTickGap:
		t.shown = append(t.shown[:0], cells...)
	case elapsed == 0:
		// No time has passed, so any change is the player's doing or a figure's motion, and is shown at once.
		for i := range cells {
			if cells[i] != t.painted[i] {
				t.shown[i] = cells[i]
			}
		}
	case sky != t.sky:
		t.catchUp(cells, len(cells)) // with a limit, the sky would change in patches
	case settings.lens.Zoom == Close:
		t.catchUp(cells, closeCellsPerTick)
	default:
		t.catchUp(cells, cellsPerFrame)
	}
	t.settings = settings
	t.sky = sky
	t.tick = tick
	t.painted = append(t.painted[:0], cells...)
	copy(cells, t.shown)
}

// catchUp shows every large change, and then as many small ones as the budget allows.
func (t *throttle) catchUp(cells []cell, budget int) {
	t.stale = t.stale[:0]
	for i := range cells {
		if cells[i] == t.shown[i] {
			continue
		}
		distance := cells[i].distance(&t.shown[i])
		if distance >= largeChange {
			t.shown[i] = cells[i]
			budget--
		} else if distance > negligibleChange {
			t.stale = append(t.stale, staleCell{i, distance})
		}
	}
	if len(t.stale) > budget {
		slices.SortFunc(t.stale, func(a, b staleCell) int {
			return cmp.Or(cmp.Compare(b.distance, a.distance), a.index-b.index)
		})
	}
	count := min(len(t.stale), max(budget, minCatchUp))
	for _, stale := range t.stale[:count] {
		t.shown[stale.index] = cells[stale.index]
	}
}
