package ai

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Call is one use of a word: a node of a tree, a sensor or a consideration.
type Call struct {
	Word     string
	Source   string // file:line
	Args     []Arg
	Children []Call
	// Script, if set, stands in for a word of the library.
	Script func(*Binder) Script
}

// Script is code that can serve as any kind of word.
type Script interface {
	Sensor
	Input
	Leaf
}

// Arg is a named argument. It is words if there are any, and else a number.
type Arg struct {
	Name   string
	Words  []string
	Number fixed.Num
	Truth  bool // the number was written as true or false
}

// Binder gives a word its arguments. A mistake is kept, and reported after the
// word is made, as is any argument that the word did not ask for.
type Binder struct {
	call  Call
	scope *scope
	asked []string
	err   error
	// senses is whether the word reads what a sensor found.
	senses bool
}

// Fail reports a mistake in the arguments, unless err is nil.
func (b *Binder) Fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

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
	switch words := b.Words(name); {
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
	if port.slot != 0 && port.inTree && !b.scope.written[port.slot] || port.slot == 0 && port.read == nil && port.constant.Empty() {
		b.Fail(fmt.Errorf("%s: %w", name, text.Unknown("value", source, b.scope.readable())))
	}
	b.senses = b.senses || port.slot != 0 && !port.inTree
	return port
}

// Out binds a port that a leaf writes, under the name that its argument gives.
func (b *Binder) Out(name string) Port {
	port, source := b.bind(name)
	if !port.inTree {
		b.Fail(fmt.Errorf("%s cannot be written to %s", name, source))
		return port
	}
	b.scope.written[port.slot] = true
	return port
}

// Visible returns, by name, the ports of all that has been found or written so far.
func (b *Binder) Visible() map[string]Port {
	ports := map[string]Port{}
	for _, name := range b.scope.readable() {
		ports[name] = b.scope.port(name)
	}
	return ports
}

// Late has the word weighed after the sensors have run, and never on another
// mind's behalf. It is for inputs that are not cheap.
func (b *Binder) Late() { b.senses = true }

func (b *Binder) bind(name string) (port Port, source string) {
	if arg, given := b.arg(name); given && arg.Words == nil {
		return Port{constant: Number(arg.Number)}, "a number"
	}
	source = b.Word(name, name)
	return b.scope.port(source), source
}

// finish returns the first mistake, with the place where it was made.
func (b *Binder) finish() error {
	for _, arg := range b.call.Args {
		if !slices.Contains(b.asked, arg.Name) {
			// A misspelt argument is the cause of any that seems to be missing.
			b.err = text.Unknown("argument", arg.Name, slices.Compact(slices.Sorted(slices.Values(b.asked))))
			break
		}
	}
	return b.call.blame(b.err)
}

func (c Call) blame(err error) error {
	return world.Declared{Name: c.Word, Source: c.Source}.Blame(err)
}

// scope names the values that the words of one tree, or of one use of a
// subtree, can see.
type scope struct {
	library *Library
	ports   map[string]Port
	tree    *tree        // that new names get slots in; nil outside trees
	written map[int]bool // by slot
}

func (s *scope) port(name string) Port {
	if port, known := s.ports[name]; known {
		return port
	}
	if name == "self" {
		return Port{read: Entity}
	}
	if key, ok := strings.CutPrefix(name, "memory."); ok && s.library.Recall != nil {
		return Port{read: func(id world.ID) Value { return s.library.Recall(id, key) }}
	}
	if s.tree == nil {
		return Port{}
	}
	s.tree.slots++
	s.tree.names = append(s.tree.names, name)
	s.ports[name] = Port{slot: s.tree.slots, inTree: true}
	return s.ports[name]
}

func (s *scope) readable() []string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(s.ports)), func(name string) bool {
		return s.ports[name].inTree && !s.written[s.ports[name].slot]
	})
	return append(names, "self")
}
