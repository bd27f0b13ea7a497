package panels

import (
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// Sheet shows all that is known of a creature.
func Sheet(c *ingame.Context, f view.Figure) {
	whileAlive := func(lines func(view.Creature, int) []canvas.Line) *widget.Text {
		return &widget.Text{Lines: func(width int) []canvas.Line {
			if creature, alive := c.Game.Creature(f.ID); alive {
				return lines(creature, width)
			}
			return style.Sentences(describe.Name(f) + " is gone.")
		}}
	}
	// current follows a change of name or side.
	current := func() view.Figure {
		if creature, alive := c.Game.Creature(f.ID); alive {
			f = creature.Figure
		}
		return f
	}
	var sheet *widget.OpenPanel
	keys := func() []keymap.Binding {
		return append(creatureBindings(c, current()), whyBinding(func() { sheet.ShowTab("Why") }))
	}
	whole := func(creature view.Creature, width int) []canvas.Line {
		return append(sheetHead(c, creature, width), sheetLines(creature, width)...)
	}
	tabs := []widget.Tab{
		{Name: "Sheet", Body: whileAlive(whole)},
		{Name: "Why", Body: reasoningText(c, f)},
		{Name: "Story", Body: whileAlive(storyLines)},
	}
	if panel := readPanel(c, f); len(panel.Buttons) > 0 {
		tabs = slices.Insert(tabs, 0, widget.Tab{Name: "Buttons", Body: buttonList(c, f)})
	} else if !panel.Empty() {
		tabs = append(tabs, widget.Tab{Name: "More", Body: buttonList(c, f)})
	}
	title := func() string { return describe.Name(current()) }
	sheet = widget.Panel{LiveTitle: title, Width: 80, Height: 32, Tabs: tabs, Keys: keys}.Open(c.Window)
}

// sheetHead is a person's portrait beside its introduction. Other creatures have neither.
func sheetHead(c *ingame.Context, creature view.Creature, width int) []canvas.Line {
	portrait, isPerson := model.Find(c.Game, creature.ID, view.Reader.Portrait)
	if !isPerson || len(creature.Introduction) == 0 {
		return nil
	}
	face := c.Window.Display.Face(portrait, creature.Figure)
	start := face[0].Width() + 2
	var paragraphs [][]canvas.Line
	color := style.Bright
	for _, line := range creature.Introduction {
		paragraphs = append(paragraphs, color.Line(line).Wrap(width-start, 0))
		color = style.Plain
	}
	// They are set apart as far as the height of the portrait allows.
	spare := len(face) - len(slices.Concat(paragraphs...))
	for i := range min(spare, len(paragraphs)-1) {
		paragraphs[i] = append(paragraphs[i], nil)
	}
	return append(canvas.Beside(face, slices.Concat(paragraphs...), start), nil)
}

func sheetLines(creature view.Creature, width int) []canvas.Line {
	var thoughts, skills []canvas.Line
	var ties []string
	for _, thought := range creature.Thoughts {
		color := style.Good
		if thought.Value < 0 {
			color = style.Bad
		}
		thoughts = append(thoughts, canvas.Line{color.Textf("%+3d ", thought.Value), style.Plain.Text(thought.Name)})
	}
	for _, skill := range creature.Skills {
		skills = append(skills, levelLine(skill))
	}
	for _, tie := range creature.Ties {
		ties = append(ties, tie.Name+" ("+tie.Label+")")
	}
	half := width / 2
	left := slices.Concat(
		[]canvas.Line{{style.Plain.Text(text.Capital(creature.Kind.Label) + ", "), describe.Activity(creature)}, nil},
		describe.Vitals(creature, 24),
		[]canvas.Line{nil},
		style.Section("Feels "+creature.MoodWord, thoughts...),
		style.Section("Lives in", style.Sentences(creature.Room)...),
		style.Section("Wishes for", style.Sentences(creature.Wish)...),
	)
	right := slices.Concat(
		style.Section("Squad", style.Sentences(creature.Squad)...),
		style.Section("Traits", style.Sentences(creature.Traits...)...),
		style.Section("Skills", canvas.Columns(skills, 16, half)...),
		style.Section("Gear", style.CommaList(creature.Gear)...),
		style.Section("Bears", style.Sentences(creature.Treasures...)...),
		style.Section("Ties", style.CommaList(ties)...),
		style.Section("Can", style.CommaList(abilities(creature))...),
	)
	return canvas.Beside(canvas.WrapAll(left, half-2), canvas.WrapAll(right, half), half)
}

func abilities(creature view.Creature) (words []string) {
	add := func(able bool, ability string) {
		if able {
			words = append(words, ability)
		}
	}
	profile := creature.Profile
	add(profile.Speed > 0, fmt.Sprintf("go %v tiles a second", profile.Speed))
	add(profile.Fly, "fly")
	add(profile.Climb, "climb")
	add(profile.Rise > 0, fmt.Sprintf("jump %d up", profile.Rise))
	add(profile.Gap > 0, fmt.Sprintf("jump %d across", profile.Gap))
	add(profile.Sprint > 0, fmt.Sprintf("leap %d with a run-up", profile.Sprint))
	add(profile.Fall > 0, fmt.Sprintf("drop %d", profile.Fall))
	add(profile.Grapple > 0, fmt.Sprintf("grapple %d", profile.Grapple))
	return words
}

func storyLines(creature view.Creature, _ int) []canvas.Line {
	if len(creature.Story) == 0 {
		return []canvas.Line{style.Muted.Line("There is nothing to tell yet.")}
	}
	return style.Sentences(creature.Story...)
}
