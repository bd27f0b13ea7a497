package command

import (
	"strings"

	"colony/internal/sim/command/arg"
	"colony/world"
)

// Declaration is a command's usage, joined to a handler that works on a Target
// and returns a Result.
type Declaration[Target, Result any] struct {
	Usage
	run func(Target, *arg.Input) (Result, error)
}

// Arguments is a pointer to the struct that holds a command's arguments.
type Arguments[Struct any] interface {
	*Struct

	// Form sets any defaults, and returns the arguments bound to the struct's fields.
	Form() arg.Form
}

// Declare declares a command. Its form is that of the struct that its handler takes.
func Declare[Target, Result, Struct any, Pointer Arguments[Struct]](
	usage Usage, handle func(Target, Struct) (Result, error),
) Declaration[Target, Result] {
	usage.newForm = func() arg.Form { return Pointer(new(Struct)).Form() }
	usage.Form = strings.TrimSpace(usage.Verb + " " + usage.newForm().String())
	run := func(target Target, in *arg.Input) (result Result, err error) {
		var args Struct
		if err := Pointer(&args).Form().Parse(in); err != nil {
			return result, err
		}
		return handle(target, args)
	}
	return Declaration[Target, Result]{Usage: usage, run: run}
}

// Run gives a command's arguments to its handler. They are read from its line only
// now, because what a short name stands for depends on the game's mods.
func (d Declaration[Target, Result]) Run(target Target, c Command, fullName func(string) string) (Result, error) {
	in := arg.NewInput(c.line)
	in.FullName = fullName
	_, err := readVerb(in, []Usage{d.Usage})
	if err != nil {
		var none Result
		return none, err
	}
	return d.run(target, in)
}

// Table is a list of declarations.
type Table[Target, Result any] []Declaration[Target, Result]

// Usages lists the table's commands.
func (t Table[Target, Result]) Usages() []Usage {
	usages := make([]Usage, len(t))
	for i, d := range t {
		usages[i] = d.Usage
	}
	return usages
}

// Find returns the declaration of a verb.
func (t Table[Target, Result]) Find(verb string) (Declaration[Target, Result], error) {
	return world.Find("command", verb, t, func(d Declaration[Target, Result]) string { return d.Verb })
}
