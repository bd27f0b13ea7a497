package command

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/sim/command/arg"
)

// Usage describes a command to the parser, the help and the screen.
type Usage struct {
	Verb    string
	About   string // a sentence or two
	Sandbox bool   // it works only in a scenario, where it is done at once and by nobody
	Control Control

	// Declare sets these.
	Form    string // the verb and its arguments: "dig AREA [force]"
	newForm func() arg.Form
}

// Control is how a screen offers a command. One that can only be typed has no Label.
type Control struct {
	Label  string // its name in a menu and the sidebar: "Mine vein"
	Keys   string // its default keys, with spaces between them
	Help   string // what the keys do, with no full stop; see [Usage.KeyHelp]
	Action string // see [Usage.ActionName]
	Rank   int    // its place in the menu of orders, from 1; those with none come last
	Yields bool   // its keys give way to a player's or a mod's, as a new command's must

	// These are for a tool, which is a command that is given by pointing at the map.
	Once    bool   // the tool is put down after one use
	NoMarks bool   // it leaves nothing on the tiles that it is given for
	Note    string // shown while the tool is in use
}

// ActionName is the name under which a settings file binds the command's keys, so
// it never changes. By default it is the verb.
func (u Usage) ActionName() string { return cmp.Or(u.Control.Action, u.Verb) }

// KeyHelp says what the command's keys do. By default it is the command's About.
func (u Usage) KeyHelp() string { return cmp.Or(u.Control.Help, strings.TrimSuffix(u.About, ".")) }

// Controls lists the commands that have a [Control], by rank.
func Controls() []Usage {
	usages := slices.DeleteFunc(Usages(), func(u Usage) bool { return u.Control.Label == "" })
	last := len(usages) + 1
	slices.SortStableFunc(usages, func(a, b Usage) int {
		return cmp.Or(a.Control.Rank, last) - cmp.Or(b.Control.Rank, last)
	})
	return usages
}

// Shape is what a command needs the player to point at.
type Shape uint8

// The shapes.
const (
	NoPlace Shape = iota
	OneTile
	TwoTiles // from one to the other
	Area
)

// Shape returns what the command's form takes from the map.
func (u Usage) Shape() Shape {
	switch tiles := u.newForm().Count(arg.TileRole); {
	case u.Takes(arg.AreaRole):
		return Area
	case tiles > 1:
		return TwoTiles
	case tiles == 1:
		return OneTile
	}
	return NoPlace
}

// Takes reports whether the command has an argument with some role.
func (u Usage) Takes(role arg.Role) bool { return u.newForm().Count(role) > 0 }

// Direct reports whether the command's key is enough to start it: it needs at most
// a place and a priority. Any other needs a choice first, such as what to build.
func (u Usage) Direct() bool {
	return u.newForm().RequiresOnly(arg.TileRole, arg.AreaRole, arg.PriorityRole)
}

// Line returns the line that gives the command with some values.
func (u Usage) Line(values arg.Values) string {
	return strings.Join(append([]string{u.Verb}, u.newForm().Format(values)...), " ")
}
