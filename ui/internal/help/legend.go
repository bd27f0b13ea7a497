package help

import (
	"slices"

	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
	"colony/world"
)

func legendLines(c *ingame.Context, kinds []*world.Kind, tiles []*world.Tile, width int) []canvas.Line {
	section := func(title string, entries []canvas.Line) []canvas.Line {
		const gap = 2 // which the last column does without
		columnWidth := 19
		for _, entry := range entries {
			columnWidth = max(columnWidth, entry.Width()+gap)
		}
		return style.Section(title, canvas.Columns(entries, columnWidth, width+gap)...)
	}
	display := c.Window.Display
	welcome := canvas.Join(
		style.Plain.Line("New here? Press "), c.Window.Hint(keymap.NextPage, "twice for "), style.Bright.Line("How to play."),
	)
	return slices.Concat(
		[]canvas.Line{welcome},
		section("On the screen", entriesInView(c.Map.Frame, display)),
		section("Ways through", tileEntries(tiles, display, true)),
		section("Signs", signEntries(mapview.Signs(), display)),
		section("Terrain", tileEntries(tiles, display, false)),
		section("Water, wind and weight", signEntries(mapview.ForceSigns(), display)),
		section("Creatures", kindEntries(kinds, world.Creature, display)),
		section("Buildings", kindEntries(kinds, world.Building, display)),
		section("Items", kindEntries(kinds, world.Item, display)),
	)
}

func tileEntry(tile *world.Tile, display mapview.Display) canvas.Line {
	return style.Labelled(display.TileSwatch(tile), style.Plain.Text(tile.Label))
}

func kindEntry(kind *world.Kind, display mapview.Display) canvas.Line {
	return style.Labelled(display.Swatch(kind.Look), style.Plain.Text(kind.Label))
}

func signEntries(signs []mapview.Sign, display mapview.Display) (entries []canvas.Line) {
	for _, sign := range signs {
		entries = append(entries, describe.Sign(sign, display, sign.Meaning))
	}
	return entries
}

// tileEntries lists either the ladders, ropes, platforms and doors, which a new player needs first, or the other tiles.
func tileEntries(tiles []*world.Tile, display mapview.Display, ways bool) (entries []canvas.Line) {
	for _, tile := range tiles {
		isWay := tile.Shape.Has(world.Ladder | world.Rope | world.Platform | world.Door)
		if !mapview.Blank(tile) && isWay == ways {
			entries = append(entries, tileEntry(tile, display))
		}
	}
	return entries
}

func kindEntries(kinds []*world.Kind, class world.Class, display mapview.Display) (entries []canvas.Line) {
	for _, kind := range kinds {
		if kind.Class == class {
			entries = append(entries, kindEntry(kind, display))
		}
	}
	return entries
}

// entriesInView has an entry for each thing that the map is showing, creatures first.
func entriesInView(frame *mapview.Frame, display mapview.Display) (entries []canvas.Line) {
	if frame == nil {
		return nil
	}
	scene := &frame.Scene
	listed := map[string]bool{}
	for _, f := range slices.Backward(scene.Figures) {
		if frame.View.Contains(world.TileAt(f.Pos)) && !listed[f.Kind.Label] {
			listed[f.Kind.Label] = true
			entries = append(entries, kindEntry(f.Kind, display))
		}
	}
	if len(scene.Cells) == 0 {
		return entries
	}
	for p := range frame.View.Clip(scene.Area).Points() {
		if tile := scene.At(p).Tile; tile != nil && !mapview.Blank(tile) && !listed[tile.Label] {
			listed[tile.Label] = true
			entries = append(entries, tileEntry(tile, display))
		}
	}
	return entries
}
