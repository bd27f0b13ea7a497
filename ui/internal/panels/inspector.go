package panels

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/world"
	"colony/world/fixed"
)

// Inspector shows the inside of the entity at the cursor. It takes the sidebar's
// place, so that the map stays in view. It keeps only an id, and so outlasts a reload.
func Inspector(c *ingame.Context) {
	f, found := toInspect(c)
	if !found {
		c.Window.ShowError(errors.New("put the cursor on a creature or a building to inspect it"))
		return
	}
	c.Tools.PutDown()
	if f.Kind.Class == world.Creature {
		c.Map.Follow(f)
	} else {
		c.Map.Show(c.Map.Cursor.At)
	}
	id := f.ID
	tab := func(name string, lines func(view.Inspection, int) []canvas.Line) widget.Tab {
		body := &widget.Text{Lines: func(width int) []canvas.Line {
			if inspection, exists := model.Find(c.Game, id, view.Reader.Inspect); exists {
				return lines(inspection, width)
			}
			return []canvas.Line{style.Muted.Line("It is gone.")}
		}}
		return widget.Tab{Name: name, Body: body}
	}
	tabs := []widget.Tab{
		tab("Scores", scoreLines),
		tab("Tree", runningTreeLines),
		tab("Board", blackboardLines),
		tab("Memory", memoryLines),
	}
	about := tab("About", func(inspection view.Inspection, _ int) []canvas.Line { return style.Sentences(inspection.Lines...) })
	if inspection, _ := model.Find(c.Game, id, view.Reader.Inspect); f.Kind.Class == world.Item {
		tabs = []widget.Tab{about, tab("Memory", memoryLines)}
	} else if len(inspection.Lines) > 0 {
		tabs = append(tabs, about)
	}
	c.Docked = widget.Panel{
		Title:    fmt.Sprintf("%s, id %d", describe.Name(f), id),
		Subtitle: func() string { return fmt.Sprintf("tick %d", c.Game.Overview.Tick) },
		Area:     func() image.Rectangle { return c.Sidebar },
		Tabs:     tabs,
		Keys:     func() []keymap.Binding { return inspectorBindings(c) },
	}.Open(c.Window)
}

// toInspect prefers a creature at the cursor, then a building or a named item there, then the selected creature.
func toInspect(c *ingame.Context) (f view.Figure, found bool) {
	cursor := &c.Map.Cursor
	if creature, found := cursor.Creature(); found {
		return creature, true
	}
	for _, f := range cursor.Tile.Figures {
		if f.Kind.Class == world.Building || f.Name != "" {
			return f, true
		}
	}
	selected, alive := c.Game.Creature(cursor.Selected)
	return selected.Figure, alive
}

func inspectorBindings(c *ingame.Context) []keymap.Binding {
	w := c.Window
	bindings := c.ClockBindings()
	for i, b := range bindings {
		if b.Action == keymap.Step {
			bindings[i].Label = "step"
		}
	}
	if c.Game.Overview.Sandbox {
		bindings = append(bindings,
			w.Bind(keymap.Reload, "reload", func() { Reload(c) }),
			w.Bind(keymap.Printed, "", func() { Printed(c) }),
		)
	}
	return append(bindings, w.Bind(keymap.Inspect, "", w.Back).WithAbout("Close the inspector"))
}

func decimal(n fixed.Num) string { return fmt.Sprintf("%.2f", float64(n)/float64(fixed.One)) }

// scoreLines puts the running action first, and then the rest by rank.
func scoreLines(inspection view.Inspection, width int) (lines []canvas.Line) {
	if len(inspection.Options) == 0 {
		return []canvas.Line{style.Muted.Line("It has no actions to choose from.")}
	}
	for _, option := range inspection.Options {
		scores := actionScoreLines(option, inspection.Tick, width)
		if option.Chosen {
			lines = append(scores, lines...)
		} else {
			lines = append(lines, scores...)
		}
	}
	return lines
}

func actionScoreLines(option view.InspectedOption, now, width int) []canvas.Line {
	name := style.Bright.Text(option.Action)
	if option.Chosen {
		name = style.Good.Bold("▸ " + option.Action)
	}
	title := canvas.Line{name, style.Muted.Text("  " + option.Rank)}
	if age := now - option.Weighed; option.Weighed >= 0 && age >= world.TicksPerSecond {
		title = append(title, style.Muted.Textf(", %ds ago", age/world.TicksPerSecond))
	}
	lines := []canvas.Line{canvas.Spread(title, style.Bright.Bold(decimal(option.Weight)), width)}
	for _, consideration := range option.Considerations {
		score := style.Muted.Text("not asked")
		if consideration.Score != nil {
			score = style.Plain.Text(decimal(*consideration.Score))
		}
		label := style.Plain.Line("  " + consideration.Name)
		if consideration.Name == "function" { // a Lua function is known only by its place
			label = append(label, style.Muted.Text(" "+filepath.Base(consideration.Source)))
		}
		lines = append(lines, canvas.Spread(label, score, width))
	}
	if option.Reason != "" && option.Weight == 0 {
		lines = append(lines, style.Muted.Line("  "+option.Reason))
	}
	return lines
}

func runningTreeLines(inspection view.Inspection, _ int) []canvas.Line {
	if inspection.Action == "" {
		return []canvas.Line{style.Muted.Line("No action is running.")}
	}
	// A long tree may have its running leaves out of view, so the title names them.
	title := inspection.Action
	tree := inspection.Tree
	for i, node := range tree {
		isLeaf := i+1 == len(tree) || tree[i+1].Depth <= node.Depth
		if isLeaf && node.Running {
			title += ", at " + describe.Words(node.Word)
		}
	}
	return slices.Concat(
		style.Section(title, treeLines(tree)...),
		style.Section("Slots", valueLines(inspection.Slots)...),
	)
}

func treeLines(tree []ai.TreeLine) (lines []canvas.Line) {
	for _, node := range tree {
		word := style.Muted.Text("  " + describe.Words(node.Word))
		if node.Running {
			word = style.Good.Bold("▸ " + describe.Words(node.Word))
		}
		lines = append(lines, canvas.Line{style.Faint.Repeat(" ", node.Depth), word})
	}
	return lines
}

func blackboardLines(inspection view.Inspection, _ int) []canvas.Line {
	lines := style.Section("Running tree", valueLines(inspection.Slots)...)
	for _, option := range inspection.Options {
		lines = append(lines, style.Section("Sensors of "+option.Action, valueLines(option.Sensors)...)...)
	}
	if lines == nil {
		return []canvas.Line{style.Muted.Line("It has no sensors and no slots.")}
	}
	return lines
}

func memoryLines(inspection view.Inspection, _ int) []canvas.Line {
	section := func(title string, data []view.Datum) []canvas.Line {
		if len(data) == 0 {
			return style.Section(title, style.Muted.Line("  empty"))
		}
		return style.Section(title, valueLines(data)...)
	}
	var ofMods, ofBase []view.Datum // the base game keeps much, so it comes last
	for _, d := range inspection.Storage {
		if strings.HasPrefix(d.Name, "base.") {
			ofBase = append(ofBase, d)
		} else {
			ofMods = append(ofMods, d)
		}
	}
	return slices.Concat(section("Its memory", inspection.Memory), section("The mods' storage", ofMods), section("The base game's", ofBase))
}

func valueLines(data []view.Datum) (lines []canvas.Line) {
	for _, d := range data {
		line := canvas.Line{style.Plain.Text("  " + d.Name), style.Muted.Text(" = "), style.Bright.Text(d.Value)}
		lines = append(lines, line)
	}
	return lines
}
