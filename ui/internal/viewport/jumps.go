package viewport

import (
	"slices"
	"strconv"

	"colony/internal/sim/view"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/world"
)

// direction is a way that the cursor goes, with the actions that take it a tile and to an edge.
type direction struct {
	word       string
	step, edge keymap.Action
	dx, dy     int
}

var directions = []direction{
	{"left", keymap.CursorLeft, keymap.EdgeLeft, -1, 0},
	{"down", keymap.CursorDown, keymap.EdgeDown, 0, 1},
	{"up", keymap.CursorUp, keymap.EdgeUp, 0, -1},
	{"right", keymap.CursorRight, keymap.EdgeRight, 1, 0},
}

// JumpBindings move the cursor far: by a count, or to an edge.
func (m *Map) JumpBindings() []keymap.Binding {
	w := m.window
	bindings := m.countBindings(0)
	bindings = append(bindings, w.Bind(keymap.Edge, "edge", m.askEdge))
	for _, d := range directions {
		bindings = append(bindings, w.Bind(d.edge, "", func() { m.jumpToEdge(d) }))
	}
	return bindings
}

// countBindings add a digit to a count. The first stands for them all on the key bar and in the help.
func (m *Map) countBindings(count int) []keymap.Binding {
	keys := m.window.Settings.Keys(keymap.Count)
	all := m.window.Bind(keymap.Count, "count", func() { m.askDirection(count) })
	if len(keys) > 1 {
		all.Keys = []string{keys[0] + "-" + keys[len(keys)-1]}
	}
	bindings := []keymap.Binding{all}
	for i, key := range keys {
		digit, err := strconv.Atoi(key)
		if err != nil { // the player's own keys stand for the digits in order
			digit = (i + 1) % 10
		}
		add := func() { m.askDirection(10*count + digit) }
		bindings = append(bindings, keymap.Binding{Keys: []string{key}, Do: add, Action: keymap.Count})
	}
	if len(keys) == 1 {
		bindings[0].Do = bindings[1].Do
	}
	return bindings
}

// askDirection waits for more digits, or for the way to go so many tiles.
func (m *Map) askDirection(count int) {
	const most = 9999
	count = min(count, most)
	if count == 0 {
		m.window.Notice = style.Plain.Line("Type a number of tiles, and then a direction.")
		return
	}
	digits := append(m.countBindings(count), keymap.Bind("0", "", "", func() { m.askDirection(10 * count) }))
	m.window.Notice = style.Hint(strconv.Itoa(count), "in which direction?")
	step := m.Camera.Lens.Step()
	move := func(d direction) { m.moveCursor(max(count/step.X, 1)*d.dx, max(count/step.Y, 1)*d.dy) }
	m.window.Expect(slices.Concat(m.directionBindings(move), keymap.Unlabelled(digits)))
}

func (m *Map) askEdge() {
	m.window.Notice = style.Plain.Line("To the next edge in which direction?")
	m.window.Expect(m.directionBindings(m.jumpToEdge))
}

func (m *Map) directionBindings(move func(direction)) (bindings []keymap.Binding) {
	for _, d := range directions {
		bindings = append(bindings, m.window.Bind(d.step, d.word, func() { move(d) }))
	}
	return bindings
}

// stretch is what the tiles between two edges have in common.
type stretch struct {
	unseen, wet, marked, stockpile bool
	shape                          world.Shape
	planned                        *world.Look
}

func stretchOf(c *view.Cell) stretch {
	if c.Order != "" { // marks run on through any ground
		return stretch{marked: true, planned: c.Planned}
	}
	if c.Tile == nil {
		return stretch{unseen: true}
	}
	return stretch{shape: c.Tile.Shape, wet: c.Fill.Fluid != nil, stockpile: c.Stockpile}
}

// jumpToEdge goes to the last tile of the stretch that lies ahead, or a screenful if that is nearer.
func (m *Map) jumpToEdge(d direction) {
	at := m.Cursor.At
	reach := at.Shift(d.dx*m.Camera.View.Width(), d.dy*m.Camera.View.Height())
	line := world.Span(at, reach).Clip(m.game.Overview.Bounds)
	scene := model.Read(m.game, func(r view.Reader) view.Scene { return r.Scene(line) })
	first := at.Shift(d.dx, d.dy)
	for next := first; line.Contains(next); next = next.Shift(d.dx, d.dy) {
		if stretchOf(scene.At(next)) != stretchOf(scene.At(first)) {
			break
		}
		at = next
	}
	m.Reveal(at)
}
