package tool

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/internal/sim/command/arg"
	"colony/internal/text"
	"colony/orders"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/world"
)

// Bindings are the keys of the tool in use: its corners, and an option for each role that its command takes.
func (p *placing) Bindings() []keymap.Binding {
	w := p.window
	confirmLabel := "confirm"
	if p.NeedsCorner() {
		confirmLabel = "first corner"
	}
	bindings := []keymap.Binding{
		w.Bind(keymap.Confirm, confirmLabel, p.Confirm).WithAbout("Set a corner, or give the order"),
	}
	addOption := func(label, about string, do func()) {
		bindings = append(bindings, w.Bind(keymap.Follow, label, do).WithAbout(about))
	}
	if p.tool.snaps() {
		bindings = append(bindings, p.rowBinding())
	}
	if p.tool.places != nil {
		next := func() { p.showNext(model.Read(p.game, p.tool.places)) }
		bindings = append(bindings, w.Bind(keymap.NextAlert, "next", next).WithAbout("Go to the next place for it"))
	}
	if p.tool.Forcible() {
		addOption("force", "Skip the safety check, or stop skipping it", func() { p.options.Force = !p.options.Force })
	}
	if p.options.Count > 0 {
		addOption("how many", "Choose how many to "+p.tool.Usage.Verb, p.askCount)
	}
	if p.tool.Usage.Takes(arg.ListRole) {
		addOption("filter", "Choose what the "+strings.ToLower(p.tool.Name)+" takes", p.openFilter)
	}
	if p.options.Priority > 0 {
		bindings = append(bindings, p.priorityBindings()...)
	}
	back := w.Bind(keymap.Back, "done", p.placer.PutDown).WithAbout("Put the order down")
	if p.corner != nil {
		back = w.Bind(keymap.Back, "back", func() { p.corner = nil }).WithAbout("Choose the first corner again")
	}
	return append(bindings, back)
}

// priorityBindings begin with one that stands for them all on the key bar, where a click steps through them.
func (p *placing) priorityBindings() []keymap.Binding {
	next := func() { p.options.Priority = p.options.Priority%orders.HighestPriority + 1 }
	bindings := []keymap.Binding{keymap.Bind("1-9", "priority", "Choose the priority", next)}
	for priority := 1; priority <= orders.HighestPriority; priority++ {
		choose := func() { p.options.Priority = priority }
		bindings = append(bindings, keymap.Bind(strconv.Itoa(priority), "", "", choose))
	}
	return bindings
}

func (p *placing) askCount() {
	accept := func(typed string) error {
		count, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || count < 1 {
			return fmt.Errorf("%q is not a whole number from 1 up", text.Clip(typed))
		}
		p.options.Count = count
		return nil
	}
	widget.Prompt{Label: "How many", Suggestion: strconv.Itoa(p.options.Count), Accept: accept}.Open(p.window)
}

// openFilter chooses the items that the tool is for: tags, then single items.
func (p *placing) openFilter() {
	tags, items := itemWords(p.game.Catalog)
	row := func(word, label string) widget.Row {
		return widget.Row{
			Line: style.Checkbox(slices.Contains(p.options.List, word), label),
			Keys: widget.OnToggle(func() { p.options.List = toggled(p.options.List, word) }),
		}
	}
	rows := func() []widget.Row {
		rows := []widget.Row{{
			Line: style.Checkbox(len(p.options.List) == 0, "everything"),
			Keys: widget.OnToggle(func() { p.options.List = nil }),
		}}
		for _, tag := range tags {
			rows = append(rows, row(tag, "any "+describe.Words(tag)))
		}
		for _, item := range items {
			rows = append(rows, row(item, describe.Words(item)))
		}
		return rows
	}
	title := "The " + strings.ToLower(p.tool.Name) + " takes"
	widget.Panel{Title: title, Width: 44, Height: 24, Body: &widget.List{Rows: rows, Searchable: true}}.Open(p.window)
}

// itemWords leaves out a tag that is also an item's name.
func itemWords(catalog *world.Catalog) (tags, items []string) {
	for _, kind := range catalog.Kinds() {
		if kind.Storable() {
			tags = append(tags, kind.Tags...)
			items = append(items, kind.Name)
		}
	}
	slices.Sort(tags)
	tags = slices.DeleteFunc(slices.Compact(tags), func(tag string) bool { return slices.Contains(items, tag) })
	return tags, items
}

func toggled(words []string, word string) []string {
	if i := slices.Index(words, word); i >= 0 {
		return slices.Delete(words, i, i+1)
	}
	return append(words, word)
}
