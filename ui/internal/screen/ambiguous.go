package screen

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// ambiguousMayBeWide reports whether the terminal may give two cells to the characters
// whose width Unicode leaves open. Those include the blocks and lines of the map and its frames.
func ambiguousMayBeWide(getenv func(string) string) bool {
	if chosen := strings.ToLower(getenv("RUNEWIDTH_EASTASIAN")); chosen != "" {
		return slices.Contains([]string{"1", "true", "yes"}, chosen)
	}
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"))
	language, _, _ := strings.Cut(locale, "_")
	return slices.Contains([]string{"ja", "ko", "zh"}, language)
}

// isAmbiguous includes every character that frames and gauges are made of, so that they keep to one style.
func isAmbiguous(character string) bool {
	first, _ := utf8.DecodeRuneInString(character)
	return asciiFallbacks[first] != "" || width.LookupRune(first).Kind() == width.EastAsianAmbiguous
}
