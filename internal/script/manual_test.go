package script_test

import (
	"os"
	"regexp"
	"testing"

	"colony/internal/sim"
	"colony/internal/testgame"
)

func TestTheManualsExampleDoesWhatItSays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/modding.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```lua(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(blocks) != 2 {
		t.Fatalf("the manual has %d blocks of Lua, and this test runs two", len(blocks))
	}
	g := testgame.New(t, sim.Options{Mods: []string{testgame.Write(t, "packrat.lua", blocks[0][1])}, Scenario: testgame.Write(t, "yard.lua", blocks[1][1])})
	r := g.Wait(100)
	if r.Items[0].Tile != (sim.Pair{1, 1}) || logged(r, "Thefts so far: 1") != 1 || logged(g.Wait(500), "Thefts") != 3 {
		g.Failf("the button is at %v, and the log is %v", r.Items[0].Tile, g.Report().Log)
	}
}
