package mapview

import (
	"image"

	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

// cellOf returns the cell of the finished picture that shows the top left of a tile.
func (p *Painter) cellOf(at world.Point) image.Point {
	switch p.frame.Lens.Zoom {
	case Close:
		return image.Pt(at.X*CloseWidth, at.Y*CloseHeight)
	case Near:
		return image.Pt(at.X*TileWidth, at.Y)
	case Far:
		return image.Pt(at.X, at.Y)
	default:
		x, y := sampleOf(&p.frame.Minimap, at)
		return image.Pt(x, y/2)
	}
}

// cellsOf returns the cells that show an area.
func (p *Painter) cellsOf(area world.Rect) image.Rectangle {
	cells := image.Rectangle{Min: p.cellOf(area.Min), Max: p.cellOf(area.Max.Shift(1, 1))}
	last := p.cellOf(area.Max)
	return cells.Union(image.Rectangle{Min: last, Max: last.Add(image.Pt(1, 1))})
}

func (p *Painter) cellsOfBody(f *view.Figure) image.Rectangle {
	rows := p.rowsOf(f)
	foot := feetTile(f.Pos)
	switch p.frame.Lens.Zoom {
	case Close:
		x, y := pixelAt(p.shownPos(f))
		x += p.fights.shifts[f.ID]
		size := image.Pt(CloseWidth, f.Tiles.Height()*CloseHeight+1) // a head overhangs its body
		if p.isLarge(f) {
			size = image.Pt(len(rows[0])*CloseWidth/TileWidth, max(size.Y, len(rows)*CloseHeight))
		}
		below := (y + 1) >> 1
		return image.Rect(x-size.X/2, below-size.Y, x+size.X/2, below)
	case Whole:
		at := p.cellOf(foot)
		rows = p.minimapRowsOf(f)
		left := at.X - (len(rows[0])-1)/2
		return image.Rect(left, at.Y+1-len(rows), left+len(rows[0]), at.Y+1)
	}
	column, _ := p.columnsOf(f)
	cells := image.Rect(column, foot.Y+1-max(len(rows), f.Tiles.Height()), column+len(rows[len(rows)-1]), foot.Y+1)
	if p.frame.Lens.Zoom == Far {
		cells.Min.X = fixed.Ratio(cells.Min.X, TileWidth).Floor()
		cells.Max.X = fixed.Ratio(cells.Max.X, TileWidth).Ceil()
	}
	return cells
}
