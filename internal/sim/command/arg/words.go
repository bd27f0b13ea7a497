package arg

import (
	"slices"
	"strings"

	"colony/internal/text"
)

// Name names something that the rules declare, such as a kind or a tile. It is
// read in lower case, and a mod's namespace may be left off.
func Name(usage string, name *string, suggest Source) Arg {
	return Arg{usage: usage, role: ObjectRole, suggest: suggest, parse: func(in *Input) error {
		*name = in.name(in.next())
		return nil
	}}
}

// Names is any number of names, with spaces or commas between them, as in "[ITEM]...".
func Names(usage string, names *[]string, suggest Source) Arg {
	return list(usage, suggest, func(in *Input, word string) { *names = append(*names, in.name(word)) })
}

// Words is like [Names], for words that keep their case.
func Words(usage string, words *[]string, suggest Source) Arg {
	return list(usage, suggest, func(_ *Input, word string) { *words = append(*words, word) })
}

func list(usage string, suggest Source, add func(in *Input, word string)) Arg {
	a := Arg{usage: usage, role: ListRole, optional: true, repeats: true, suggest: suggest}
	a.parse = func(in *Input) error {
		for !in.atEnd() {
			for word := range strings.FieldsFuncSeq(in.next(), func(r rune) bool { return r == ',' }) {
				add(in, word)
			}
		}
		in.expect(a)
		return nil
	}
	return a
}

// Word is one word that keeps its case, such as a name that the player has chosen.
func Word(usage string, word *string, suggest Source) Arg {
	return Arg{usage: usage, role: ObjectRole, suggest: suggest, parse: func(in *Input) error {
		*word = in.next()
		return nil
	}}
}

// Who is "WHO", the name or the id of an entity.
func Who(who *string, suggest Source) Arg { return Word("WHO", who, suggest) }

// File is "FILE": the rest of the line, with its case and its spaces.
func File(path *string) Arg {
	return Arg{usage: "FILE", role: FileRole, parse: func(in *Input) error {
		*path = in.rest()
		return nil
	}}
}

// Option is one word of a [Choice], and the value that it stands for.
type Option[T comparable] struct {
	Word  string
	Value T
}

// Choice is one of a few words, as in "left|right".
func Choice[T comparable](chosen *T, options ...Option[T]) Arg {
	var words []string
	for _, option := range options {
		words = append(words, option.Word)
	}
	parse := func(in *Input) error {
		word := strings.ToLower(in.next())
		i := slices.Index(words, word)
		if i < 0 {
			return text.Unknown("word", word, words)
		}
		*chosen = options[i].Value
		return nil
	}
	return Arg{usage: strings.Join(words, "|"), role: ObjectRole, suggest: constant(words...), parse: parse}
}

// OnOff is "on|off".
func OnOff(on *bool) Arg { return Choice(on, Option[bool]{"on", true}, Option[bool]{"off", false}) }
