// Package listing holds a public surface, such as exported names or flags, against
// what has been promised of it.
//
// A surface is a set of lines, kept in two files. The released file is never written
// here, so no flag can approve the loss of one of its lines. The unreleased file has
// what was added since, and an update rewrites it. To release, move its lines to the
// end of the released file, and renew that file's digest.
package listing

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"strings"
)

// Listing names the two files of a surface.
type Listing struct {
	Released   string
	Digest     string // of the released file, so that no merge or edit changes it unnoticed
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
	if digest := digestOf(released); digest != l.Digest {
		return nil, fmt.Errorf("%s may change only at a release, and its digest has become %s", l.Released, digest)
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
	return os.WriteFile(path, joinLines(lines), 0o644)
}

func digestOf(lines []string) string {
	sum := sha256.Sum256(joinLines(lines))
	return hex.EncodeToString(sum[:8])
}

func joinLines(lines []string) (content []byte) {
	for _, line := range lines {
		content = append(content, line+"\n"...)
	}
	return content
}
