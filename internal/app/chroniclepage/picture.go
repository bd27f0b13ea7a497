package chroniclepage

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"colony/internal/sim/view"
	"colony/world"
)

// A shape is a tile's pixels: '#' is in its colour, '+' in a darker one, and '.' shows what is behind.
type shape [tileSide]string

const tileSide = 6

var (
	ladderShape   = shape{"#....#", "######", "#....#", "#....#", "######", "#....#"}
	platformShape = shape{"######", "++++++", "......", "......", "......", "......"}
	ropeShape     = shape{"......", "......", "##+##+", "......", "......", "......"}
	doorShape     = shape{".####.", ".#++#.", ".#++#.", ".#+##.", ".#++#.", ".####."}
	plantShape    = shape{"......", "..##..", ".####.", ".####.", "..++..", "..++.."}
	treeShape     = shape{".####.", "######", "######", ".####.", "..++..", "..++.."}
	oreShape      = shape{"......", ".##...", ".##.#.", "......", "...##.", "#..##."}
	bedShape      = shape{"......", "......", "......", "##....", "######", "+....+"}
	graveShape    = shape{"..##..", "######", "######", "..##..", "..##..", "++++++"}
	machineShape  = shape{".#..#.", "######", ".#++#.", ".#++#.", "######", ".#..#."}
	buildingShape = shape{"......", "######", "#++++#", "#++++#", "#++++#", "######"}
	figureShape   = shape{"..##..", "..##..", ".####.", ".####.", ".#..#.", ".#..#."}
)

var (
	unseenColor = color.RGBA{0x12, 0x10, 0x16, 0xff}
	skyColor    = color.RGBA{0x6f, 0x9f, 0xd0, 0xff}
	hazeColor   = color.RGBA{0xd8, 0xe4, 0xea, 0xff}
	plainColor  = color.RGBA{0xb0, 0xa8, 0xa0, 0xff}
)

// parseColor returns the first of some #rrggbb that is given.
func parseColor(hex ...string) color.RGBA {
	c := color.RGBA{A: 0xff}
	if _, err := fmt.Sscanf(cmp.Or(hex...), "#%02x%02x%02x", &c.R, &c.G, &c.B); err != nil {
		return plainColor
	}
	return c
}

// blend moves one colour some percent of the way to another.
func blend(from, to color.RGBA, percent int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// seenArea returns the whole width of the map, from a little above the ground to a little below the deepest tile that has been seen.
func seenArea(scene *view.Scene) world.Rect {
	const margin = 6
	top, bottom := scene.Area.Max.Y, scene.Area.Min.Y
	for p := range scene.Area.Points() {
		if cell := scene.At(p); cell.Tile != nil {
			bottom = max(bottom, p.Y)
			if cell.Tile.Solid || cell.Back != nil {
				top = min(top, p.Y)
			}
		}
	}
	return world.Span(world.Pt(scene.Area.Min.X, min(top, bottom)-margin), world.Pt(scene.Area.Max.X, bottom+margin)).Clip(scene.Area)
}

type painter struct {
	*image.RGBA
	scene  *view.Scene
	area   world.Rect
	shrink int // a picture of a large map has one pixel for so many a side
	colors map[[2]string]color.RGBA
}

func paint(scene *view.Scene, area world.Rect) *image.RGBA {
	const maxTiles = 100_000
	shrink := 1
	for area.Width()*area.Height() > maxTiles*shrink*shrink && shrink < tileSide || tileSide%shrink != 0 {
		shrink++
	}
	bounds := image.Rect(0, 0, area.Width()*tileSide/shrink, area.Height()*tileSide/shrink)
	p := painter{RGBA: image.NewRGBA(bounds), scene: scene, area: area, shrink: shrink, colors: map[[2]string]color.RGBA{}}
	for at := range area.Points() {
		p.paintCell(at, scene.At(at))
	}
	for _, figure := range scene.Figures {
		p.paintFigure(figure)
	}
	return p.RGBA
}

func (p *painter) color(first, second string) color.RGBA {
	key := [2]string{first, second}
	if _, known := p.colors[key]; !known {
		p.colors[key] = parseColor(first, second)
	}
	return p.colors[key]
}

// fill colours a tile from one of its rows down.
func (p *painter) fill(at world.Point, fromRow int, c color.RGBA) {
	for y := fromRow; y < tileSide; y++ {
		for x := range tileSide {
			p.set(at, x, y, c)
		}
	}
}

func (p *painter) set(at world.Point, x, y int, c color.RGBA) {
	p.SetRGBA(((at.X-p.area.Min.X)*tileSide+x)/p.shrink, ((at.Y-p.area.Min.Y)*tileSide+y)/p.shrink, c)
}

func (p *painter) stamp(at world.Point, s shape, c color.RGBA) {
	for y, row := range s {
		for x, pixel := range row {
			switch pixel {
			case '#':
				p.set(at, x, y, c)
			case '+':
				p.set(at, x, y, blend(c, unseenColor, 45))
			}
		}
	}
}

func (p *painter) paintCell(at world.Point, cell *view.Cell) {
	tile := cell.Tile
	switch {
	case tile == nil:
		p.fill(at, 0, unseenColor)
		return
	case tile.Solid && !tile.Door:
		grain := (at.X*7 + at.Y*13 + at.X*at.Y) % 4 * 3
		p.fill(at, 0, blend(p.color(tile.Back, tile.Color), unseenColor, grain))
		if slices.Contains(tile.Tags, "ore") {
			p.stamp(at, oreShape, p.color(tile.Color, tile.Back))
		}
		return
	case cell.Back == nil:
		p.fill(at, 0, blend(skyColor, hazeColor, min(3*(at.Y-p.area.Min.Y), 100)))
	default:
		p.fill(at, 0, blend(p.color(cell.Back.Back, cell.Back.Color), unseenColor, 68))
	}
	if fluid := cell.Fill.Fluid; fluid != nil {
		p.fill(at, (world.FullLevel-cell.Fill.Level)*tileSide/world.FullLevel, p.color(fluid.Back, fluid.Color))
	}
	if s, isDrawn := tileShape(tile); isDrawn {
		p.stamp(at, s, p.color(tile.Color, tile.Back))
	}
}

func tileShape(tile *world.Tile) (s shape, isDrawn bool) {
	switch {
	case tile.Ladder:
		return ladderShape, true
	case tile.Platform:
		return platformShape, true
	case tile.Rope:
		return ropeShape, true
	case tile.Door:
		return doorShape, true
	case tile.Is("tree"):
		return treeShape, true
	}
	return plantShape, tile.Fluid == nil && tile.Color != ""
}

// figureStyle says how a figure is drawn, and what the legend calls it. The name is empty if it is left out.
func figureStyle(f view.Figure) (s shape, name string) {
	switch {
	case f.Kind.Class == world.Creature && f.Faction == world.Colony:
		return figureShape, "The living"
	case f.Kind.Class != world.Building:
		return s, ""
	case f.Kind.Is("grave"):
		return graveShape, "Graves"
	case f.Kind.Is("bed"):
		return bedShape, "Beds"
	case f.Source || f.Target || f.Worked || f.Ends != nil:
		return machineShape, "Machines and traps"
	}
	return buildingShape, "Other buildings"
}

func (p *painter) paintFigure(f view.Figure) {
	s, name := figureStyle(f)
	if name == "" {
		return
	}
	for _, at := range slices.Concat(slices.Collect(f.Tiles.Points()), f.Ends) {
		if p.area.Contains(at) && p.scene.At(at).Tile != nil {
			p.stamp(at, s, p.color(f.Kind.Color, f.Kind.Back))
		}
	}
}

// swatch is a row of the legend. Path draws its shape in SVG.
type swatch struct{ Name, Path string }

// legend lists the shapes that are in the picture.
func legend(scene *view.Scene) (swatches []swatch) {
	add := func(s shape, name string) {
		if name != "" && !slices.ContainsFunc(swatches, func(known swatch) bool { return known.Name == name }) {
			swatches = append(swatches, swatch{Name: name, Path: s.path()})
		}
	}
	if slices.ContainsFunc(scene.Cells, func(c view.Cell) bool { return c.Tile != nil && c.Tile.Ladder }) {
		add(ladderShape, "Ladders")
	}
	for _, f := range scene.Figures {
		add(figureStyle(f))
	}
	return swatches
}

func (s shape) path() (path string) {
	for y, row := range s {
		for x, pixel := range row {
			if pixel == '#' {
				path += fmt.Sprintf("M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return path
}
