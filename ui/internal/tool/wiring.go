package tool

import (
	"cmp"
	"errors"
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/world"
)

// StartWiring picks up the wire. On a source it begins there, and offers the nearest target,
// so that most wires take only this key and a confirmation.
func (p *Placer) StartWiring() {
	t := For(keymap.MustUsage("wire"))
	t.Name = "Wire"
	t.Link = true
	t.Usage.Control.Note = "From a source, such as a lever, to a target, such as a gate."
	p.PickUp(t)
	if !p.Active() {
		return
	}
	p.inverted = false
	sources := p.terminals()
	if len(sources) == 0 {
		p.window.ShowError(errors.New("no source stands yet, such as a lever or a plate; one that is planned can be wired"))
		return
	}
	if slices.Contains(sources, p.cursor.At) {
		p.Confirm()
	} else {
		p.ShowTile(sources[0])
	}
}

// Wiring reports whether the tool in use is the wire.
func (p *Placer) Wiring() bool { return p.tool != nil && p.tool.Usage.Verb == "wire" }

// terminals lists where the wire could go next: the sources, or once one is chosen the
// targets. The nearest come first.
func (p *Placer) terminals() (tiles []world.Point) {
	from := p.cursor.At
	if p.corner != nil {
		from = *p.corner
	}
	for _, f := range model.Read(p.game, view.Reader.Terminals) {
		at := world.Pt(f.Tiles.Min.X, f.Tiles.Max.Y)
		if len(f.Ends) > 0 {
			at = f.Ends[0]
		}
		if p.corner == nil && f.Source || p.corner != nil && f.Target && at != from {
			tiles = append(tiles, at)
		}
	}
	slices.SortStableFunc(tiles, func(a, b world.Point) int { return cmp.Compare(a.Distance(from), b.Distance(from)) })
	return tiles
}

// offerTarget moves the cursor to the nearest target that the source has no wire to.
func (p *Placer) offerTarget() {
	wires := model.Read(p.game, view.Reader.Wires)
	for _, at := range p.terminals() {
		if !slices.ContainsFunc(wires, func(w view.Wire) bool { return w.From == *p.corner && w.To == at }) {
			p.ShowTile(at)
			return
		}
	}
}

func (p *Placer) nextTerminal() {
	tiles := p.terminals()
	if p.corner == nil {
		slices.SortFunc(tiles, world.Point.Compare) // an order that does not move with the cursor
	}
	if len(tiles) > 0 {
		p.ShowTile(tiles[(slices.Index(tiles, p.cursor.At)+1)%len(tiles)])
	}
}

func (p *Placer) unwire() {
	_, err := p.game.Do("unwire " + p.cursor.At.String())
	if err != nil {
		p.window.ShowError(err)
		return
	}
	p.ForgetPreview()
	p.window.Inform("Its wires are taken away.")
}

func (p *Placer) wiringBindings() []keymap.Binding {
	w := p.window
	invert := func() { p.inverted = !p.inverted }
	return []keymap.Binding{
		w.Bind(keymap.NextAlert, "next", p.nextTerminal).WithAbout("Go to the next source or target"),
		w.Bind(keymap.Follow, "not", invert).WithAbout("Have the wire be on while its source is off"),
		w.Bind(keymap.ForVerb("cancel"), "unwire", p.unwire).WithAbout("Take away the wires of the building at the cursor"),
		w.Bind(keymap.Wire, "", p.Confirm).WithAbout(""),
	}
}

// PendingWire returns the wire that is being led, if its source has been chosen.
func (p *Placer) PendingWire() (wire view.Wire, pending bool) {
	if !p.Wiring() || p.corner == nil {
		return wire, false
	}
	return view.Wire{From: *p.corner, To: p.cursor.At, Inverted: p.inverted}, true
}
