package ingame

import (
	"errors"
	"strings"

	"colony/internal/sim/view"
	"colony/ui/internal/describe"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
)

// Attack sends a squad, or with "" the colony's fighters, at the cursor's target, and follows that.
func (c *Context) Attack(squad string) {
	foe := model.Read(c.Game, func(r view.Reader) view.Target { return c.Map.Cursor.Target(r, squad) })
	if foe.ID == 0 {
		c.Window.ShowError(errors.New("no foe is in sight"))
		return
	}
	accepted := c.Order(strings.TrimSpace("attack " + describe.ID(foe.ID) + " " + squad))
	if !accepted {
		return
	}
	c.Map.Follow(foe.Figure)
	switch order := "Attack the " + foe.Kind.Label + ": "; {
	case !foe.Reachable:
		c.Window.Notice = style.Bad.Line(order + "nobody can get at it. They go when there is a way.")
	case squad != "":
		c.Window.Inform(order + squad + " goes.")
	default:
		c.Window.Inform(order + "the armed go, or else all who are fit.")
	}
}

// Dismiss ends the guard and attack orders of a squad or, with "", of everyone.
func (c *Context) Dismiss(squad string) {
	switch {
	case squad != "":
		c.OrderAndSay("dismiss "+squad, squad+" goes back to work.")
	case model.Read(c.Game, view.Reader.Defending):
		c.OrderAndSay("dismiss", "Every guard is lifted, and every attack called off.")
	default:
		c.Window.Inform("Nobody is on guard or attacking.")
	}
}
