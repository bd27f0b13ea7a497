// Package arg holds the types of argument that a command can take.
//
// An [Arg] is bound to the variable that receives its value, as a flag is in
// package flag. It knows its word in the usage text, how to parse itself and what
// to suggest for completion. A [Form] is a command's arguments in order:
//
//	arg.Form{
//		arg.Name("ITEM", &a.item, craftableNames),
//		arg.Count(&a.count, 1, 100),
//		arg.After("priority", arg.Priority(&a.priority)),
//	}
//
// reads "meal 12 priority 9", and is shown as "ITEM N [priority P]".
//
// Completion runs the same parser over the words typed so far, and collects the
// arguments that find the line at its end. There is no second grammar.
package arg

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/text"
)

// Arg is one part of a form.
type Arg struct {
	usage    string // without the brackets of an optional one
	role     Role
	optional bool
	repeats  bool

	// matches tells whether a word belongs to an optional argument, or else to a later one.
	// If it is nil, every word belongs.
	matches func(word string) bool
	keyword string // the word that introduces it, if there is one

	parse   func(in *Input) error // called only when a word is left
	suggest Source                // may be nil
}

// Role says which control of a screen can supply an argument. See [Values].
type Role uint8

// The roles.
const (
	OtherRole    Role = iota // it can only be typed
	TileRole                 // the cursor
	AreaRole                 // two corners
	ObjectRole               // a creature, a kind or a choice, picked before the place
	ListRole                 // a list of names, such as a stockpile's filter
	CountRole                // a number
	PriorityRole             // 1 to 9
	ForceRole                // the switch that skips the safety check
	FileRole                 // a prompt
)

// Source lists the words that an argument could be.
type Source func(Context) []string

// Context is what completion can draw on.
type Context struct {
	view.Reader
	Foe string // the name or id of the foe that the player is pointing at, if any
}

func constant(words ...string) Source {
	return func(Context) []string { return words }
}

// String returns the argument as the usage text shows it.
func (a Arg) String() string {
	switch {
	case a.repeats:
		return "[" + a.usage + "]..."
	case a.optional:
		return "[" + a.usage + "]"
	}
	return a.usage
}

// read parses the argument, or passes over it if it is optional and absent.
func (a Arg) read(in *Input) error {
	if in.atEnd() {
		in.expect(a)
		if a.optional {
			return nil
		}
		return fmt.Errorf("%s is missing", a.usage)
	}
	if a.matches != nil && !a.matches(in.peek()) {
		if a.keyword != "" {
			in.keywords = append(in.keywords, a.keyword)
		}
		return nil
	}
	return a.parse(in)
}

// Called gives an argument another word in the usage text, and words to suggest.
func (a Arg) Called(usage string, suggest Source) Arg {
	a.usage = usage
	a.suggest = suggest
	return a
}

// Optional lets an argument be left off the end of a line, as in "[N]". Its
// variable then keeps the value that it had.
func Optional(a Arg) Arg {
	a.optional = true
	return a
}

// Keyword is a word that is given or not, as in "[flip]".
func Keyword(word string, given *bool) Arg {
	return Arg{
		usage:    word,
		optional: true,
		keyword:  word,
		matches:  func(typed string) bool { return strings.ToLower(typed) == word },
		suggest:  constant(word),
		parse: func(in *Input) error {
			in.next()
			*given = true
			return nil
		},
	}
}

// Force is "[force]".
func Force(given *bool) Arg {
	a := Keyword("force", given)
	a.role = ForceRole
	return a
}

// After is an optional argument that a keyword introduces, as in "[priority P]".
func After(keyword string, value Arg) Arg {
	a := Keyword(keyword, nil)
	a.usage = keyword + " " + value.usage
	a.role = value.role
	a.parse = func(in *Input) error {
		in.next()
		return value.read(in)
	}
	return a
}

// Form is the arguments of a command, in order.
type Form []Arg

// String returns the form as the usage text shows it.
func (f Form) String() string {
	parts := make([]string, len(f))
	for i, a := range f {
		parts[i] = a.String()
	}
	return strings.Join(parts, " ")
}

// Parse reads the rest of a line into the variables that the form is bound to.
func (f Form) Parse(in *Input) error {
	for _, a := range f {
		if err := a.read(in); err != nil {
			return err
		}
	}
	switch {
	case in.atEnd():
		return nil
	case len(in.keywords) > 0:
		return text.Unknown("word", strings.ToLower(in.peek()), in.keywords)
	}
	return fmt.Errorf("%q is one word too many", text.Clip(in.peek()))
}

// Suggest lists the words that could follow the rest of a line, and reports whether a tile could.
func (f Form) Suggest(in *Input, context Context) (words []string, tile bool) {
	for _, a := range f {
		_ = a.read(in) // a mistake in one word does not stop the completion of the next
	}
	for _, a := range in.expected {
		if a.suggest != nil {
			words = append(words, a.suggest(context)...)
		}
		tile = tile || a.role == TileRole || a.role == AreaRole
		if !a.optional {
			break
		}
	}
	return words, tile
}

// Count returns how many of the arguments have a role.
func (f Form) Count(role Role) (count int) {
	for _, a := range f {
		if a.role == role {
			count++
		}
	}
	return count
}

// RequiresOnly reports whether every argument that must be given has one of some roles.
func (f Form) RequiresOnly(roles ...Role) bool {
	return !slices.ContainsFunc(f, func(a Arg) bool { return !a.optional && !slices.Contains(roles, a.role) })
}
