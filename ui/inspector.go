package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"colony/ai"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/world"
	"colony/world/fixed"
)

// inspector shows the inside of one entity, in place of the sidebar, so that the
// map stays in view. It keeps only an id, and so outlasts a reload.
type inspector struct {
	*reader
	colony *colony
}

func (c *colony) openInspector() {
	f, found := c.creatureHere()
	if i := slices.IndexFunc(c.here.Figures, func(f sim.Figure) bool { return f.Kind.Class == world.Building }); !found && i >= 0 {
		f, found = c.here.Figures[i], true
	}
	if last, lives := c.creature(c.chosen); !found && lives {
		f, found = last.Figure, true
	}
	if !found {
		c.app.complain(errors.New("put the cursor on a creature or a building to inspect it"))
		return
	}
	c.tool = nil
	if f.Kind.Class == world.Creature {
		c.follow(f)
	} else {
		c.show(c.cursor)
	}
	id := f.ID
	live := func(name string, lines func(sim.Inspection, int) []canvas.Line) tab {
		return tab{name, func(width int) []canvas.Line {
			return play.Read(c.session, func(game *sim.Game) []canvas.Line {
				if inside, lives := game.Inspect(id); lives {
					return lines(inside, width)
				}
				return []canvas.Line{say(muted, "It is gone.")}
			})
		}}
	}
	r := &reader{app: c.app, title: fmt.Sprintf("%s, id %d", nameOf(f), id), tabs: []tab{
		live("Scores", scoreLines), live("Tree", runningLines), live("Board", boardLines), live("Memory", memoryLines),
	}}
	c.app.open(inspector{r, c})
}

func (c *colony) inspecting() bool {
	return slices.ContainsFunc(c.app.pages, func(p page) bool { _, is := p.(inspector); return is })
}

func (i inspector) draw(canvas.Canvas) {
	frame := i.colony.side
	frame.Fill(panel)
	inside := frame.Frame(muted, append(heading(i.title), muted.Textf("  tick %d", i.colony.overview.Tick)))
	i.drawWithin(frame, inside)
}

func (i inspector) keys() []binding {
	c := i.colony
	i.extra = c.clockKeys()
	i.extra[slices.IndexFunc(i.extra, func(b binding) bool { return b.action == keymap.Step })].label = "step"
	if c.overview.Sandbox {
		i.extra = append(i.extra, c.app.on(keymap.Reload, "reload", c.reload), c.app.on(keymap.Printed, "", c.showPrinted))
	}
	return append(i.reader.keys(), c.app.on(keymap.Inspect, "", c.app.back).meaning("Close the inspector"))
}

func decimal(n fixed.Num) string { return fmt.Sprintf("%.2f", float64(n)/float64(fixed.One)) }

// scoreLines puts the running action first, and then the rest by rank.
func scoreLines(inside sim.Inspection, width int) (lines []canvas.Line) {
	if len(inside.Options) == 0 {
		return []canvas.Line{say(muted, "It has no actions to choose from.")}
	}
	for _, o := range inside.Options {
		if o.Chosen {
			lines = append(weighedLines(o, inside.Tick, width), lines...)
		} else {
			lines = append(lines, weighedLines(o, inside.Tick, width)...)
		}
	}
	return lines
}

func weighedLines(o sim.InspectedOption, now, width int) []canvas.Line {
	name := bright.Text(o.Action)
	if o.Chosen {
		name = good.Bold("▸ " + o.Action)
	}
	title := canvas.Line{name, muted.Text("  " + o.Rank)}
	if age := now - o.Weighed; o.Weighed >= 0 && age >= world.TicksPerSecond {
		title = append(title, muted.Textf(", %ds ago", age/world.TicksPerSecond))
	}
	lines := []canvas.Line{spread(title, bright.Bold(decimal(o.Weight)), width)}
	for _, k := range o.Considerations {
		score := muted.Text("not asked")
		if k.Score != nil {
			score = plain.Text(decimal(*k.Score))
		}
		name := say(plain, "  "+k.Name)
		if k.Name == "function" { // which has no name but its place
			name = append(name, muted.Text(" "+filepath.Base(k.Source)))
		}
		lines = append(lines, spread(name, score, width))
	}
	if o.Reason != "" && o.Weight == 0 {
		lines = append(lines, say(muted, "  "+o.Reason))
	}
	return lines
}

func runningLines(inside sim.Inspection, _ int) []canvas.Line {
	if inside.Action == "" {
		return []canvas.Line{say(muted, "No action is running.")}
	}
	// A long tree may have its running leaves out of view, so the title names them.
	title := inside.Action
	for i, node := range inside.Tree {
		if leaf := i+1 == len(inside.Tree) || inside.Tree[i+1].Depth <= node.Depth; leaf && node.Running {
			title += ", at " + spoken(node.Word)
		}
	}
	return slices.Concat(section(title, treeLines(inside.Tree)...), section("Slots", datumLines(inside.Slots)...))
}

func boardLines(inside sim.Inspection, _ int) []canvas.Line {
	lines := section("Running tree", datumLines(inside.Slots)...)
	for _, o := range inside.Options {
		lines = append(lines, section("Sensors of "+o.Action, datumLines(o.Sensors)...)...)
	}
	if lines == nil {
		return []canvas.Line{say(muted, "It has no sensors and no slots.")}
	}
	return lines
}

func memoryLines(inside sim.Inspection, _ int) []canvas.Line {
	store := func(title string, data []sim.Datum) []canvas.Line {
		if len(data) == 0 {
			return section(title, say(muted, "  empty"))
		}
		return section(title, datumLines(data)...)
	}
	return slices.Concat(store("Its memory", inside.Memory), store("The mods' storage", inside.Storage))
}

func datumLines(data []sim.Datum) (lines []canvas.Line) {
	for _, d := range data {
		lines = append(lines, canvas.Line{plain.Text("  " + d.Name), muted.Text(" = "), bright.Text(d.Value)})
	}
	return lines
}

func treeLines(tree []ai.TreeLine) (lines []canvas.Line) {
	for _, node := range tree {
		word := muted.Text("  " + spoken(node.Word))
		if node.Running {
			word = good.Bold("▸ " + spoken(node.Word))
		}
		lines = append(lines, canvas.Line{faint.Repeat(" ", node.Depth), word})
	}
	return lines
}
