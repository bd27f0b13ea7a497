package planfile_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"colony/internal/app/planfile"
	"colony/internal/tools/testgame"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestALibraryHasThePlayersPlansFirst(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my plans")
	library := planfile.Library(folder)
	entry, exists, err := library.Named(" Shaft ")
	if exists || err != nil {
		t.Fatalf("exists %v, error %v", exists, err)
	}
	must(t, library.Save(entry, "about: mine\npicture:\n."))
	for _, name := range []string{"a hall.PLAN", "b.plan.txt", "._Shaft.plan", "notes.txt"} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("picture:\n?"), 0o600))
	}
	entries, err := library.List()
	must(t, err)
	var names []string
	for _, e := range entries[:4] {
		names = append(names, e.Name)
	}
	if !slices.Equal(names, []string{"a hall", "b", "Shaft", "bedrooms"}) {
		t.Errorf("the list begins %q", names)
	}
	if _, exists, _ := library.Named("SHAFT.plan"); !exists {
		t.Error("a name in another case would replace the file unasked on Windows")
	}
	for _, name := range []string{"shaft", entry.Path, `"` + entry.Path + `"`} {
		if p, err := library.Open(name); err != nil || p.About != "mine" {
			t.Errorf("%s: %v", name, err)
		}
	}
	must(t, entry.Delete())
	if p, err := library.Open("Shaft"); err != nil || p.About == "mine" {
		t.Errorf("the game's own shaft is not found: %v", err)
	}
	for name, want := range map[string]string{
		"a hall":                       "a hall.PLAN:2: the letter '?' is not in the legend",
		"bedroom":                      `there is no file bedroom, and unknown plan "bedroom"; did you mean "bedrooms"?`,
		folder:                         "it is not a file",
		filepath.Join(folder, "shaft"): "cannot read the plan",
	} {
		_, err := library.Open(name)
		testgame.WantError(t, name, err, want)
	}
	for name, want := range map[string]string{"": "needs a name", "../up": "hidden", "a/b": "cannot name a file", "con": "device"} {
		_, _, err := library.Named(name)
		testgame.WantError(t, name, err, want)
	}
}
