package mapview

import (
	"image"
	"slices"

	"colony/ui/internal/canvas"
	"colony/world"
)

// Pointer is a sign at the edge of the map, toward something that is out of view.
type Pointer struct {
	Text string
	Key  string // that goes there
	At   world.Point
}

// paintPointers gives each a place of its own, and keeps off the cells of the banner.
func (p *Painter) paintPointers(onto canvas.Canvas, banner image.Rectangle) {
	const overhead = 4 // rows, so that it hides nobody who stands on the same floor
	taken := []image.Rectangle{banner}
	for _, pointer := range p.frame.Pointers {
		line := p.pointerLine(pointer).Truncate(onto.Width())
		target := p.cellOf(pointer.At).Sub(image.Pt(p.picture.left, p.picture.top)).Sub(p.frame.Offset)
		x := max(0, min(target.X-line.Width()/2, onto.Width()-line.Width()))
		y := max(0, min(target.Y-overhead, onto.Height()-1))
		if pointer.At.Y > p.frame.View.Max.Y {
			y = onto.Height() - 1
		}
		inward := 1
		if y > onto.Height()/2 {
			inward = -1
		}
		cells := image.Rect(x, y, x+line.Width(), y+1)
		for slices.ContainsFunc(taken, cells.Overlaps) {
			cells = cells.Add(image.Pt(0, inward))
		}
		taken = append(taken, cells)
		onto.Print(x, cells.Min.Y, p.standingOut(line))
	}
}

func (p *Painter) pointerLine(pointer Pointer) canvas.Line {
	arrow := func(unicode, ascii string) canvas.Line {
		return bannerChip(p.display.pick(unicode, ascii), markColor, foeBackground)
	}
	line := bannerChip(" "+pointer.Text+" ", warmWhite, foeBackground)
	if pointer.Key != "" {
		line = canvas.Join(line, bannerChip("("+pointer.Key+") ", markColor, foeBackground))
	}
	switch at, shown := pointer.At, p.frame.View; {
	case at.X < shown.Min.X:
		return canvas.Join(arrow("◂", "<"), line)
	case at.X > shown.Max.X:
		return canvas.Join(line, arrow("▸", ">"))
	case at.Y < shown.Min.Y:
		return canvas.Join(arrow("▴", "^"), line)
	default:
		return canvas.Join(arrow("▾", "v"), line)
	}
}
