package tool

import (
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/viewport"
	"colony/ui/internal/window"
	"colony/world"
)

// Placer holds the tool in use. That stays until it is put down, so that one area can follow another.
type Placer struct {
	ModOrders []Tool            // those that mods add to Orders
	ShowTile  func(world.Point) // moves the cursor, and the camera if it must

	window   *window.Window
	game     *model.Game
	cursor   *viewport.Cursor
	tool     *Tool        // nil if none is in use
	corner   *world.Point // the first, once it is set
	options  arg.Values   // all but the place and the object
	inverted bool         // of a wire

	preview    preview
	previewing window.IdleTask
}

// NewPlacer returns a placer with no tool in use.
func NewPlacer(w *window.Window, game *model.Game, cursor *viewport.Cursor) *Placer {
	p := &Placer{window: w, game: game, cursor: cursor}
	p.LoadRules()
	return p
}

// LoadRules drops all that depends on the game's rules, or on the player's keys.
func (p *Placer) LoadRules() {
	p.PutDown()
	tools, warnings := modOrders(model.Read(p.game, view.Reader.OrderKinds), p.window.Settings)
	p.ModOrders = tools
	var keys []string
	for _, t := range tools {
		keys = append(keys, t.Action.Default)
	}
	p.window.Settings = p.window.Settings.WithModKeys(keys)
	if p.game.Overview.Sandbox {
		for _, warning := range warnings {
			p.game.Console.Print(warning)
		}
	}
}

// AllOrders lists the game's own orders, and then those of mods.
func (p *Placer) AllOrders() []Tool { return slices.Concat(Orders, p.ModOrders) }

// Current returns the tool in use, or nil.
func (p *Placer) Current() *Tool { return p.tool }

// Active reports whether a tool is in use.
func (p *Placer) Active() bool { return p.tool != nil }

// PickUp closes the panels, and starts to place a tool.
func (p *Placer) PickUp(t Tool) {
	p.window.ClosePanels()
	if p.game.Replay() != nil {
		p.window.ShowError(play.ErrWatching)
		return
	}
	p.tool = &t
	p.corner = nil
	p.cursor.Following = false
	p.ForgetPreview()
	p.options = arg.Values{}
	if t.Usage.Takes(arg.PriorityRole) {
		p.options.Priority = maxPriority // raising it is the usual wish
	}
	if t.Usage.Takes(arg.CountRole) && !t.isBuilding() {
		p.options.Count = 1
	}
	if t.places != nil {
		p.showNearest(model.Read(p.game, t.places))
	}
}

// Bind returns the binding that picks a tool up.
func (p *Placer) Bind(t Tool, label string) keymap.Binding {
	return p.window.Bind(t.Action, label, func() { p.PickUp(t) })
}

// PutDown stops placing the tool in use, if there is one.
func (p *Placer) PutDown() { p.tool = nil }

// NeedsCorner reports whether Confirm would set a first corner.
func (p *Placer) NeedsCorner() bool { return !p.tool.OneTile && p.corner == nil }

func (p *Placer) area() world.Rect {
	if p.corner == nil {
		return world.Span(p.cursor.At, p.cursor.At)
	}
	return world.Span(*p.corner, p.cursor.At)
}

// line returns the command that the tool would give now.
func (p *Placer) line() string {
	values := p.options
	if p.tool.Object != "" {
		values.Objects = []string{p.tool.Object}
	}
	values.Tiles = []world.Point{p.cursor.At}
	if p.corner != nil {
		values.Tiles = []world.Point{*p.corner, p.cursor.At} // in this order, since a lift runs from one to the other
	}
	if p.Wiring() && p.inverted {
		return p.tool.Usage.Line(values) + " not"
	}
	return p.tool.Usage.Line(values)
}

// Confirm sets the first corner, or else gives the command.
func (p *Placer) Confirm() {
	if p.NeedsCorner() {
		p.corner = new(p.cursor.At)
		if p.Wiring() {
			p.offerTarget()
		}
		return
	}
	control := p.tool.Usage.Control
	tiles, err := p.game.Do(p.line())
	p.corner = nil
	p.ForgetPreview()
	if err != nil {
		p.window.ShowError(err)
		return
	}
	p.window.Notice = style.Good.Line(p.tool.Name + ": " + p.tool.outcome(tiles) + ".")
	if !p.tool.Usage.Sandbox {
		p.window.Notice = canvas.Join(p.window.Notice, p.nextSteps())
	}
	if control.Once {
		p.PutDown()
	}
}

// outcome says what became of a command that took so many tiles.
func (t Tool) outcome(tiles int) string {
	switch {
	case t.Usage.Verb == "wire", t.Usage.Sandbox && (t.OneTile || t.Link || t.Usage.Control.NoMarks):
		return "done"
	case tiles > 0 && !t.isBuilding() && !t.movesCreature:
		return describe.Tiles(tiles)
	default:
		return "ordered"
	}
}

// nextSteps names the keys that the key bar has no room for.
func (p *Placer) nextSteps() canvas.Line {
	w := p.window
	line := style.Plain.Line(" ")
	if !p.tool.movesCreature {
		line = canvas.Join(line, w.Hint(keymap.ForVerb("undo"), "undoes it. "))
	}
	if p.game.Session.Status().Paused {
		return canvas.Join(line, w.Hint(keymap.Pause, "runs the game, "), w.Hint(keymap.Faster, "faster."))
	}
	return canvas.Join(line, w.Hint(keymap.Faster, "and "), w.Hint(keymap.Slower, "set the speed."))
}
