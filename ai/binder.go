package ai

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Binder gives a word its arguments. Its methods return no errors: the first mistake is
// kept, and reported after the word is made, as is any argument that the word did not
// ask for.
type Binder struct {
	call        Call
	action      *Action // of a sensor
	scope       *scope
	asked       []string // the names of the arguments that the word has asked for
	err         error
	purity      purity
	readsMemory bool // it reads a script's memory
	late        bool // the word reads what a sensor found, or has called Late
}

// Action returns the action that a sensor is being bound for. It is nil for any other word.
func (b *Binder) Action() *Action { return b.action }

// Fail reports a mistake in the arguments, unless err is nil.
func (b *Binder) Fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// failUnknown reports that the call names something that does not exist. It drops the
// arguments, which nothing will ask for, so that finish does not blame them instead.
func (b *Binder) failUnknown(err error) {
	b.call.Args = nil
	b.Fail(err)
}

// arg finds an argument, and records that the word knows of it.
func (b *Binder) arg(name string) (Arg, bool) {
	b.asked = append(b.asked, name)
	i := slices.IndexFunc(b.call.Args, func(a Arg) bool { return a.Name == name })
	if i < 0 {
		return Arg{}, false
	}
	return b.call.Args[i], true
}

// Given reports whether the word has an argument.
func (b *Binder) Given(name string) bool {
	_, given := b.arg(name)
	return given
}

// Number returns an argument that is a number.
func (b *Binder) Number(name string, fallback fixed.Num) fixed.Num {
	arg, given := b.arg(name)
	if !given {
		return fallback
	}
	if arg.Words != nil || arg.Truth {
		b.Fail(fmt.Errorf("%s must be a number", name))
	}
	return arg.Number
}

// Int returns an argument that is a whole number, no less than least.
func (b *Binder) Int(name string, fallback, least int) int {
	n := b.Number(name, fixed.Int(fallback))
	if !n.Whole() || n.Floor() < least {
		b.Fail(fmt.Errorf("%s must be a whole number of at least %d, not %v", name, least, n))
		return fallback
	}
	return n.Floor()
}

// Flag returns an argument that is true or false, and false if it is left out.
func (b *Binder) Flag(name string) bool {
	arg, _ := b.arg(name)
	if arg.Words != nil {
		b.Fail(fmt.Errorf("%s must be true or false", name))
	}
	return arg.Number != 0
}

// Words returns an argument that is a word or a list of them.
func (b *Binder) Words(name string) []string {
	arg, given := b.arg(name)
	if given && arg.Words == nil {
		b.Fail(fmt.Errorf("%s must be text", name))
	}
	return arg.Words
}

// Word returns an argument that is one word. It is required if fallback is "".
func (b *Binder) Word(name, fallback string) string {
	words := b.Words(name)
	switch {
	case len(words) == 1:
		return words[0]
	case len(words) > 1:
		b.Fail(fmt.Errorf("%s must be one word, not a list", name))
	case fallback == "":
		b.Fail(fmt.Errorf("%s is missing", name))
	}
	return fallback
}

// Choice returns an argument that is one of some words, by default the first.
func (b *Binder) Choice(name string, valid ...string) string {
	word := b.Word(name, valid[0])
	if !slices.Contains(valid, word) {
		b.Fail(text.Unknown(name, word, valid))
		return valid[0]
	}
	return word
}

// In binds a port that the word reads. Its argument is a number, "self",
// "memory.key", or the name of something that a sensor or an earlier leaf has
// written; by default, the port's own name.
func (b *Binder) In(name string) Port {
	port, source := b.bind(name)
	if !b.scope.readable(port) {
		b.Fail(fmt.Errorf("%s: %w", name, text.Unknown("value", source, b.scope.readableNames())))
	}
	if port.slot != 0 && !port.inTree {
		b.late = true
	}
	return port
}

// Out binds a port that a leaf writes, under the name that its argument gives.
func (b *Binder) Out(name string) Port {
	port, source := b.bind(name)
	if !port.inTree {
		b.Fail(fmt.Errorf("%s cannot be written to %s", name, source))
		return port
	}
	b.scope.markWritten(port)
	return port
}

// Visible returns, by name, the ports of all that has been found or written so far.
func (b *Binder) Visible() map[string]Port {
	ports := map[string]Port{}
	for _, name := range b.scope.readableNames() {
		ports[name] = b.scope.port(name)
	}
	return ports
}

// Late marks an input as too costly to read early. It is then read only after the
// action's sensors have run, and never by [Minds.Seeking].
func (b *Binder) Late() { b.late = true }

// Pure says that a sensor or an input may run for several minds at the same time. It then writes
// nothing that another mind's words read, and finds routes only through [Context.Reader].
func (b *Binder) Pure() { b.purity.always = true }

// OnlyIf gives a sensor or an input a quick test, which is pure as in [Binder.Pure]. Whenever
// the test fails, the word must give nothing or zero, and may then not be run at all.
func (b *Binder) OnlyIf(test func(self world.ID) bool) { b.purity.onlyIf = test }

// boundPurity returns what the word has promised, if its arguments let it keep that.
func (b *Binder) boundPurity() purity {
	if b.readsMemory {
		return purity{}
	}
	return b.purity
}

// bind returns the port that an argument names, and what to call it in an error.
func (b *Binder) bind(name string) (port Port, source string) {
	arg, given := b.arg(name)
	if given && arg.Words == nil {
		return Port{constant: Number(arg.Number)}, "a number"
	}
	source = b.Word(name, name)
	b.readsMemory = b.readsMemory || strings.HasPrefix(source, memoryPrefix)
	return b.scope.port(source), source
}

// askedNames lists in order the arguments that the word has asked for.
func (b *Binder) askedNames() []string { return slices.Compact(slices.Sorted(slices.Values(b.asked))) }

// finish returns the first mistake, with the place where it was made.
func (b *Binder) finish() error {
	for _, arg := range b.call.Args {
		if !slices.Contains(b.asked, arg.Name) {
			// A misspelt argument is the cause of any that seems to be missing.
			b.err = text.UnknownMember("argument", arg.Name, b.askedNames())
			break
		}
	}
	return b.call.blame(b.err)
}
