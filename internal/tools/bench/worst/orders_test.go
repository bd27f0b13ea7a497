package worst

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/plan"
	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/tools/testgame"
	"colony/world"
)

// choice is what a command needs beside a place.
type choice struct {
	words string // WHO stands for a colonist
	count int    // in all the areas together, at the smaller size
	fixed bool   // the count is for each area, and does not grow
}

// choices has a row for each verb that needs more than a place. Every other verb is found
// from its declaration.
var choices = map[string][]choice{
	"build":   {{words: "ladder"}, {words: "wall"}, {words: "bed"}},
	"order":   {{words: "smooth"}},
	"craft":   {{words: "block", count: 99}},
	"keep":    {{words: "block", count: 99}},
	"move":    {{words: "WHO"}},
	"attack":  {{words: "goblin"}},
	"alarm":   {{words: "on"}},
	"work":    {{words: "all dig off"}},
	"spawn":   {{words: "stone", count: 10_000}, {words: "dwarf", count: 50}, {words: "goblin", count: 50}},
	"kill":    {{words: "WHO"}},
	"set":     {{words: "air"}, {words: "stone"}, {words: "sand"}, {words: "farm"}},
	"fill":    {{words: "water", count: 8, fixed: true}, {words: "lava", count: 3, fixed: true}},
	"link":    {{words: "portal"}},
	"push":    {{words: "WHO"}},
	"squad":   {{words: "axes"}},
	"rename":  {{words: "WHO Renamed"}},
	"assign":  {{words: "WHO"}},
	"lead":    {{words: "WHO"}},
	"step":    {{words: "right"}},
	"leap":    {{words: "right"}},
	"grapple": {{words: "right"}},
}

// order is a command with all but its place chosen.
type order struct {
	command.Usage
	choice
	force bool
}

func allOrders() (orders []order) {
	for _, usage := range command.Usages() {
		variants := choices[usage.Verb]
		if variants == nil {
			variants = []choice{{}}
		}
		for _, c := range variants {
			orders = append(orders, order{Usage: usage, choice: c})
		}
		if usage.Takes(arg.ForceRole) {
			orders = append(orders, order{Usage: usage, choice: variants[0], force: true})
		}
	}
	return orders
}

func (o order) name() string {
	parts := []string{o.Verb}
	if len(choices[o.Verb]) > 1 {
		parts = append(parts, o.words)
	}
	if o.force {
		parts = append(parts, "force")
	}
	return strings.Join(parts, "-")
}

// shapes leaves out those that would only repeat a case.
func (o order) shapes() []shape {
	if o.Shape() == command.NoPlace {
		return []shape{block}
	}
	if o.Shape() == command.OneTile {
		return append(slices.Clip(shapes), atHome)
	}
	return shapes
}

// prepare gives the command something to act on, if no ground does.
func (o order) prepare(g *testgame.Game) {
	switch o.Verb {
	case "attack":
		g.Order("spawn goblin " + g.View().Overview().Home.String())
	case "guard":
		g.Order(fmt.Sprintf("spawn club %v %d", g.View().Overview().Home, dwarves))
		for range 100 {
			g.Step() // they pick them up
		}
	case "leap":
		home := g.View().Overview().Home
		g.Order(fmt.Sprintf("set air %v %v", home.Shift(1, 0), home.Shift(1, 2)))
		fallthrough
	case "step", "go":
		g.Order("lead " + g.View().BriefColonists()[0].Name)
	case "grapple":
		home := g.View().Overview().Home
		g.Order(fmt.Sprintf("set stone %v", home.Shift(4, -3)), fmt.Sprintf("spawn grapple %v %d", home, dwarves))
		for range 100 {
			g.Step() // they pick them up
		}
		g.Order("lead " + g.View().BriefColonists()[0].Name)
	case "answer", "press":
		g.Order("spawn pedlar " + g.View().Overview().Home.String())
	case "wire", "unwire", "pull":
		wireGates(g)
	case "assign":
		at := bed(g)
		g.Order(fmt.Sprintf("set wall %v", at.Around(2)), fmt.Sprintf("set air %v %v", at.Shift(-1, -1), at.Shift(1, 0)),
			fmt.Sprintf("set door %v", at.Shift(2, 0)), fmt.Sprintf("spawn bed %v", at))
	case "undo":
		g.Order("forbid " + g.View().Overview().Home.String())
	}
}

// bed returns the tile of the one in the bedroom that is made for give.
func bed(g *testgame.Game) world.Point { return g.View().Overview().Home.Shift(8, -3) }

const wiredGates = 20

// lever returns the tile of the one that wireGates puts by home. Its gates are in a row over it.
func lever(g *testgame.Game) world.Point { return g.View().Overview().Home.Shift(0, -2) }

func wireGates(g *testgame.Game) {
	at := lever(g)
	g.Order(fmt.Sprintf("set air %v %v", at.Shift(0, -1), at.Shift(wiredGates, 0)), fmt.Sprintf("spawn lever %v", at))
	for i := range wiredGates {
		gate := at.Shift(i, -1)
		g.Order(fmt.Sprintf("spawn gate %v", gate), fmt.Sprintf("wire %v %v", at, gate))
	}
}

// stampOver stamps storeys of beds over as much of an area as a plan can cover.
func stampOver(area world.Rect) string {
	source := "legend:\nb = bed\nW = wall\npicture:\n"
	for y := range min(area.Height(), plan.MaxSide) {
		source += strings.Repeat([]string{"b", "W"}[y%2], min(area.Width(), plan.MaxSide)) + "\n"
	}
	return fmt.Sprintf(`stamp %v "storeys" <<%q`, area.Min, source)
}

// lines returns the command for each area. One that takes a tile is given the far corner.
func (o order) lines(g *testgame.Game, areas []world.Rect, scale int) (lines []string) {
	who := g.View().BriefColonists()[0].Name
	values := arg.Values{
		Objects:  strings.Fields(strings.ReplaceAll(o.words, "WHO", who)),
		Count:    o.count,
		Priority: 9,
		Force:    o.force,
	}
	if !o.fixed {
		values.Count = o.count * scale / len(areas)
	}
	for _, area := range areas {
		values.Tiles = []world.Point{area.Min, area.Max}
		if o.Shape() == command.OneTile {
			values.Tiles = []world.Point{area.Max}
		}
		line := o.Line(values)
		switch o.Verb {
		case "push":
			line += " 200,-200"
		case "answer":
			line = "answer 1 1"
		case "press":
			line = "press Pedlar 1"
		case "wire":
			line = fmt.Sprintf("wire %v %v not", lever(g), lever(g).Above())
		case "unwire", "pull":
			values.Tiles = []world.Point{lever(g)}
			line = o.Line(values)
		case "assign":
			line = fmt.Sprintf("assign %s %v", who, bed(g))
		case "fire":
			line = fmt.Sprintf("fire wolves strength 10000 at %v", area.Max)
		case "stamp":
			line = stampOver(area)
		case "squad":
			line += " " + who
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEveryCommandIsTakenOnSomeGround(t *testing.T) {
	t.Parallel()
	for _, o := range allOrders() {
		var refusal error
		taken := slices.ContainsFunc(grounds[1:], func(gr ground) bool {
			g, from := gr.start(t, world.Pt(48, 32))
			o.prepare(g)
			areas := []world.Rect{from.Around(0), from.Shift(-1, -1).Around(0), world.Span(from.Above(), from.Shift(1, -1))}
			return slices.ContainsFunc(o.lines(g, areas, 1), func(line string) bool {
				refusal = g.Try("%s", line)
				return refusal == nil
			})
		})
		if !taken {
			t.Errorf("%s needs a row in choices: %v", o.name(), refusal)
		}
	}
}
