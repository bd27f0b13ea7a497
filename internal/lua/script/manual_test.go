package script_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestTheTutorialsGoatDoesWhatItSays(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/modding.md")
	if err != nil {
		t.Fatal(err)
	}
	var options sim.Options
	var mod, test string
	for _, block := range regexp.MustCompile("(?s)```lua\\s(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		if source := strings.TrimSpace(block[1]); strings.HasPrefix(source, "return") {
			test = testgame.Write(t, "test_goat.lua", source)
		} else {
			// A reader reloads after every step.
			mod += source + "\n"
			options.Mods = []string{testgame.Write(t, "farm.lua", mod)}
			testgame.New(t, sim.Options{Mods: options.Mods, Scenario: "sandbox"})
		}
	}
	if game, err := sim.PlayTest(test, "farm", options); err != nil || game.Tick() < 600 {
		t.Errorf("its test gave %v", err)
	}
	if r := testgame.New(t, sim.Options{Mods: options.Mods, Seed: 1}).Wait(0); len(creaturesOf(r, "farm:goat")) != 3 {
		t.Errorf("a new world has %d goats", len(creaturesOf(r, "farm:goat")))
	}
}
