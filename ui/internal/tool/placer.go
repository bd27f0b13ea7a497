package tool

import (
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/viewport"
	"colony/ui/internal/window"
	"colony/world"
)

// InUse is a tool that has been picked up.
type InUse interface {
	// NeedsCorner reports whether Confirm would set the first of two places.
	NeedsCorner() bool
	// Confirm sets that, or else gives the command.
	Confirm()
	Bindings() []keymap.Binding
	// Selection is what the map shows of it, and Lines what the sidebar does.
	Selection(game *sim.Game) *mapview.Selection
	Lines() []canvas.Line
	// ForgetPreview has the next frame make a new one.
	ForgetPreview()
}

// Placer holds the tool in use. That stays until it is put down, so that one area can follow another.
type Placer struct {
	InUse            // nil unless it is Active
	ModOrders []Tool // those that mods add to Orders

	surroundings
	last lastOrder
}

// NewPlacer returns a placer with no tool in use.
func NewPlacer(w *window.Window, game *model.Game, m *viewport.Map) *Placer {
	p := &Placer{surroundings: surroundings{window: w, game: game, cursor: &m.Cursor, showTile: m.Reveal, showHeld: m.RevealHeld}}
	p.LoadRules()
	return p
}

// LoadRules drops all that depends on the game's rules, or on the player's keys.
func (p *Placer) LoadRules() {
	p.PutDown()
	p.last = lastOrder{}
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

// Current returns the command that is being placed, or nil.
func (p *Placer) Current() *Tool {
	if held, isPlacing := p.InUse.(*placing); isPlacing {
		return &held.tool
	}
	return nil
}

// Active reports whether a tool is in use.
func (p *Placer) Active() bool { return p.InUse != nil }

// ForgetPreview has the next frame make a new one, if a tool is in use.
func (p *Placer) ForgetPreview() {
	if p.Active() {
		p.InUse.ForgetPreview()
	}
}

// HasCorner reports whether an area or a row has been begun.
func (p *Placer) HasCorner() bool {
	held, isPlacing := p.InUse.(*placing)
	return isPlacing && held.corner != nil
}

// BeginDrag is told that the mouse has been dragged sideways from a tile.
func (p *Placer) BeginDrag(from world.Point) {
	if held, isPlacing := p.InUse.(*placing); isPlacing {
		held.BeginDrag(from)
	}
}

// PickUp closes the panels, and starts to place a tool.
func (p *Placer) PickUp(t Tool) {
	p.take(func() InUse { return newPlacing(p, t) })
}

// StartWiring closes the panels, and picks up the wire.
func (p *Placer) StartWiring() {
	p.take(func() InUse { return newWiring(p) })
}

func (p *Placer) take(begin func() InUse) {
	p.window.ClosePanels()
	if p.game.Replay() != nil {
		p.window.ShowError(play.ErrWatching)
		return
	}
	p.cursor.Following = false
	p.InUse = begin()
}

// Bind returns the binding that picks a tool up.
func (p *Placer) Bind(t Tool, label string) keymap.Binding {
	return p.window.Bind(t.Action, label, func() { p.PickUp(t) })
}

// PutDown stops placing the tool in use, if there is one.
func (p *Placer) PutDown() { p.InUse = nil }
