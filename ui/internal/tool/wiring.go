package tool

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/sim"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/world"
)

// wiring is the tool that leads wires from sources to targets.
type wiring struct {
	*surroundings
	source   *world.Point // once it is chosen
	offered  world.Point  // the target that the cursor was then taken to
	inverted bool
	refusal  string // of the wire that is being led, as of the last frame
	placer   *Placer
}

// newWiring begins at the source under the cursor, and offers the nearest target, so that
// most wires take only two keys. Elsewhere it goes to the nearest source.
func newWiring(placer *Placer) *wiring {
	w := &wiring{surroundings: &placer.surroundings, placer: placer}
	switch sources := w.candidates(); {
	case len(sources) == 0:
		w.window.ShowError(errors.New("there is nothing to wire from; build a lever or a plate first"))
	case slices.Contains(sources, w.cursor.At):
		w.Confirm()
	default:
		w.showNearest(sources)
	}
	return w
}

func (w *wiring) terminals() []view.Figure {
	return slices.Concat(model.Read(w.game, view.Reader.Terminals), model.Read(w.game, view.Reader.PlannedTerminals))
}

// anchorOf returns the tile that a building's wires are joined to.
func anchorOf(f view.Figure) world.Point {
	if len(f.Ends) > 0 {
		return f.Ends[0]
	}
	return world.Pt(f.Tiles.Min.X, f.Tiles.Max.Y)
}

// describe names what a wire would be joined to at a tile.
func (w *wiring) describe(at world.Point) string {
	for _, f := range w.terminals() {
		if f.Tiles.Contains(at) || slices.Contains(f.Ends, at) {
			return fmt.Sprintf("the %s at %v", f.Kind.Label, at)
		}
	}
	return at.String()
}

// candidates lists the sources in reading order or, once one is chosen, the targets from the nearest on.
func (w *wiring) candidates() (tiles []world.Point) {
	for _, f := range w.terminals() {
		at := anchorOf(f)
		if w.source == nil && f.Source || w.source != nil && f.Target && at != *w.source {
			tiles = append(tiles, at)
		}
	}
	slices.SortFunc(tiles, world.Point.Compare)
	if w.source != nil {
		sortByDistance(tiles, *w.source)
	}
	return tiles
}

// offerTarget moves the cursor to the nearest target that the source has no wire to.
func (w *wiring) offerTarget() {
	wires := model.Read(w.game, view.Reader.Wires)
	isWired := func(at world.Point) bool {
		return slices.ContainsFunc(wires, func(wire view.Wire) bool { return wire.From == *w.source && wire.To == at })
	}
	w.showNearest(slices.DeleteFunc(w.candidates(), isWired))
	w.offered = w.cursor.At
}

func (w *wiring) line() string {
	line := keymap.MustUsage("wire").Line(arg.Values{Tiles: []world.Point{*w.source, w.cursor.At}})
	if w.inverted {
		line += " not"
	}
	return line
}

func (w *wiring) NeedsCorner() bool { return w.source == nil }

func (w *wiring) Confirm() {
	if w.source == nil {
		w.source = new(w.cursor.At)
		w.offerTarget()
		return
	}
	_, err := w.game.Do(w.line())
	source := *w.source
	w.source = nil
	if err != nil {
		w.window.ShowError(err)
		return
	}
	w.placer.rememberWire(source, w.inverted)
	w.window.Notice = canvas.Join(style.Good.Line("Wire: done."), w.nextSteps(true))
}

func (w *wiring) unwire() {
	// The cursor has been moved for the player, who means the building that the tool was picked up at.
	at := w.cursor.At
	if w.source != nil && at == w.offered {
		at = *w.source
	}
	_, err := w.game.Do("unwire " + at.String())
	if err != nil {
		w.window.ShowError(err)
		return
	}
	w.window.Inform("The wires of " + w.describe(at) + " are taken away.")
}

func (w *wiring) Bindings() []keymap.Binding {
	bind := w.window.Bind
	back := bind(keymap.Back, "done", w.placer.PutDown).WithAbout("Put the wire down")
	if w.source != nil {
		back = bind(keymap.Back, "back", func() { w.source = nil }).WithAbout("Choose the source again")
	}
	return []keymap.Binding{
		bind(keymap.Confirm, "choose", w.Confirm).WithAbout("Choose the source, or the target"),
		bind(keymap.NextAlert, "next", func() { w.showNext(w.candidates()) }).WithAbout("Go to the next source or target"),
		bind(keymap.Follow, "not", func() { w.inverted = !w.inverted }).WithAbout("Have the wire be on while its source is off"),
		bind(keymap.ForVerb("cancel"), "unwire", w.unwire).WithAbout("Take away the wires of the building at the cursor"),
		bind(keymap.Wire, "", w.Confirm).WithAbout(""),
		back,
	}
}

// Selection has every wire, with the one that is being led.
func (w *wiring) Selection(game *sim.Game) *mapview.Selection {
	selection := &mapview.Selection{Area: w.cursor.At.Around(0), Verb: "wire", Wires: game.View().Wires()}
	if w.source != nil {
		selection.Wires = append(selection.Wires, view.Wire{From: *w.source, To: w.cursor.At, Inverted: w.inverted})
		w.refusal = previewOf(game, w.line()).Refusal
	}
	return selection
}

func (w *wiring) Lines() []canvas.Line {
	instruction := "Choose the source"
	if w.source != nil {
		instruction = "Choose the target"
	}
	lines := []canvas.Line{style.Heading("Wire"), style.Muted.Line(instruction)}
	if w.inverted {
		lines = append(lines, style.Accent.Line("Inverted: on while its source is off"))
	}
	if w.source != nil && w.refusal == "" {
		return append(lines, nil, style.Plain.Line("From "+w.describe(*w.source)+" to "+w.describe(w.cursor.At)+"."))
	}
	if w.source != nil && w.cursor.At != *w.source {
		return append(lines, nil, style.Error(errors.New(w.refusal)))
	}
	return append(lines, nil, style.Plain.Line("From a source, such as a lever, to a target, such as a gate."))
}

// ForgetPreview does nothing, since a wire is quick enough to check in every frame.
func (w *wiring) ForgetPreview() {}
