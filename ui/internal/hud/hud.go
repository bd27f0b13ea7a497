// Package hud draws what is around the map: the top line, the sidebar, the log and
// the bar of a replay.
//
// It draws from the copies that the map has just made, so it must come after the
// map in each frame. A click on it does what some action's key would.
package hud

import (
	"colony/internal/app/play"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/window"
	"colony/world"
)

// HUD draws for one game.
type HUD struct {
	c       *ingame.Context
	buttons *window.Buttons
	do      func(keymap.Action)

	newestEntry world.Entry // of the log, when it was last drawn
}

// New returns a HUD that adds its buttons to a page's, and has a function do their actions.
func New(c *ingame.Context, buttons *window.Buttons, do func(keymap.Action)) *HUD {
	return &HUD{c: c, buttons: buttons, do: do}
}

// Layout is the parts of a game's page.
type Layout struct {
	Map canvas.Canvas

	topLine   canvas.Canvas
	sidebar   canvas.Canvas
	printed   canvas.Canvas // empty unless a sandbox's mods have printed something
	replayBar canvas.Canvas // empty outside a replay
	log       canvas.Canvas
	page      canvas.Canvas
}

// LayOut divides a page.
func (h *HUD) LayOut(page canvas.Canvas) (l Layout) {
	const printedRows = 3
	const replayRows = 2
	c := h.c
	l.page = page
	l.topLine = page.Row(0)
	rest := page.Below(1)
	takeFoot := func(rows int) canvas.Canvas {
		foot := rest.Below(rest.Height() - rows)
		rest = rest.Above(rest.Height() - rows)
		return foot
	}
	l.log = takeFoot(min(1+(page.Height()-window.MinHeight+1)/10, 4))
	if c.Game.Replay() != nil {
		l.replayBar = takeFoot(replayRows)
	}
	if c.Game.Overview.Sandbox && len(c.Game.Console.Lines()) > 0 {
		l.printed = takeFoot(printedRows)
	}

	sidebarWidth := min(max(page.Width()/4, 24), 36)
	if c.Window.IsOpen(c.Docked) {
		sidebarWidth = min(page.Width()/2+2, 60)
	}
	// The map is a whole number of tiles wide.
	mapWidth := (page.Width()/mapview.TileWidth - sidebarWidth/mapview.TileWidth) * mapview.TileWidth
	l.Map = rest.Part(0, 0, mapWidth, rest.Height())
	l.sidebar = rest.From(mapWidth)
	return l
}

// Draw draws all but the map.
func (h *HUD) Draw(l Layout, status play.Status) {
	h.c.Sidebar = l.sidebar.Area()
	h.drawTopLine(l.topLine, status)
	h.drawSidebar(l.sidebar)
	if l.printed.Height() > 0 {
		h.drawPrinted(l.printed)
	}
	if l.replayBar.Height() > 0 {
		h.drawReplayBar(l.replayBar, status)
	}
	h.drawLog(l.log, status)
	if status.Unsaved == nil {
		h.drawLongEntry(l.page)
	}
}

// addButton makes a click on a canvas do an action.
func (h *HUD) addButton(c canvas.Canvas, action keymap.Action) {
	h.buttons.Add(c, func() { h.do(action) })
}
