package modkit_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	tree := fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestWhatSystemsLeaveInAFolderIsNoModAndNoScenario(t *testing.T) {
	const junk = "\x00\x05\x16\x07"
	folder := folderOf(t, map[string]string{
		"ants/init.lua": "", "ants/._init.lua": junk, "ants/._scenario.lua": junk,
		"._ants": junk, "._bees.lua": junk, "~$bees.lua": junk, ".DS_Store": junk, "Thumbs.db": junk,
		"__MACOSX/ants/._init.lua": junk,
	})
	mods, err := modkit.Folder(folder).List()
	if err != nil || len(mods) != 1 || mods[0].Name != "ants" {
		t.Fatalf("the mods are %v, %v", mods, err)
	}
	if found, err := modkit.Check(mods[0].Path, sim.Options{}); err != nil || len(found.Warnings) > 0 {
		t.Errorf("the check gave %+v, %v", found, err)
	}
}

func TestANewModCannotHaveANameThatWindowsReserves(t *testing.T) {
	parent := t.TempDir()
	for _, name := range []string{"aux", "con", "nul", "prn", "com1", "lpt9"} {
		if _, err := modkit.Create(parent, name); err == nil || !strings.Contains(err.Error(), "Windows") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	if made, _ := os.ReadDir(parent); len(made) > 0 {
		t.Errorf("it made %v", made)
	}
}

func TestACheckWarnsOfFilesThatWindowsCannotHave(t *testing.T) {
	if !filepath.IsLocal("aux") {
		t.Skip("this system cannot have such files")
	}
	folder := folderOf(t, map[string]string{"con/init.lua": `require "lib.aux"`, "con/lib/aux.lua": "", "con/.git/nul": ""})
	found, err := modkit.Check(filepath.Join(folder, "con"), sim.Options{})
	warnings := found.Warnings
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0], `"con"`) || !strings.Contains(warnings[1], `"aux.lua"`) {
		t.Errorf("the warnings are %q, %v", warnings, err)
	}
}
