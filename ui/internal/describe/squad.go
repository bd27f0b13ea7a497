package describe

import (
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/style"
)

// SquadOrders is what a squad has been told to do.
func SquadOrders(squad view.SquadOrders) canvas.Span {
	switch {
	case squad.Foe.ID != 0:
		return style.Bad.Text("attacks " + squad.Foe.Kind.Label)
	case squad.Leader.ID != 0:
		return style.Accent.Text("follows " + Name(squad.Leader))
	case squad.Post != nil:
		return style.Accent.Text("guards " + squad.Post.Min.String())
	}
	return style.Muted.Text("at work")
}
