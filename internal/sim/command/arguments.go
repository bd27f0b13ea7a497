package command

import (
	"colony/internal/sim/command/arg"
	"colony/world"
)

// The structs in this file are the arguments that several commands share.

// NoArgs is the arguments of a command that takes none.
type NoArgs struct{}

// Form is empty.
func (*NoArgs) Form() arg.Form { return nil }

type tileArgs struct{ at world.Point }

func (a *tileArgs) Form() arg.Form { return arg.Form{arg.Tile(&a.at)} }

type areaArgs struct{ area arg.Corners }

func (a *areaArgs) Form() arg.Form { return arg.Form{arg.Area(&a.area)} }

type forcibleAreaArgs struct {
	area  arg.Corners
	force bool
}

func (a *forcibleAreaArgs) Form() arg.Form { return arg.Form{arg.Area(&a.area), arg.Force(&a.force)} }
