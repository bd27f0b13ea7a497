package ui

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestASaveAsksAboutItsModsAndIsLeftAsItIs(t *testing.T) {
	for key, modsLeft := range map[string]int{"g": 1, "w": 0} {
		lost, edited := testgame.Write(t, "lost.lua", ""), testgame.Write(t, "edited.lua", "")
		p := playing(t, 1<<24, Options{})
		game := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "hall.lua", hall), Mods: []string{lost, edited}})
		if err := errors.Join(play.Start(game.Game, p.app.folder).Close(), os.Remove(lost), os.WriteFile(edited, []byte("-- new"), 0o600)); err != nil {
			t.Fatal(err)
		}
		found, _ := p.app.folder.List()
		original, _ := os.ReadFile(found[0].Path)

		p.press("c")
		p.sees(`mod "lost" is no longer`, `"edited" has changed`, "Go on with the changed edited, without lost", "Go on without lost and edited")
		p.press("Esc")
		p.seesNo("Go on")
		p.press("c " + key)
		p.sees("The old save is left as it is")
		session := p.app.session.Load()
		if mods := play.Read(session, (*sim.Game).Mods); len(mods) != modsLeft {
			t.Errorf("%s went on with %v", key, mods)
		}
		// One autosave is at the same tick as the original, and the next supersedes it.
		for range 2 {
			if err := session.Autosave(); err != nil {
				t.Fatal(err)
			}
			session.Step()
		}
		if now, err := os.ReadFile(found[0].Path); err != nil || !bytes.Equal(now, original) {
			t.Errorf("after %s the original save has changed: %v", key, err)
		}
	}
}
