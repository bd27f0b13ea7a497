package listing

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOnlyWhatIsUnreleasedCanBeUpdated(t *testing.T) {
	released := []string{"dig", "build"}
	for _, c := range []struct {
		current    string
		want       string // the one complaint, if any
		afterwards string // the same, with update and from then on
	}{
		{"build dig squad", "", ""},
		{"dig build squad wire", "new; if it is to be kept for ever, run this test with -update: wire", ""},
		{"dig build", "unreleased and gone; if that is meant, run this test with -update: squad", ""},
		{"dig+ build squad", "new; if it is to be kept for ever, run this test with -update: dig+", ""},
		{
			"dig squad",
			"released and gone, which breaks whatever uses it: build",
			"released and gone, which breaks whatever uses it: build",
		},
	} {
		l := Listing{
			Released:   filepath.Join(t.TempDir(), "released.txt"),
			Unreleased: filepath.Join(t.TempDir(), "unreleased.txt"),
			Digest:     digestOf(released),
			Extends:    func(current, released string) bool { return current == released+"+" },
		}
		write(t, l.Released, released)
		write(t, l.Unreleased, []string{"squad"})
		check := func(update bool, want string) {
			t.Helper()
			complaints, err := l.Check(strings.Fields(c.current), update)
			if got := strings.Join(complaints, "\n"); got != want || err != nil {
				t.Errorf("%q, with update %v: got %q and %v, want %q", c.current, update, got, err, want)
			}
		}
		check(false, c.want)
		check(true, c.afterwards)
		check(false, c.afterwards)
		if lines, _ := readLines(l.Released); !slices.Equal(lines, released) {
			t.Errorf("%q: the released file became %q", c.current, lines)
		}
	}
}

func TestAMissingOrEditedReleasedFileIsAnError(t *testing.T) {
	folder := t.TempDir()
	l := Listing{
		Released:   filepath.Join(folder, "released.txt"),
		Digest:     digestOf([]string{"dig", "build"}),
		Unreleased: filepath.Join(folder, "unreleased.txt"),
	}
	_, err := l.Check([]string{"dig"}, true)
	if err == nil {
		t.Error("an update made up for the missing file")
	}
	write(t, l.Released, []string{"dig"})
	_, err = l.Check([]string{"dig"}, true)
	if err == nil {
		t.Error("a line was taken out of the released file unnoticed")
	}
}

func write(t *testing.T, path string, lines []string) {
	t.Helper()
	if err := writeLines(path, lines); err != nil {
		t.Fatal(err)
	}
}
