package ui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/internal/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/world"
)

var errNoTile = errors.New("no tile there takes this order")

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
func (t *tool) level() int {
	if t.priority == 0 {
		return 9
	}
	return t.priority
}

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
	if c.app.inform(message); !t.instant {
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

// toolLines is the sidebar's account of what the order would do.
func (c *colony) toolLines() []canvas.Line {
	t, display := c.tool, c.app.display
	lines := []canvas.Line{heading(t.name)}
	switch area := t.area(c.cursor); {
	case t.corner != nil:
		lines[0] = append(lines[0], muted.Textf("  %dx%d", area.Width(), area.Height()))
		lines = append(lines, say(muted, "Choose the other corner"))
	case t.oneTile:
		lines = append(lines, say(muted, "Choose the place"))
	default:
		lines = append(lines, say(muted, "Choose a corner"))
	}
	switch {
	case t.forced:
		lines = append(lines, canvas.Line{bad.Badge("FORCED"), bad.Text(" no safety check")})
	case t.verb == priorityOrder.verb:
		lines = append(lines, canvas.Line{plain.Text("Set to "), accent.Bold(strconv.Itoa(t.level())), muted.Text(" (9 is first)")})
	case t.count > 0:
		lines = append(lines, canvas.Line{plain.Text("How many: "), accent.Bold(strconv.Itoa(t.count))})
	case t.verb == guardOrder.verb:
		lines = append(lines, say(plain, "Only dwarves with a weapon stand guard."))
	case t.verb == stockpileOrder.verb && len(t.filter) == 0:
		lines = append(lines, say(plain, "Takes everything"))
	case t.verb == stockpileOrder.verb:
		lines = append(lines, say(plain, "Takes "+spoken(strings.Join(t.filter, ", "))))
	}
	lines = append(lines, nil)
	if t.preview.Refusal != "" && (t.verb != "link" || t.corner != nil) {
		return append(lines, complaint(errors.New(t.preview.Refusal)))
	}
	if t.verb == "link" {
		return append(lines, say(plain, "It joins the two corners."))
	}
	if t.tooLarge(c.cursor) {
		return append(lines, say(muted, "Too large to preview"))
	}
	if len(t.preview.Tiles) == 0 && !t.oneTile {
		return append(lines, say(muted, "Nothing to do here"))
	}
	return slices.Concat(lines, tally(t.preview.Tiles, display), costLines(t.preview.Cost, display), waitingLines(t.preview))
}

// tally counts tiles by what they would wait for.
func tally(tiles []sim.PreviewTile, display mapview.Display) (lines []canvas.Line) {
	counts := map[string]int{}
	var reasons []string
	for _, tile := range tiles {
		if counts[tile.Blocked]++; counts[tile.Blocked] == 1 && tile.Blocked != "" {
			reasons = append(reasons, tile.Blocked)
		}
	}
	if ready := counts[""]; ready > 0 {
		lines = append(lines, say(good, fmt.Sprintf("   %d ready", ready)))
	}
	for _, reason := range reasons {
		sign := mapview.Obstacle(reason)
		lines = append(lines, signLine(sign, display, fmt.Sprintf("%d %s", counts[reason], sign.Meaning)))
	}
	return lines
}

// waitingLines says why some of a preview's tiles would wait.
func waitingLines(preview sim.Preview) []canvas.Line {
	switch {
	case preview.Danger != "":
		return []canvas.Line{say(plain, preview.Danger)}
	case slices.ContainsFunc(preview.Tiles, func(tile sim.PreviewTile) bool { return tile.Blocked == "unreachable" }):
		return []canvas.Line{say(muted, "It will wait for a way there.")}
	}
	return nil
}
