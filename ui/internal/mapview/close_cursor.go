package mapview

import (
	"cmp"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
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

// creatureAt returns the foremost creature that fills a tile, or nil.
func (f *Frame) creatureAt(at world.Point) (found *view.Figure) {
	for i := range f.Scene.Figures {
		figure := &f.Scene.Figures[i]
		if figure.Kind.Class == world.Creature && figure.Tiles.Contains(at) && (found == nil || rankOf(figure) > rankOf(found)) {
			found = figure
		}
	}
	return found
}

// paintCloseCursor puts brackets outside the cursor's tile, or the creature there, which leaves that in view.
// They move with a creature that is followed. A led one has only an arrow over it, as has one with no room beside it.
func (p *Painter) paintCloseCursor() {
	ink := warmWhite.Mix(markColor, 0.5)
	at := p.frame.Cursor
	box := p.cellsOf(at.Around(0))
	bodies := p.creatureCells()
	isClear := func(at image.Point) bool { return !p.picture.at(at.X, at.Y).figure && !covers(bodies, at) }
	followed := p.frame.figureByID(p.frame.Followed)
	if subject := cmp.Or(followed, p.frame.creatureAt(at)); subject != nil {
		box = p.cellsOfBody(subject)
		box.Min.X--
		box.Max.X++
	} else if !p.display.hasPixels() { // or brackets would be lost among letters
		isShared := slices.ContainsFunc(bodies, box.Overlaps)
		for _, c := range p.picture.closeTile(at) {
			if !c.figure && !isShared {
				c.tint(ink, 0.3)
			}
			p.reverseIfUnshaded(c)
		}
	}
	if followed != nil && p.frame.Led || !hasRoomForBrackets(box, isClear) {
		p.paintArrowOver(box, ink)
		return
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
			if c := p.picture.at(column, row); isClear(image.Pt(column, row)) {
				c.tint(beyondMap, 0.35)
				c.write(sides[side], ink, tcell.AttrBold)
			}
		}
	}
}

// hasRoomForBrackets reports whether figures leave some of each bracket in view.
func hasRoomForBrackets(box image.Rectangle, isClear func(image.Point) bool) bool {
	var left, right bool
	for row := box.Min.Y; row < box.Max.Y; row++ {
		left = left || isClear(image.Pt(box.Min.X-1, row))
		right = right || isClear(image.Pt(box.Max.X, row))
	}
	return left && right
}

func (p *Painter) paintArrowOver(box image.Rectangle, ink canvas.Color) {
	const rows = 5
	for up := range rows {
		if c := p.picture.at((box.Min.X+box.Max.X)/2, box.Min.Y-2-up); c.vacant() || up == rows-1 {
			c.write(p.display.pick("▾", "v"), ink, tcell.AttrBold)
			return
		}
	}
}
