package ui

import (
	"bytes"
	"os"
	"testing"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestASaveAsksAboutItsModsAndIsLeftAsItIs(t *testing.T) {
	for key, modsLeft := range map[string]int{"g": 1, "w": 0} {
		lost := testgame.Write(t, "lost.lua", "")
		edited := testgame.Write(t, "edited.lua", "")
		p := playing(t, 1<<24, Options{})
		hallPath := testgame.Write(t, "hall.lua", hall)
		game := testgame.New(t, sim.Options{Scenario: hallPath, Mods: []string{lost, edited}})
		p.must(play.Start(game.Game, p.app.folder).Close())
		p.must(os.Remove(lost))
		p.rewrite(edited, "-- new")
		found, _ := p.app.folder.List()
		original, _ := os.ReadFile(found[0].Path)

		p.press("c")
		p.sees(`mod "lost" is no longer`, `"edited" has changed`)
		p.sees("Go on with the changed edited, without lost", "Go on without lost and edited")
		p.press("Esc")
		p.seesNo("Go on")
		p.press("c " + key)
		p.sees("The old save is left as it is")
		session := p.session()
		if mods := play.Read(session, (*sim.Game).Mods); len(mods) != modsLeft {
			t.Errorf("%s went on with %v", key, mods)
		}
		// One autosave is at the same tick as the original, and the next supersedes it.
		for range 2 {
			p.must(session.Autosave())
			session.Step()
		}
		if now, err := os.ReadFile(found[0].Path); err != nil || !bytes.Equal(now, original) {
			t.Errorf("after %s the original save has changed: %v", key, err)
		}
	}
}
