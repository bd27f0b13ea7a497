package ui

import (
	"fmt"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
)

// undo takes back the last order, and shows where it was.
func (c *colony) undo() {
	line, tiles := play.Read(c.session, (*sim.Game).Undoable), play.Read(c.session, (*sim.Game).UndoableTiles)
	if !c.order("undo") {
		return
	}
	if c.tool != nil {
		c.tool.previewed = ""
	}
	last, err := sim.Parse(line)
	if err != nil {
		c.app.inform("Taken back.") // a save can hold any line
		return
	}
	name := titled(strings.Join(append([]string{last.Verb}, last.Words...), " "))
	if last.Verb == "keep" || last.Verb == "craft" {
		c.app.inform(fmt.Sprintf("Taken back: %s %d.", name, last.Count))
		return
	}
	if tiles > 0 {
		name += ", " + counted(tiles, "tile", "tiles")
	}
	if inView := last.Area().Clip(c.camera.view); inView.Width() <= 0 || inView.Height() <= 0 {
		c.jumpTo(last.From)
	}
	c.app.inform("Taken back: " + name + ".")
}
