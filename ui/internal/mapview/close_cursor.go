package mapview

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/world"
)

// figureByID returns nil for one that is not in the scene.
func (f *Frame) figureByID(id world.ID) *view.Figure {
	for i := range f.Scene.Figures {
		if f.Scene.Figures[i].ID == id {
			return &f.Scene.Figures[i]
		}
	}
	return nil
}

// paintCloseCursor puts brackets outside the cursor's tile, which leaves what is there in view.
// They move with a creature that is followed. A led one has only an arrow over it.
func (p *Painter) paintCloseCursor() {
	ink := warmWhite.Mix(markColor, 0.5)
	at := p.frame.Cursor
	box := image.Rect(0, 0, CloseWidth, CloseHeight).Add(image.Pt(at.X*CloseWidth, at.Y*CloseHeight))
	switch followed := p.frame.figureByID(p.frame.Followed); {
	case followed != nil && p.frame.Led:
		box = p.cellsOfBody(followed)
		if c := p.picture.at((box.Min.X+box.Max.X)/2, box.Min.Y-2); c.vacant() {
			c.write(p.display.pick("▾", "v"), ink, tcell.AttrBold)
		}
		return
	case followed != nil:
		box = p.cellsOfBody(followed)
		box.Min.X--
		box.Max.X++
	default:
		for _, c := range p.picture.closeTile(at) {
			if !c.figure {
				c.tint(ink, 0.3)
			}
			p.reverseIfUnshaded(c)
		}
	}
	for row := box.Min.Y; row < box.Max.Y; row++ {
		sides := [2]string{"┃", "┃"}
		switch {
		case p.display.ASCII:
			sides = [2]string{"[", "]"}
		case row == box.Min.Y:
			sides = [2]string{"┏", "┓"}
		case row == box.Max.Y-1:
			sides = [2]string{"┗", "┛"}
		}
		for side, column := range [...]int{box.Min.X - 1, box.Max.X} {
			if c := p.picture.at(column, row); !c.figure {
				c.tint(beyondMap, 0.35)
				c.write(sides[side], ink, tcell.AttrBold)
			}
		}
	}
}
