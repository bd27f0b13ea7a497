package command

import (
	"errors"
	"fmt"
	"strings"

	"colony/internal/sim/command/arg"
	"colony/world"
)

// MaxLine is the length of the longest command, in bytes.
const MaxLine = 64 << 10

// Command is a line that has the form of some command. Whether a game will take it is yet to be checked.
type Command struct {
	Verb string // as it is declared, in lower case

	line    string
	summary string
	tiles   []world.Point
}

// String returns the command as it was given, with its spacing tidied. It is what the log keeps.
func (c Command) String() string { return c.line }

// Summary returns the verb with the names and numbers that say what it is about,
// and without places or options: "build wall", "keep ale 3".
func (c Command) Summary() string { return c.summary }

// Tiles returns the tiles and corners that the command names, in order.
func (c Command) Tiles() []world.Point { return c.tiles }

// Area returns the area between the first and last of [Command.Tiles], or 0,0 if there are none.
func (c Command) Area() world.Rect {
	if len(c.tiles) == 0 {
		return world.Rect{}
	}
	return world.Span(c.tiles[0], c.tiles[len(c.tiles)-1])
}

// ParseAs reads a command that has one of some forms.
func ParseAs(line string, usages []Usage) (Command, error) {
	if len(line) > MaxLine {
		return Command{}, errors.New("the command is longer than the limit of 64 KiB")
	}
	in := arg.NewInput(line)
	usage, err := readVerb(in, usages)
	if err != nil {
		return Command{}, err
	}
	if err := usage.newForm().Parse(in); err != nil {
		return Command{}, fmt.Errorf("%w (the form is: %s)", err, usage.Form)
	}
	c := Command{
		Verb:    usage.Verb,
		line:    in.String(),
		summary: strings.Join(append([]string{usage.Verb}, in.Summary...), " "),
		tiles:   in.Tiles,
	}
	return c, nil
}

// readVerb reads the first word of a line, and returns the usage that it names.
func readVerb(in *arg.Input, usages []Usage) (Usage, error) {
	// A file's name may begin with a comma, which must not join it to the verb.
	if usage, err := Find(in.Head(), usages); err == nil && usage.Takes(arg.FileRole) && len(usage.newForm()) == 1 {
		in.SkipHead()
		return usage, nil
	}
	verb := in.Verb()
	if verb == "" {
		return Usage{}, errors.New("there is no command")
	}
	return Find(verb, usages)
}

// Find returns the usage of a verb, in any letter case, or an error that offers the nearest.
func Find(verb string, usages []Usage) (Usage, error) {
	return world.Find("command", verb, usages, func(u Usage) string { return u.Verb })
}
