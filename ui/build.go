package ui

import (
	"slices"

	"colony/ai"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/world"
)

func newBuildMenu(c *colony) *menu {
	return &menu{
		app: c.app, title: "Build", width: 76, height: 24, listWidth: 36, searchable: true, empty: "There is nothing to build.",
		rows: func() (rows []row) {
			for _, b := range play.Read(c.session, (*sim.Game).Buildables) {
				rows = append(rows, row{
					line:    labelled(c.app.display.Swatch(b.Look), bright.Text(text.Capital(b.Look.Label))),
					aside:   shortage(b.Cost),
					details: func() []canvas.Line { return c.buildableLines(b) },
					keys:    onEnter("place", func() { c.pickUp(c.buildTool(b)) }),
				})
			}
			return rows
		},
	}
}

func (c *colony) buildableLines(b sim.Buildable) []canvas.Line {
	name := canvas.Line{bright.Bold(text.Capital(b.Look.Label))}
	if b.Size.X*b.Size.Y > 1 {
		name = append(name, muted.Textf("  %d wide, %d high", b.Size.X, b.Size.Y))
	}
	lines := slices.Concat(
		[]canvas.Line{name, nil}, c.app.display.Portrait(b.Look), []canvas.Line{nil, say(plain, b.Look.About), nil},
		section("Takes", costLines(b.Cost, c.app.display)...),
	)
	if shortage(b.Cost) != nil {
		lines = append(lines, say(muted, "You can place it now. It is built when the materials come."))
	}
	return lines
}

// buildTool places a building by one tile, unless it links two. Tiles fill an area.
func (c *colony) buildTool(b sim.Buildable) *tool {
	t := &tool{order: order{name: "Build " + b.Look.Label, verb: "build", object: b.Name, forcible: true, ghost: &b.Look}}
	if kind, err := c.catalog.Kind(b.Name, world.Building); err == nil && !slices.Contains(kind.Components, ai.LinkComponent) {
		t.oneTile, t.size = true, b.Size
	}
	return t
}

func costLines(costs []sim.Cost, display mapview.Display) (lines []canvas.Line) {
	for _, cost := range costs {
		line := labelled(display.Swatch(cost.Kind.Look), plain.Text(world.Stack{Kind: cost.Kind, Count: cost.Need}.String()))
		if cost.Have < cost.Need {
			lines = append(lines, append(line, bad.Textf(", %d short", cost.Need-cost.Have)))
		} else {
			lines = append(lines, append(line, muted.Textf(", have %d", cost.Have)))
		}
	}
	return lines
}

// shortage names the first thing that there is too little of.
func shortage(costs []sim.Cost) canvas.Line {
	for _, cost := range costs {
		if cost.Have < cost.Need {
			return say(bad, "needs "+cost.Kind.Label)
		}
	}
	return nil
}
