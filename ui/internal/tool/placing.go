package tool

import (
	"colony/internal/sim/command/arg"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
	"colony/world"
)

// placing is a [Tool] in use. It collects the corners and the options of its command.
type placing struct {
	*surroundings
	tool    Tool
	corner  *world.Point // the first, once it is set
	options arg.Values   // all but the place and the object
	putDown func()

	preview    preview
	previewing window.IdleTask
}

func newPlacing(around *surroundings, t Tool, putDown func()) *placing {
	p := &placing{surroundings: around, tool: t, putDown: putDown}
	if t.Usage.Takes(arg.PriorityRole) {
		p.options.Priority = maxPriority // raising it is the usual wish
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

func (p *placing) area() world.Rect {
	if p.corner == nil {
		return world.Span(p.cursor.At, p.cursor.At)
	}
	return world.Span(*p.corner, p.cursor.At)
}

// line returns the command that the tool would give now.
func (p *placing) line() string {
	values := p.options
	if p.tool.Object != "" {
		values.Objects = []string{p.tool.Object}
	}
	values.Tiles = []world.Point{p.cursor.At}
	if p.corner != nil {
		values.Tiles = []world.Point{*p.corner, p.cursor.At} // in this order, since a lift runs from one to the other
	}
	return p.tool.Usage.Line(values)
}

// Confirm sets the first corner, or else gives the command.
func (p *placing) Confirm() {
	if p.NeedsCorner() {
		p.corner = new(p.cursor.At)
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
		p.window.Notice = canvas.Join(p.window.Notice, p.nextSteps(!p.tool.movesCreature))
	}
	if control.Once {
		p.putDown()
	}
}

// outcome says what became of a command that took so many tiles.
func (t Tool) outcome(tiles int) string {
	switch {
	case t.Usage.Sandbox && (t.OneTile || t.Link || t.Usage.Control.NoMarks):
		return "done"
	case tiles > 0 && !t.isBuilding() && !t.movesCreature:
		return describe.Tiles(tiles)
	default:
		return "ordered"
	}
}
