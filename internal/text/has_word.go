package text

import (
	"slices"
	"strings"
)

// HasWord reports whether a word is one of those of a phrase, in any letter case. Hyphens part words too.
func HasWord(phrase, word string) bool {
	words := strings.Fields(strings.ReplaceAll(phrase, "-", " "))
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}
