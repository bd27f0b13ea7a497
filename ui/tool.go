package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/world"
)

var errNoTile = errors.New("no tile there takes this order")

// The ground itself is what a new player is most likely to have marked.
var errNoShelf = errors.New("a stockpile goes in open tiles, just above a floor")

// tool is an order in the player's hand. It stays there until it is put down,
// so that one area can follow another.
type tool struct {
	order
	size world.Point // of a building

	corner   *world.Point // the first, once it is set
	forced   bool
	priority int      // 0 until one is chosen
	filter   []string // of a stockpile
	count    int      // to spawn; 0 if there is no choice

	previewed string // the line that preview is of
	preview   sim.Preview
}

func (t *tool) needsCorner() bool { return !t.oneTile && t.corner == nil }

func (t *tool) area(cursor world.Point) world.Rect {
	if t.corner == nil {
		return world.Span(cursor, cursor)
	}
	return world.Span(*t.corner, cursor)
}

// level is the priority to set, which starts high because that is the usual wish.
func (t *tool) level() int { return cmp.Or(t.priority, 9) }

// line returns the command that the tool would give now.
func (t *tool) line(cursor world.Point) string {
	words := []string{t.verb}
	if t.object != "" {
		words = append(words, t.object)
	}
	if t.corner != nil {
		words = append(words, t.corner.String()) // as given, since a lift runs from one to the other
	}
	words = append(append(words, cursor.String()), t.filter...)
	if t.verb == priorityOrder.verb {
		words = append(words, strconv.Itoa(t.level()))
	}
	if t.count > 0 {
		words = append(words, strconv.Itoa(t.count))
	}
	if t.forced {
		words = append(words, "force")
	}
	return strings.Join(words, " ")
}

// tooLarge reports whether a preview would hold up the game. Zoomed out, one key adds thousands of tiles.
func (t *tool) tooLarge(cursor world.Point) bool {
	const mostTiles = 4096
	area := t.area(cursor)
	return area.Width()*area.Height() > mostTiles
}

// selection asks for a preview only when the command has changed, as one is slow.
func (t *tool) selection(game *sim.Game, cursor world.Point) *mapview.Selection {
	if line := t.line(cursor); line != t.previewed {
		t.previewed = line
		if command, err := sim.Parse(line); err != nil {
			t.preview = sim.Preview{Refusal: err.Error()}
		} else if t.tooLarge(cursor) {
			t.preview = sim.Preview{}
		} else {
			t.preview = game.Preview(command)
		}
	}
	selection := &mapview.Selection{Area: t.area(cursor), Verb: t.verb, Ghost: t.ghost, Tiles: t.preview.Tiles}
	if t.size != (world.Point{}) {
		selection.Area, selection.Whole = world.Span(cursor, cursor.Shift(t.size.X-1, 1-t.size.Y)), true
	}
	return selection
}

func (c *colony) pickUp(t *tool) {
	c.app.closePanels()
	if c.replay != nil {
		c.app.complain(play.ErrWatching)
		return
	}
	c.tool, c.following = t, false
}

func (c *colony) pickUpMove(f sim.Figure) {
	c.pickUp(&tool{order: order{verb: "move", object: fmt.Sprint(f.ID), name: "Move " + nameOf(f), oneTile: true, once: true}})
}

func (c *colony) toolKeys() []binding {
	a, t := c.app, c.tool
	confirm, leave := "confirm", a.on(keymap.Back, "done", func() { c.tool = nil }).meaning("Put the order down")
	if t.needsCorner() {
		confirm = "first corner"
	}
	if t.corner != nil {
		leave = a.on(keymap.Back, "back", func() { t.corner = nil }).meaning("Choose the first corner again")
	}
	keys := []binding{a.on(keymap.Confirm, confirm, c.useTool).meaning("Set a corner, or give the order")}
	option := func(label, about string, do func()) {
		keys = append(keys, a.on(keymap.Follow, label, do).meaning(about))
	}
	if t.forcible {
		option("force", "Skip the safety check, or stop skipping it", func() { t.forced = !t.forced })
	}
	if t.count > 0 {
		option("how many", "Choose how many to spawn", c.askSpawnCount)
	}
	switch t.verb {
	case stockpileOrder.verb:
		option("filter", "Choose what the stockpile takes", c.opens(newFilterMenu))
	case priorityOrder.verb:
		keys = append(keys, bind("1-9", "priority", "Choose the priority", func() { t.priority = t.level()%9 + 1 }))
		for level := 1; level <= 9; level++ {
			keys = append(keys, bind(strconv.Itoa(level), "", "", func() { t.priority = level }))
		}
	}
	return append(keys, leave)
}

// useTool sets the first corner, or else gives the order.
func (c *colony) useTool() {
	t := c.tool
	if t.needsCorner() {
		t.corner = new(c.cursor)
		return
	}
	applied, err := c.command(t.line(c.cursor))
	t.corner, t.previewed = nil, ""
	if err == nil && applied == 0 && !t.oneTile {
		err = errNoTile
		if t.verb == stockpileOrder.verb {
			err = errNoShelf
		}
	}
	if err != nil {
		c.app.complain(err)
		return
	}
	message := t.name + ": ordered."
	if t.instant && (t.oneTile || t.verb != "set") {
		message = t.name + ": done."
	} else if applied > 0 && t.size == (world.Point{}) && t.verb != "move" {
		message = fmt.Sprintf("%s: %s.", t.name, counted(applied, "tile", "tiles"))
	}
	c.app.inform(message)
	if !t.instant {
		c.app.notice = canvas.Join(c.app.notice, c.keysAfterOrder(t))
	}
	if t.once {
		c.tool = nil
	}
}

// keysAfterOrder names those that the bottom line has no room for.
func (c *colony) keysAfterOrder(t *tool) canvas.Line {
	line := say(plain, " ")
	if t.verb != "move" {
		line = canvas.Join(line, c.app.hint(keymap.Undo, "undoes it. "))
	}
	if c.session.Status().Paused {
		return canvas.Join(line, c.app.hint(keymap.Pause, "runs the game, "), c.app.hint(keymap.Faster, "faster."))
	}
	return canvas.Join(line, c.app.hint(keymap.Faster, "and "), c.app.hint(keymap.Slower, "set the speed."))
}
