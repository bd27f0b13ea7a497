package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// A pixel of a panorama covers so many tiles. A cell has two pixels, one above the other.
const (
	panoramaAcross = 4
	panoramaDown   = 3
)

// Panorama draws the land around a home, in a few cells. Tiles are by row, and nil where they are unseen.
func (d Display) Panorama(tiles [][]*world.Tile, home world.Point, width, height int) (rows []canvas.Line) {
	homeCell := world.Pt(width/2, (height-1)/2)
	// Home is in the lowest row of tiles of its cell, so that it stands on the cell below.
	corner := home.Shift(-homeCell.X*panoramaAcross-panoramaAcross/2, 1-(homeCell.Y+1)*2*panoramaDown)
	for y := range height {
		var row canvas.Line
		for x := range width {
			at := corner.Shift(x*panoramaAcross, 2*y*panoramaDown)
			upper := d.panoramaPixel(tiles, at, 2*y, 2*height)
			lower := d.panoramaPixel(tiles, at.Shift(0, panoramaDown), 2*y+1, 2*height)
			row = append(row, d.panoramaCell(upper, lower, world.Pt(x, y) == homeCell))
		}
		rows = append(rows, row)
	}
	return rows
}

// landPixel is a piece of a panorama, with a glyph for a display that cannot shade. That of the sky is a space.
type landPixel struct {
	color canvas.Color
	glyph string
}

func (d Display) panoramaCell(upper, lower landPixel, isHome bool) canvas.Span {
	shaded := d.Shaded && !d.ASCII
	switch {
	case isHome && shaded:
		return canvas.Span{Text: "▲", Fore: lamplight, Back: lower.color}
	case isHome:
		return lamplight.Bold(d.pick("▲", "A"))
	case shaded:
		return canvas.Span{Text: "▄", Fore: lower.color, Back: upper.color}
	case upper.glyph != " ":
		return upper.color.Text(upper.glyph)
	case lower.glyph == "#" || lower.glyph == "▒":
		return lower.color.Text(d.pick("▄", "_"))
	}
	return lower.color.Text(lower.glyph)
}

// panoramaPixel shows the topmost ground or fluid in the middle column of its tiles, or else any tree.
func (d Display) panoramaPixel(tiles [][]*world.Tile, corner world.Point, row, rows int) landPixel {
	zenith, horizon, rock := canvas.Hex(0x24365c), canvas.Hex(0x6f8fb8), canvas.Hex(0x3c3640)
	pixel := landPixel{zenith.Mix(horizon, float32(row)/float32(rows)), " "}
	bounds := world.Rect{Max: world.Pt(len(tiles[0])-1, len(tiles)-1)}
	for p := range world.Span(corner, corner.Shift(panoramaAcross-1, panoramaDown-1)).Clip(bounds).Points() {
		tile := tiles[p.Y][p.X]
		inMiddle := p.X == corner.X+panoramaAcross/2
		if tile == nil && inMiddle {
			return landPixel{rock, d.pick("▒", "#")}
		}
		if tile == nil {
			continue
		}
		s := newTileStyle(tile, d)
		switch {
		case s.mode == drawTree:
			pixel = landPixel{s.ink.Scale(0.75), d.pick("♣", "T")}
		case !inMiddle:
		case s.mode == drawFluid:
			return landPixel{s.back.Scale(1.2), d.pick("≈", "~")}
		case s.mode == drawSoil && p.Y > 0 && tiles[p.Y-1][p.X] != nil && !tiles[p.Y-1][p.X].Solid:
			return landPixel{grassColor.Mix(s.back, 0.5), d.pick("▒", "#")}
		case tile.Solid:
			return landPixel{s.back, d.pick("▒", "#")}
		}
	}
	return pixel
}
