package mapview

import (
	"cmp"
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// paintCloseLabels names rooms, creatures, workshops and squads.
func (p *Painter) paintCloseLabels() {
	for i := range p.frame.Rooms {
		room := &p.frame.Rooms[i]
		p.paintRoomName(room, room.Area.Min.X*CloseWidth, room.Area.Min.Y*CloseHeight-1, (room.Area.Width()+1)*CloseWidth-1)
	}
	for i := range p.frame.Scene.Figures {
		switch f := &p.frame.Scene.Figures[i]; {
		case !p.frame.Names:
		case f.Name != "":
			body := p.cellsOfBody(f)
			back, _ := p.styles.kinds[f.Kind.Index].backgroundFor(f)
			p.paintCloseLabel(f.Name, (body.Min.X+body.Max.X-1)/2, body.Min.Y-2, neutralColor, back.Scale(0.5))
		case f.Kind.Class == world.Building && f.Kind.Size.X > 1:
			middle := f.Tiles.Min.X*CloseWidth + f.Tiles.Width()*CloseWidth/2 - 1
			p.paintCloseLabel(f.Kind.Label, middle, f.Tiles.Min.Y*CloseHeight-1, smokeColor, unseenRock)
		}
	}
	for _, caption := range p.frame.Captions {
		p.paintCloseLabel(caption.Text, caption.At.X*CloseWidth+1, caption.At.Y*CloseHeight-2, markColor, unseenRock)
	}
	if p.frame.Names {
		p.paintKindLabels()
	}
}

// paintKindLabels names each kind of foe once, and each kind of small thing that is near the cursor,
// since a few pixels do not tell a new player what they are.
func (p *Painter) paintKindLabels() {
	const near = 6
	var unnamed []*view.Figure
	distance := func(f *view.Figure) int { return feetTile(f.Pos).Distance(p.frame.Cursor) }
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		isSmallThing := f.Kind.Class == world.Item || f.Kind.Class == world.Building && f.Kind.Size.X <= 1
		if f.Name == "" && p.frame.View.Contains(feetTile(f.Pos)) && (f.Foe || isSmallThing && distance(f) <= near) {
			unnamed = append(unnamed, f)
		}
	}
	slices.SortStableFunc(unnamed, func(a, b *view.Figure) int { return cmp.Or(int(rankOf(b))-int(rankOf(a)), distance(a)-distance(b)) })
	named := map[*world.Kind]bool{}
	for _, f := range unnamed {
		switch {
		case named[f.Kind]:
		case f.Foe:
			body := p.cellsOfBody(f)
			named[f.Kind] = p.paintCloseLabel(f.Kind.Label, (body.Min.X+body.Max.X-1)/2, body.Min.Y-2, neutralColor, foeBackground)
		default:
			named[f.Kind] = p.paintCloseLabel(f.Kind.Label, p.columnOf(f)-1, f.Tiles.Min.Y*CloseHeight-1, smokeColor, unseenRock)
		}
	}
}

// paintCloseLabel draws a name in a row, or in one of the two above if that is taken.
func (p *Painter) paintCloseLabel(name string, middle, row int, ink, back canvas.Color) (shown bool) {
	for up := range 3 {
		shown = p.paintLabel(name, middle, row-up, ink, back)
		if shown {
			break
		}
	}
	return shown
}
