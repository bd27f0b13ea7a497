// Package text handles words that come from people and go back to them: files
// as editors save them, names that must stay plain text, and near misses.
package text

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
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
	const most = 40
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return s
}

// ShortName returns a name without its namespace: "nest" for "magpie:nest".
func ShortName(name string) string { return name[strings.LastIndexByte(name, ':')+1:] }

// Nearest returns the valid word that word is most likely a slip for.
func Nearest(word string, valid []string) (nearest string, found bool) {
	word = strings.ToLower(Clip(word))
	allowed := max(2, len(word)/3)
	best := 0
	for _, candidate := range valid {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		if short := ShortName(lower); short != lower {
			distance = min(distance, levenshtein.ComputeDistance(word, short))
		}
		if len(word) >= 3 && strings.HasPrefix(lower, word) {
			distance = min(distance, allowed)
		}
		if distance > allowed || distance >= len(lower) {
			continue
		}
		// Swapped letters are the commonest slip, so shared letters break ties.
		score := distance*100 - sharedLetters(word, lower)
		if !found || score < best {
			nearest, best, found = candidate, score, true
		}
	}
	return nearest, found
}

func sharedLetters(a, b string) (n int) {
	for _, r := range a {
		if strings.ContainsRune(b, r) {
			n++
		}
	}
	return n
}

// Unknown returns the error for a word that is not among the valid ones. It
// offers the nearest, or else lists them if they are few.
func Unknown(what, word string, valid []string) error {
	const listable = 12
	if nearest, found := Nearest(word, valid); found {
		return fmt.Errorf("unknown %s %q; did you mean %q?", what, Clip(word), nearest)
	}
	if mod, _, spaced := strings.Cut(word, ":"); spaced && !slices.ContainsFunc(valid, func(v string) bool { return strings.HasPrefix(v, mod+":") }) {
		return fmt.Errorf("unknown %s %q; is its mod loaded?", what, Clip(word))
	}
	if len(valid) > 0 && len(valid) <= listable {
		return fmt.Errorf("unknown %s %q; expected %s", what, Clip(word), Join(valid, "or"))
	}
	return fmt.Errorf("unknown %s %q", what, Clip(word))
}

// Join lists words as a sentence does: "a, b and c".
func Join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Indefinite puts "a" or "an" before a noun, going by its first letter.
func Indefinite(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	runes := []rune(s)
	if len(runes) > 0 {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}
