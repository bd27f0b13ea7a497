package tool

import (
	"cmp"
	"slices"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/viewport"
	"colony/ui/internal/window"
	"colony/world"
)

// surroundings are what every tool in use works with.
type surroundings struct {
	window   *window.Window
	game     *model.Game
	cursor   *viewport.Cursor
	showTile func(world.Point) // moves the cursor, and the camera if it must
	showHeld func()            // moves only the camera
}

// areaFrom returns the area between a first corner and the cursor, or the cursor's tile if there is no corner yet.
func (s *surroundings) areaFrom(corner *world.Point) world.Rect {
	return world.Span(*cmp.Or(corner, &s.cursor.At), s.cursor.At)
}

func sortByDistance(tiles []world.Point, from world.Point) {
	slices.SortStableFunc(tiles, func(a, b world.Point) int { return cmp.Compare(a.Distance(from), b.Distance(from)) })
}

// showNearest moves the cursor to the nearest of some tiles, if there are any.
func (s *surroundings) showNearest(tiles []world.Point) {
	sortByDistance(tiles, s.cursor.At)
	if len(tiles) > 0 {
		s.showTile(tiles[0])
	}
}

// showNext moves the cursor on through some tiles, whose order must not depend on where it is.
func (s *surroundings) showNext(tiles []world.Point) {
	if len(tiles) > 0 {
		s.showTile(tiles[(slices.Index(tiles, s.cursor.At)+1)%len(tiles)])
	}
}

// nextSteps names the keys that the key bar has no room for.
func (s *surroundings) nextSteps(undoable bool) canvas.Line {
	w := s.window
	line := style.Plain.Line(" ")
	if undoable {
		line = canvas.Join(line, w.Hint(keymap.ForVerb("undo"), "undoes it. "))
	}
	if s.game.Session.Status().Paused {
		return canvas.Join(line, w.Hint(keymap.Pause, "runs the game, "), w.Hint(keymap.Faster, "faster."))
	}
	return canvas.Join(line, w.Hint(keymap.Faster, "and "), w.Hint(keymap.Slower, "set the speed."))
}
