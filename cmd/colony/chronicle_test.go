package main

import (
	"os"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestTheChronicleOfASaveReplacesOnlyItsOwnPage(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	g := testgame.New(t, sim.Options{Seed: 4, Size: world.Pt(64, 48)})
	g.Run(2)
	g.SaveAs("my fort.save")
	for range 2 {
		if got := colony("", "chronicle", "my fort.save"); got.status != 0 || !strings.Contains(got.stdout, "my fort.html") {
			t.Fatalf("got %+v", got)
		}
	}
	if page, err := os.ReadFile("my fort.html"); err != nil || !strings.Contains(string(page), "was founded by") {
		t.Errorf("the page has no story: %v", err)
	}
	if err := os.WriteFile("mine.html", []byte("<p>Mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]string{
		"--output=mine.html":     "is not the page of a chronicle; name another with --output",
		"--output=my fort.save":  "is not the page of a chronicle",
		"--output=.":             "is not the page of a chronicle",
		"--output=absent/x.html": "cannot write absent/x.html",
		"--output=":              "--output needs the name of a file",
		"--text,--output=x.html": "does not go with --output",
		"other.save":             "one word too many",
	} {
		got := colony("", append([]string{"chronicle", "my fort.save"}, strings.Split(flags, ",")...)...)
		if got.status != statusCannotPlay || !strings.Contains(got.stderr, want) {
			t.Errorf("with %s, got %+v", flags, got)
		}
	}
	mine, _ := os.ReadFile("mine.html")
	if files, _ := os.ReadDir("."); string(mine) != "<p>Mine" || len(files) != 3 {
		t.Errorf("the other page is now %q, among %v", mine, files)
	}
	if got := colony("", "chronicle", "my fort.save", "--text"); !strings.Contains(got.stdout, "Setting out\n") {
		t.Errorf("as text, got %+v", got)
	}
}
