package tool

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/app/play"
	"colony/internal/plan"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
	"colony/world"
)

// Stamp is a plan that can be held, and how it is held.
type Stamp struct {
	Name   string
	Plan   *plan.Plan
	Sketch view.Sketch
	Save   func() // asks for a name to keep it under; nil if it has a file

	grip    world.Point // the tile of its picture that is at the cursor
	flipped bool
}

// NewStamp holds a plan by its first tile, which is the top of its shaft if it has one.
func NewStamp(name string, p *plan.Plan, sketch view.Sketch) Stamp {
	tiles := slices.Clone(sketch.Layout.Open)
	for _, thing := range sketch.Layout.Things {
		tiles = append(tiles, thing.Footprint().Min)
	}
	return Stamp{Name: name, Plan: p, Sketch: sketch, grip: slices.MinFunc(tiles, world.Point.Compare)}
}

// stamping is a plan in hand.
type stamping struct {
	*surroundings
	Stamp
	placer *Placer

	preview preview
}

// PickUpStamp closes the panels, and puts a plan in hand.
func (p *Placer) PickUpStamp(s Stamp) {
	p.take(func() InUse { return &stamping{surroundings: &p.surroundings, Stamp: s, placer: p} })
	p.showHeld()
}

// Extent returns the tiles of the plan in hand, if there is one.
func (p *Placer) Extent() (area world.Rect, found bool) {
	s, isStamp := p.InUse.(*stamping)
	if !isStamp {
		return area, false
	}
	size := s.Plan.Size()
	return world.Span(s.topLeft(), s.topLeft().Shift(size.X-1, size.Y-1)), true
}

func (s *stamping) flip() {
	s.flipped = !s.flipped
	s.showHeld()
}

// topLeft keeps the same tile of the plan at the cursor when it is flipped.
func (s *stamping) topLeft() world.Point {
	if s.flipped {
		return s.cursor.At.Shift(s.grip.X+1-s.Plan.Size().X, -s.grip.Y)
	}
	return s.cursor.At.Shift(-s.grip.X, -s.grip.Y)
}

func (s *stamping) line() string { return command.StampLine(s.topLeft(), s.flipped, s.Plan) }

func (s *stamping) NeedsCorner() bool { return false }

// leftOut makes a preview at once if there is none yet.
func (s *stamping) leftOut() []plan.Omission {
	if s.preview.line == s.line() {
		return s.preview.result.LeftOut
	}
	return play.Read(s.game.Session, func(game *sim.Game) []plan.Omission { return previewOf(game, s.line()).LeftOut })
}

func (s *stamping) Confirm() {
	leftOut := s.leftOut()
	tiles, err := s.game.Do(s.line())
	s.ForgetPreview()
	if err != nil {
		s.window.ShowError(err)
		return
	}
	s.game.ShortenWarning(command.DescribeOmissions(leftOut))
	sequel := s.nextSteps(true)
	if len(leftOut) > 0 {
		sequel = style.Accent.Line(" Left out: " + countOmissions(leftOut) + ".")
	}
	s.window.Notice = canvas.Join(style.Good.Line("Stamped: "+describe.Tiles(tiles)+"."), sequel)
	s.placer.rememberStamp(s.Stamp, s.cursor.At)
}

func (s *stamping) Bindings() []keymap.Binding {
	bind := s.window.Bind
	bindings := []keymap.Binding{
		bind(keymap.Confirm, "stamp", s.Confirm).WithAbout("Order the plan here"),
		bind(keymap.Follow, "flip in hand", s.flip).WithAbout("Flip the plan, left to right"),
	}
	if s.Save != nil {
		bindings = append(bindings, bind(keymap.Save, "save plan", s.Save).WithAbout("Keep the plan under a name"))
	}
	return append(bindings, bind(keymap.Back, "done", s.placer.PutDown).WithAbout("Put the plan down"))
}

func (s *stamping) ForgetPreview() { s.preview.forget() }

// Selection has the whole plan at once. What it would wait for follows when the cursor rests.
func (s *stamping) Selection(game *sim.Game) *mapview.Selection {
	line := s.line()
	s.preview.update(s.window, line, func() view.Preview { return previewOf(game, line) })
	result := s.preview.result
	s.preview.spills = game.View().SpillsOfClearing(result.Tiles)
	layout := s.Sketch.Layout.Placed(s.topLeft(), s.flipped)
	selection := &mapview.Selection{
		Area:   layout.Area,
		Verb:   "stamp",
		Plan:   &mapview.PlanGhost{Layout: layout, Looks: s.Sketch.Looks},
		Tiles:  result.Tiles,
		Falls:  result.Falls,
		Spills: s.preview.spills,
	}
	for _, omission := range result.LeftOut {
		selection.Plan.LeftOut = append(selection.Plan.LeftOut, omission.At)
	}
	for _, wire := range layout.Wires {
		shown := view.Wire{From: layout.Things[wire.From].At, To: layout.Things[wire.To].At, Inverted: wire.Inverted}
		selection.Wires = append(selection.Wires, shown)
	}
	return selection
}

// Lines put the cost and what is left out first, since a small sidebar has no room for all.
func (s *stamping) Lines() []canvas.Line {
	size := s.Plan.Size()
	shape := fmt.Sprintf("%dx%d", size.X, size.Y)
	if s.flipped {
		shape += ", flipped"
	}
	lines := []canvas.Line{style.Heading(s.Name), style.Muted.Line(shape)}
	result, display := s.preview.result, s.window.Display
	switch {
	case s.preview.line == "":
		return append(lines, style.Muted.Line("Planning…"))
	case result.Refusal != "":
		return append(lines, style.Error(errors.New(result.Refusal)))
	case len(result.Tiles) == 0 && result.Note == "":
		return append(lines, style.Muted.Line("All of it is here already"))
	}
	lines = append(lines, describe.Costs(result.Cost, display)...)
	if len(result.LeftOut) > 0 {
		sign := mapview.LeftOutSign
		lines = append(lines, describe.Sign(sign, display, fmt.Sprintf("%d %s", len(result.LeftOut), sign.Meaning)))
		lines = append(lines, omissionLines(result.LeftOut)...)
	}
	lines = slices.Concat(lines, fallLines(result, display), spillLines(s.preview.spills, display),
		tileCounts(result.Tiles, display), style.Sentences(result.Flaw))
	if result.Danger != "" && result.Danger == result.Flaw {
		return lines
	}
	return append(lines, waitingLines(result)...)
}
