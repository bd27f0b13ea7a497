// Package text handles text that people write or read: it decodes files as editors
// save them, makes strings safe for a terminal, suggests corrections for misspelt
// names, and helps to build sentences.
package text

import (
	"io"
	"slices"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads r as UTF-8. A byte order mark is dropped, and UTF-16 that
// starts with one is converted.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, utf.BOMOverride(transform.Nop))
}

// Clean makes s safe to show on one line of a terminal: control characters
// become spaces, and invalid bytes become the replacement character.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, s)
}

// Clip shortens s to what an error message can quote.
func Clip(s string) string {
	const maxLength = 40
	if runes := []rune(s); len(runes) > maxLength {
		return string(runes[:maxLength]) + "..."
	}
	return s
}

// ShortName returns a name without its namespace: "nest" for "magpie:nest".
func ShortName(name string) string { return name[strings.LastIndexByte(name, ':')+1:] }

// HasWord reports whether a word is one of those of a phrase, in any letter case. Hyphens part words too.
func HasWord(phrase, word string) bool {
	words := strings.Fields(strings.ReplaceAll(phrase, "-", " "))
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}
