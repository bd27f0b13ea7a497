package command

import (
	"slices"
	"strings"

	"colony/internal/sim/command/arg"
)

// Completion is what can come next on a command line.
type Completion struct {
	Before string   // the line without the word that is being typed
	Words  []string // what that word could become, sorted
	Tile   bool     // a tile can come here
}

// Complete returns the ways to finish the last word of a line.
func Complete(line string, usages []Usage, context arg.Context) Completion {
	next := Completion{Before: line[:strings.LastIndex(line, " ")+1]}
	in := arg.NewInput(next.Before)
	verb := in.Verb()
	if verb == "" {
		for _, usage := range usages {
			next.Words = append(next.Words, usage.Verb)
		}
	} else if usage, err := Find(verb, usages); err == nil {
		next.Words, next.Tile = usage.newForm().Suggest(in, context)
	}
	typed := strings.ToLower(line[len(next.Before):])
	next.Words = slices.DeleteFunc(next.Words, func(word string) bool { return !completes(word, typed) })
	slices.Sort(next.Words)
	next.Words = slices.Compact(next.Words)
	next.Tile = next.Tile && typed == ""
	return next
}

// completes reports whether a word begins with what was typed, with or without its namespace.
func completes(word, typed string) bool {
	word = strings.ToLower(word)
	return word != "" && (strings.HasPrefix(word, typed) || strings.Contains(word, ":"+typed))
}
