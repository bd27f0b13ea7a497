package ui

import (
	"slices"

	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/world"
)

// topic is one thing in the legend.
type topic struct {
	swatch canvas.Line
	look   world.Look
}

type chapter struct {
	name   string
	topics []topic
}

func (c *colony) chapters() []chapter {
	display := c.app.display
	terrain := chapter{name: "Terrain"}
	for _, tile := range c.catalog.Tiles() {
		if !mapview.Blank(tile) {
			terrain.topics = append(terrain.topics, topic{display.TileSwatch(tile), tile.Look})
		}
	}
	of := func(name string, class world.Class) chapter {
		kinds := chapter{name: name}
		for _, kind := range c.catalog.Kinds() {
			if kind.Class == class {
				kinds.topics = append(kinds.topics, topic{display.Swatch(kind.Look), kind.Look})
			}
		}
		return kinds
	}
	return []chapter{terrain, of("Creatures", world.Creature), of("Buildings", world.Building), of("Items", world.Item)}
}

func (c *colony) legend(width int) (lines []canvas.Line) {
	const columnWidth = 19
	var signs []canvas.Line
	for _, sign := range mapview.Signs() {
		signs = append(signs, signLine(sign, c.app.display, sign.Meaning))
	}
	lines = slices.Concat(
		[]canvas.Line{canvas.Join(say(plain, "New here? Press "), hint("Tab", "twice for "), say(bright, "How to play."))},
		section("On the screen", columns(c.legendOfView(), columnWidth, width)...),
		section("Signs", columns(signs, columnWidth, width)...),
	)
	for _, chapter := range c.chapters() {
		var entries []canvas.Line
		for _, t := range chapter.topics {
			entries = append(entries, labelled(t.swatch, plain.Text(t.look.Label)))
		}
		lines = append(lines, section(chapter.name, columns(entries, columnWidth, width)...)...)
	}
	return lines
}

// legendOfView has an entry for each thing that the map is showing, creatures first.
func (c *colony) legendOfView() (entries []canvas.Line) {
	if c.frame == nil {
		return nil
	}
	scene, view, display := &c.frame.Scene, c.frame.View, c.app.display
	listed := map[string]bool{}
	list := func(swatch canvas.Line, label string) {
		if !listed[label] {
			listed[label], entries = true, append(entries, labelled(swatch, plain.Text(label)))
		}
	}
	for _, f := range slices.Backward(scene.Figures) {
		if view.Contains(world.TileAt(f.Pos)) {
			list(display.Swatch(f.Kind.Look), f.Kind.Label)
		}
	}
	if len(scene.Cells) == 0 {
		return entries
	}
	for p := range view.Clip(scene.Area).Points() {
		if tile := scene.At(p).Tile; tile != nil && !mapview.Blank(tile) && !listed[tile.Label] {
			list(display.TileSwatch(tile), tile.Label)
		}
	}
	return entries
}
