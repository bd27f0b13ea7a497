package panels

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/app/planfile"
	"colony/internal/plan"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
)

// Copy asks for an area, and puts its plan in hand.
func Copy(c *ingame.Context) {
	c.Tools.StartCopying(func(copied view.Copied) func() {
		c.History.Copied = &copied
		return func() { askPlanName(c, copied.Text, "") }
	})
}

func askPlanName(c *ingame.Context, source, suggestion string) {
	library := c.Game.Plans
	accept := func(typed string) error {
		entry, exists, err := library.Named(typed)
		if err != nil {
			return err
		}
		save := func() error {
			err := library.Save(entry, source)
			if err == nil {
				c.History.PlanName = entry.Name
				c.Window.Notice = canvas.Join(style.Good.Linef("Saved as %s. ", entry.Name), c.Window.Hint(keymap.Plans, "lists the plans."))
			}
			return err
		}
		if !exists {
			return save()
		}
		confirmReplacing(c.Window, entry.Name, func() { askPlanName(c, source, typed) }, save)
		return nil
	}
	widget.Prompt{Label: "Save the plan as", Suggestion: suggestion, Accept: accept}.Open(c.Window)
}

// The size of the list of plans, which is the same in every terminal so that a picture is drawn once.
const (
	plansWidth       = 78
	planNamesWidth   = 24
	planDetailsWidth = plansWidth - planNamesWidth - 7
)

// listedPlan is a row of the list of plans.
type listedPlan struct {
	entry   planfile.Entry
	copied  *view.Copied // in place of a file
	plan    *plan.Plan
	sketch  view.Sketch
	err     error
	read    bool
	details []canvas.Line // made when they are first shown
}

// Plans lists the last copy, the player's plans and the game's, and puts one in hand.
func Plans(c *ingame.Context) {
	entries, err := c.Game.Plans.List()
	if err != nil {
		c.Window.ShowError(err)
	}
	var listed []*listedPlan
	if copied := c.History.Copied; copied != nil {
		listed = append(listed, &listedPlan{entry: planfile.Entry{Name: "last copy"}, copied: copied})
	}
	for _, entry := range entries {
		listed = append(listed, &listedPlan{entry: entry})
	}
	// A file is read only once its row is in view.
	rows := func(query string) (int, func(int) widget.Row) {
		found := slices.DeleteFunc(slices.Clone(listed), func(p *listedPlan) bool {
			return !strings.Contains(strings.ToLower(p.title()), strings.ToLower(query))
		})
		return len(found), func(i int) widget.Row {
			forget := func() { listed = slices.DeleteFunc(listed, func(p *listedPlan) bool { return p == found[i] }) }
			return found[i].row(c, forget)
		}
	}
	list := &widget.List{
		LazyRows:   rows,
		Width:      planNamesWidth,
		Searchable: true,
		Start:      max(0, slices.IndexFunc(listed, func(p *listedPlan) bool { return p.entry.Name == c.History.PlanName })),
		Keys:       []keymap.Binding{keymap.PlanNew.Bind("copy an area", func() { Copy(c) })},
	}
	widget.Panel{Title: "Plans", Width: plansWidth, Height: 28, Body: list}.Open(c.Window)
}

func (p *listedPlan) title() string { return describe.Title(text.Clean(p.entry.Name)) }

func (p *listedPlan) load(c *ingame.Context) {
	if p.read {
		return
	}
	p.read = true
	if p.copied != nil {
		p.plan = p.copied.Plan
	} else {
		p.plan, p.err = p.entry.Read()
	}
	if p.err == nil {
		p.err = model.Read(c.Game, func(r view.Reader) (err error) {
			p.sketch, err = r.Sketch(p.plan)
			return err
		})
	}
}

func (p *listedPlan) row(c *ingame.Context, forget func()) widget.Row {
	p.load(c)
	row := widget.Row{
		Line: style.Bright.Line(p.title()),
		Details: func() []canvas.Line {
			if p.details == nil {
				p.details = p.describe(c)
			}
			return p.details
		},
		Keys: widget.OnEnter("take", func() { p.take(c) }),
	}
	if p.copied != nil {
		row.Keys = append(row.Keys, keymap.PlanSave.Bind("save", func() {
			c.Window.ClosePanels()
			askPlanName(c, p.copied.Text, "")
		}))
	}
	if p.entry.Path != "" {
		row.Aside = style.Muted.Line("yours")
		row.Keys = append(row.Keys, keymap.PlanDelete.Bind("delete", func() { p.confirmDeleting(c, forget) }))
	}
	if p.err != nil {
		row.Aside = style.Bad.Line("! error")
	}
	return row
}

func (p *listedPlan) take(c *ingame.Context) {
	if p.err != nil {
		c.Window.ShowError(errors.New("this plan cannot be used until its error is mended"))
		return
	}
	stamp := tool.NewStamp(p.title(), p.plan, p.sketch)
	if p.copied != nil {
		stamp.Save = func() { askPlanName(c, p.copied.Text, "") }
	}
	c.History.PlanName = p.entry.Name
	c.Tools.PickUpStamp(stamp)
}

func (p *listedPlan) describe(c *ingame.Context) []canvas.Line {
	title := style.Title(p.title())
	var file []canvas.Line
	if p.entry.Path != "" {
		file = []canvas.Line{nil, style.Muted.Line(p.entry.Path)}
	}
	if p.err != nil {
		return slices.Concat([]canvas.Line{title, nil, {style.Bad.Bold("! "), style.Bad.Text(p.err.Error())}}, file)
	}
	size := p.plan.Size()
	lines := []canvas.Line{append(title, style.Muted.Textf("  %d wide, %d high", size.X, size.Y)), planCost(p.sketch.Cost)}
	if locked := p.sketch.Locked; len(locked) > 0 {
		lines = append(lines, style.Bad.Line("Locked, and so left out: "+text.Join(locked, "and")+"."))
	}
	picture := c.Window.Display.PlanPicture(p.sketch, planDetailsWidth)
	return slices.Concat(lines, style.Sentences(p.plan.About), []canvas.Line{nil}, picture, file)
}

// planCost is one line, to leave room for the picture.
func planCost(costs []view.Cost) canvas.Line {
	if len(costs) == 0 {
		return style.Muted.Line("Takes no materials.")
	}
	line := style.Accent.Line("Takes")
	for i, cost := range costs {
		if i > 0 {
			line = append(line, style.Accent.Text(","))
		}
		line = append(line, style.Accent.Textf(" %d %s", cost.Need, cost.Kind.Noun(cost.Need)))
		if cost.Have < cost.Need {
			line = append(line, style.Bad.Textf(" (%d short)", cost.Need-cost.Have))
		}
	}
	return line
}

func (p *listedPlan) confirmDeleting(c *ingame.Context, forget func()) {
	w := c.Window
	remove := func() {
		w.Back()
		if err := p.entry.Delete(); err != nil {
			w.ShowError(err)
			return
		}
		forget()
		w.Inform("Deleted.")
	}
	widget.ShowChoices(w, fmt.Sprintf("Delete %q?", text.Clip(p.title())),
		widget.Choice{Action: keymap.No, Name: "Keep it", Do: w.Back},
		widget.Choice{Action: keymap.Yes, Name: "Delete it for good", Do: remove},
	)
}
