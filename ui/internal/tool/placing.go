package tool

import (
	"slices"
	"strconv"

	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/orders"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/world"
)

// placing is a [Tool] in use. It collects the corners and the options of its command.
type placing struct {
	*surroundings
	tool    Tool
	corner  *world.Point // the first, once it is set
	options arg.Values   // all but the place and the object
	placer  *Placer

	preview preview
}

func newPlacing(placer *Placer, t Tool) *placing {
	p := &placing{surroundings: &placer.surroundings, tool: t, placer: placer}
	if t.Usage.Takes(arg.PriorityRole) {
		p.options.Priority = orders.HighestPriority // raising it is the usual wish
	}
	if t.Usage.Takes(arg.CountRole) && !t.isBuilding() {
		p.options.Count = 1
	}
	if t.places != nil {
		p.showNearest(model.Read(p.game, t.places))
	}
	return p
}

// NeedsCorner reports whether Confirm would set a first corner.
func (p *placing) NeedsCorner() bool { return !p.tool.OneTile && p.corner == nil }

// tiles returns the place that the tool points at now: one tile, or two corners in the order
// that they were chosen, since a lift runs from one to the other.
func (p *placing) tiles(r view.Reader) []world.Point {
	at := p.cursor.At
	switch {
	case p.tool.snaps() && p.corner == nil:
		return []world.Point{p.site(r, at)}
	case p.tool.snaps():
		return []world.Point{*p.corner, p.rowEnd(r, *p.corner, at.X)}
	case p.corner == nil:
		return []world.Point{at}
	default:
		return []world.Point{*p.corner, at}
	}
}

// line returns the command that the tool would give for a place.
func (p *placing) line(tiles []world.Point) string {
	values := p.options
	if p.tool.Object != "" {
		values.Objects = []string{p.tool.Object}
	}
	values.Tiles = tiles
	return p.tool.Usage.Line(values)
}

// Confirm sets the first corner, or else gives the command.
func (p *placing) Confirm() {
	if p.NeedsCorner() {
		p.corner = new(p.cursor.At)
		return
	}
	p.give(model.Read(p.game, p.tiles))
}

func (p *placing) give(place []world.Point) {
	control := p.tool.Usage.Control
	tiles, err := p.game.Do(p.line(place))
	p.corner = nil
	p.ForgetPreview()
	if err != nil {
		p.window.ShowError(err)
		return
	}
	options := p.options
	options.List = slices.Clone(options.List) // the filter is changed in place
	p.placer.rememberUse(given{tool: p.tool, options: options, tiles: place})
	p.window.Notice = style.Good.Line(p.tool.Name + ": " + p.tool.outcome(tiles) + ".")
	if !p.tool.Usage.Sandbox {
		p.window.Notice = canvas.Join(p.window.Notice, p.nextSteps(!p.tool.movesCreature))
	}
	if control.Once {
		p.placer.PutDown()
	}
}

// outcome says what became of a command that took so many tiles.
func (t Tool) outcome(tiles int) string {
	switch {
	case t.Usage.Sandbox && (t.OneTile || t.Link || t.Usage.Control.NoMarks):
		return "done"
	case tiles > 1 && t.snaps():
		return strconv.Itoa(tiles) + " ordered"
	case tiles > 0 && !t.isBuilding() && !t.movesCreature:
		return describe.Tiles(tiles)
	default:
		return "ordered"
	}
}
