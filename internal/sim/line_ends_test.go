package sim_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

// modFiles is the content of a mod's init.lua and of the file that it requires.
type modFiles [2]string

var tinMod = modFiles{"require 'more'\nassert([[a\nb]] == 'a\\nb')\n", "colony.item 'tin:cup' {\n}\n"}

func (m modFiles) write(t *testing.T, folder string) {
	t.Helper()
	for i, name := range []string{"init.lua", "more.lua"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(m[i]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// release1Hash is the hash that release 1 saved.
func (m modFiles) release1Hash() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d:%s%d:%s", len(m[0]), m[0], len(m[1]), m[1]))
	return fmt.Sprintf("%x", sum[:16])
}

func TestLineEndsAndAByteOrderMarkDoNotChangeAMod(t *testing.T) {
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	stored := map[string]modFiles{
		"LF":           tinMod,
		"CRLF":         {crlf(tinMod[0]), crlf(tinMod[1])},
		"BOM and CRLF": {"\ufeff" + crlf(tinMod[0]), "\ufeff" + crlf(tinMod[1])},
		"one of each":  {tinMod[0], crlf(tinMod[1])},
		"one BOM":      {"\ufeff" + tinMod[0], crlf(tinMod[1])},
	}
	folder := t.TempDir()
	scenario := testgame.Write(t, "cell.lua", `return { map = [[.]] }`)
	for then, before := range stored {
		before.write(t, folder)
		file := fileOf(t, testgame.New(t, sim.Options{Scenario: scenario, Mods: []string{folder}}))
		if file.Mods[0].Hash != tinMod.release1Hash() {
			t.Errorf("with %s, the mod has another hash", then)
		}
		file.Mods[0].Hash = before.release1Hash()
		for now, after := range stored {
			if !testgame.Long() && now != "LF" && then != "LF" {
				continue
			}
			after.write(t, folder)
			if game, err := sim.Open(file, sim.Options{RefuseChanged: true}); err != nil || game.Adapted() != "" {
				t.Errorf("a hash of release 1 with %s does not match %s: %v", then, now, err)
			}
		}
		modFiles{before[0], before[1] + "\n"}.write(t, folder)
		_, err := sim.Open(file, sim.Options{RefuseChanged: true})
		testgame.WantError(t, "adding a line with "+then, err, "has changed")
	}
}

func TestAHashOfRelease1MatchesTheSameBytesHoweverOdd(t *testing.T) {
	folder := t.TempDir()
	odd := modFiles{strings.Replace(tinMod[0], "\n", "\r\n", 1), strings.ReplaceAll(tinMod[1], "\n", "\r")}
	odd.write(t, folder)
	scenario := testgame.Write(t, "cell.lua", `return { map = [[.]] }`)
	file := fileOf(t, testgame.New(t, sim.Options{Scenario: scenario, Mods: []string{folder}}))
	file.Mods[0].Hash = odd.release1Hash()
	if _, err := sim.Open(file, sim.Options{RefuseChanged: true}); err != nil {
		t.Error(err)
	}
}
