package modkit_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"colony/internal/lua/modkit"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func pack(t *testing.T, mod, output string) []byte {
	t.Helper()
	if _, err := modkit.Pack(mod, output, sim.Options{}); err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func hashOf(t *testing.T, mod string) string {
	t.Helper()
	scripts, err := script.Load(script.Options{Mods: []string{mod}})
	if err != nil {
		t.Fatal(err)
	}
	return scripts.Mods()[0].Hash
}

func TestAPackIsTheSameEachTimeAndHasNoLitter(t *testing.T) {
	mod := folderOf(t, map[string]string{
		"init.lua": `colony.mod "pet" {} require "lib.a"`, "lib/a.lua": "", "README.md": "",
		".git/HEAD": "", ".luarc.json": "", "colony.d.lua": "", "init.lua~": "", "lib/a.lua.bak": "", "Thumbs.db": "",
	})
	output := filepath.Join(mod, "pet.zip")
	first := pack(t, mod, output)
	if err := os.Chtimes(filepath.Join(mod, "init.lua"), time.Unix(1e9, 0), time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(first, pack(t, mod, output)) {
		t.Error("the second zip differs")
	}
	archive, err := zip.NewReader(bytes.NewReader(first), int64(len(first)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	if !slices.Equal(names, []string{"pet/README.md", "pet/init.lua", "pet/lib/a.lua"}) {
		t.Errorf("it has %q", names)
	}
	if hashOf(t, mod) != hashOf(t, output) {
		t.Error("the zip's hash is not the folder's")
	}
}

func TestPackRefusesAndLeavesWhatWasThere(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"good.lua": "", "other.lua": "", "broken.lua": "error('no')", "photos.zip": "mine",
		"hides/init.lua": `require "a.d"`, "hides/a/d.lua": "", "lacks/init.lua": `require "__MACOSX.a"`, "lacks/__MACOSX/a.lua": "",
	})
	in := func(name string) string { return filepath.Join(folder, name) }
	pack(t, in("hides"), in("hides.zip"))
	pack(t, in("other.lua"), in("other.zip"))
	for _, c := range []struct{ mod, output, want string }{
		{"good.lua", "photos.zip", "exists already"},
		{"good.lua", "other.zip", "exists already"},
		{"good.lua", "good.txt", "must end in .zip"},
		{"broken.lua", "broken.zip", "broken.lua:1: no"},
		{"lacks", "lacks.zip", "its zip would not load"},
		{"other.zip", "again.zip", "a zip already"},
	} {
		before, _ := os.ReadFile(in(c.output))
		_, err := modkit.Pack(in(c.mod), in(c.output), sim.Options{})
		testgame.WantError(t, "packing "+c.mod, err, c.want)
		if after, _ := os.ReadFile(in(c.output)); !bytes.Equal(before, after) {
			t.Errorf("%s has changed", c.output)
		}
	}
	if left, _ := filepath.Glob(in(".*")); left != nil {
		t.Errorf("it left %q", left)
	}
}
