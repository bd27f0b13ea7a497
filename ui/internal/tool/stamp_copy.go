package tool

import (
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/world"
)

// copying is the tool that makes a plan of an area.
type copying struct {
	*surroundings
	placer *Placer
	corner *world.Point // the first, once it is set
	keep   func(view.Copied) (save func())
}

// StartCopying closes the panels, and asks for an area, whose plan is then in hand. That is
// given to keep, which returns the [Stamp.Save] for it.
func (p *Placer) StartCopying(keep func(view.Copied) (save func())) {
	p.take(func() InUse { return &copying{surroundings: &p.surroundings, placer: p, keep: keep} })
}

func (c *copying) NeedsCorner() bool { return c.corner == nil }

func (c *copying) Confirm() {
	if c.NeedsCorner() {
		c.corner = new(c.cursor.At)
		return
	}
	area := c.areaFrom(c.corner)
	c.corner = nil
	var copied view.Copied
	var sketch view.Sketch
	err := model.Read(c.game, func(r view.Reader) (err error) {
		copied, err = r.Copy(area)
		if err == nil {
			sketch, err = r.Sketch(copied.Plan)
		}
		return err
	})
	if err != nil {
		c.window.ShowError(err)
		return
	}
	// It is held by the corner at the cursor, so it begins just where it was copied from.
	grip := c.cursor.At.Shift(-area.Min.X, -area.Min.Y)
	c.placer.PickUpStamp(Stamp{Name: "Copy", Plan: copied.Plan, Sketch: sketch, Save: c.keep(copied), grip: grip})
	c.window.Notice = style.Good.Line("Copied: " + describe.Tiles(copied.Tiles) + ". ")
	if copied.LeftOut != "" {
		c.window.Notice = canvas.Join(c.window.Notice, style.Accent.Line(copied.LeftOut))
	}
}

func (c *copying) Bindings() []keymap.Binding {
	bind := c.window.Bind
	if c.NeedsCorner() {
		return []keymap.Binding{
			bind(keymap.Confirm, "first corner", c.Confirm).WithAbout("Set a corner of what to copy"),
			bind(keymap.Back, "done", c.placer.PutDown).WithAbout("Copy nothing"),
		}
	}
	return []keymap.Binding{
		bind(keymap.Confirm, "copy", c.Confirm).WithAbout("Copy the area, and take its plan in hand"),
		bind(keymap.Back, "back", func() { c.corner = nil }).WithAbout("Choose the first corner again"),
	}
}

func (c *copying) Selection(*sim.Game) *mapview.Selection {
	return &mapview.Selection{Area: c.areaFrom(c.corner), Verb: "copy", NoMarks: true}
}

func (c *copying) Lines() []canvas.Line {
	title := style.Heading("Copy")
	instruction := "Choose a corner"
	if !c.NeedsCorner() {
		area := c.areaFrom(c.corner)
		title = append(title, style.Muted.Textf("  %dx%d", area.Width(), area.Height()))
		instruction = "Choose the other corner"
	}
	return []canvas.Line{title, style.Muted.Line(instruction), nil, style.Plain.Line("Takes what is dug, built, wired and stockpiled, or ordered to be.")}
}

// ForgetPreview does nothing, since copying has no preview.
func (c *copying) ForgetPreview() {}
