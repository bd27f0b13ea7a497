// Package listing holds a public surface, such as exported names or flags, against
// what has been promised of it.
//
// A surface is a set of lines, kept in two files. The released file is never written
// here, so no flag can approve the loss of one of its lines. The unreleased file has
// what was added since, and an update rewrites it. To release, move its lines to the
// end of the released file.
package listing

import (
	"os"
	"slices"
	"strings"
)

// Listing names the two files of a surface.
type Listing struct {
	Released   string
	Unreleased string

	// Extends, if set, reports whether a changed line keeps all that a released one promised.
	Extends func(current, released string) bool
}

// Check returns a complaint for each difference between the files and the current
// lines. With update, it first rewrites the unreleased file.
func (l Listing) Check(current []string, update bool) (complaints []string, err error) {
	released, err := readLines(l.Released)
	if err != nil {
		return nil, err
	}
	added := without(current, released)
	if update {
		if err := writeLines(l.Unreleased, added); err != nil {
			return nil, err
		}
	}
	unreleased, err := readLines(l.Unreleased)
	if err != nil {
		return nil, err
	}
	for _, line := range without(released, current) {
		extends := func(changed string) bool { return l.Extends != nil && l.Extends(changed, line) }
		if !slices.ContainsFunc(added, extends) {
			complaints = append(complaints, "released and gone, which breaks whatever uses it: "+line)
		}
	}
	for _, line := range without(added, unreleased) {
		complaints = append(complaints, "new; if it is to be kept for ever, run this test with -update: "+line)
	}
	for _, line := range without(unreleased, added) {
		complaints = append(complaints, "unreleased and gone; if that is meant, run this test with -update: "+line)
	}
	return complaints, nil
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func readLines(path string) ([]string, error) {
	content, err := os.ReadFile(path)
	return strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

func writeLines(path string, lines []string) error {
	var content strings.Builder
	for _, line := range lines {
		content.WriteString(line + "\n")
	}
	return os.WriteFile(path, []byte(content.String()), 0o644)
}
