package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/ui/internal/sprite"
	"colony/world"
	"colony/world/fixed"
)

// The size of a tile in the close view.
const (
	CloseWidth  = 4                 // cells
	CloseHeight = 2                 // cells
	tilePixels  = sprite.TilePixels // each way
)

// paintClose draws the close view from back to front. Its picture is addressed by column, of which
// a tile has four, and by row, of which it has two. A pixel's x is its column, and its y is in half rows.
func (p *Painter) paintClose() {
	area := p.frame.View
	p.sky.detail = CloseWidth / TileWidth
	p.light.update(p.frame, p.styles, p.sky.sunlight)
	p.effects.update(p.frame)
	p.paintSigns()

	p.picture.resize(area.Min.X*CloseWidth, area.Min.Y*CloseHeight, area.Width()*CloseWidth, area.Height()*CloseHeight)
	p.paintCloseTerrain()
	p.paintCloseTracks()
	p.spreadTints()
	p.paintCloseLines()
	p.gatherCrowds()
	p.paintDangerZones()
	p.paintCloseFigures()
	p.paintCloseCargo()
	p.paintCloseGhosts()
	p.spreadGlyphs()
	p.paintCloseWires()
	p.paintCloseDestinations()
	p.paintCloseEffects()
	p.paintFights()
	p.paintCloseLabels()
	p.paintCloseCursor()
}

// pixelAt returns the corner between pixels that is nearest to a position. So a figure at
// that position has its lowest pixels in the row y-1, and is centred between the columns x-1 and x.
func pixelAt(pos fixed.Vec) (x, y int) {
	return (pos.X * tilePixels).Round(), (pos.Y * tilePixels).Round()
}

// tileOfPixel returns the tile that a pixel is in.
func tileOfPixel(x, y int) world.Point { return world.Pt(x>>2, y>>2) }

// setPixel draws one pixel of a figure, over any glyph. It is for a display that is shaded and not ASCII.
func (p *picture) setPixel(x, y int, color canvas.Color) {
	c := p.at(x, y>>1)
	*c = cell{pixels: c.pixels, paints: c.paints, figure: true}
	c.paints[y&1] = body
	c.pixels[y&1] = color
}

// setLetter draws one letter of a figure.
func (p *picture) setLetter(column, row int, glyph string, ink canvas.Color, attributes tcell.AttrMask) {
	c := p.at(column, row)
	c.write(glyph, ink, attributes)
	c.figure = true
}

// blendPixel mixes a colour into a pixel of the scenery, and removes any texture that would hide it.
func (p *picture) blendPixel(x, y int, color canvas.Color, share float32) {
	c := p.at(x, y>>1)
	c.pixels[y&1] = c.pixels[y&1].Mix(color, share)
	if c.decorative {
		c.glyph = ""
		c.decorative = false
	}
}

// closeTile returns the cells of a tile in reading order.
func (p *picture) closeTile(at world.Point) (cells [CloseWidth * CloseHeight]*cell) {
	for i := range cells {
		cells[i] = p.at(at.X*CloseWidth+i%CloseWidth, at.Y*CloseHeight+i/CloseWidth)
	}
	return cells
}

// hasPixels reports whether a display can show the two halves of a cell apart.
func (d Display) hasPixels() bool { return d.Shaded && !d.ASCII }

// showClose copies the picture to the canvas. With 256 colours the screen stipples half blocks, so
// the ground is drawn in those even where it is flat. The flat cells of figures are blanks, and stay crisp.
func (p *Painter) showClose(onto canvas.Canvas) {
	offset := p.frame.Offset
	for y := range min(onto.Height(), p.picture.height-offset.Y) {
		row := p.picture.cells[(y+offset.Y)*p.picture.width:]
		for x := range min(onto.Width(), p.picture.width-offset.X) {
			c := &row[x+offset.X]
			if c.glyph != "" || c.figure || !p.display.hasPixels() {
				glyph, style := c.resolve(p.display)
				onto.Put(x, y, glyph, style)
				continue
			}
			upper, lower := c.pixels[0].Terminal(), c.pixels[1].Terminal()
			onto.Put(x, y, "▄", tcell.StyleDefault.Foreground(lower).Background(upper))
		}
	}
}
