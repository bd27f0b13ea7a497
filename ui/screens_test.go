package ui

import (
	"os"
	"path/filepath"
	"testing"

	"colony/internal/lua/modkit"
	"colony/world"
)

func TestEnterGoesToAnyAlertInTheList(t *testing.T) {
	p := inHall(t)
	p.press("E")
	p.sees("Nothing needs your attention.")
	p.press("Esc")
	p.order("dig 12,2")
	p.order("keep meal 3")
	p.press("0 E End")
	p.sees("Alerts", "out of reach")
	p.press("Enter")
	if at := p.cursor().At; at != world.Pt(12, 2) || p.app.window.Depth() != 1 {
		t.Errorf("the cursor is at %v:\n%s", at, p.screen())
	}
}

func TestTheModsScreenSwitchesModsAndSaysWhyOneDoesNotLoad(t *testing.T) {
	folder := t.TempDir()
	for name, source := range map[string]string{
		"amber.lua": "-- Adds amber.\r\ncolony.item 'amber:lump' {}",
		"wreck.lua": "\ncolony.item 'wreck:x' { stak = 3 }",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := playing(t, 256, Options{Mods: modkit.Choice{Folder: modkit.Folder(folder)}})
	p.click("Mods")
	p.sees("[x] amber", "Adds amber.", "amber:lump", "! broken", "Mod folder:")
	p.press("Down")
	p.sees("It does not load", "stak")
	p.press("Enter r")
	p.sees("[ ] wreck")
	p.press("Esc w 7 Enter")
	if _, err := p.game().Game.Catalog.Kind("amber:lump"); err != nil || p.overview().Seed != 7 {
		t.Errorf("seed %d, and %v", p.overview().Seed, err)
	}
}

func TestTabCompletesWhatEachCommandTakes(t *testing.T) {
	p := withDwarves(t, 1)
	for line, want := range map[string]string{
		"ha":                     "harvest ",
		"harvest ":               "harvest 0,1 ",
		"build lad":              "build ladder ",
		"build dwa":              "build dwa",
		"keep mea":               "keep meal ",
		"keep dri":               "keep drink ",
		"keep woo":               "keep wood ",
		"keep meal 3 p":          "keep meal 3 priority ",
		"move ":                  "move Urist0 ",
		"work a":                 "work all ",
		"work Urist0 har":        "work Urist0 harvest ",
		"work all dig of":        "work all dig off ",
		"dig 1,1 2,2 ":           "dig 1,1 2,2 force ",
		"dig 1,1 f":              "dig 1,1 force ",
		"stockpile 1,1 wood foo": "stockpile 1,1 wood food ",
		"fill la":                "fill lava ",
		"spawn dwa":              "spawn dwarf ",
	} {
		p.press("Esc :")
		p.write(line)
		p.press("Tab")
		if got := p.typed(); got != want {
			t.Errorf("%q becomes %q, want %q", line, got, want)
		}
	}
}

func TestTheCommandLineShowsTheFormOfACommand(t *testing.T) {
	p := withDwarves(t, 2)
	p.press(":")
	p.write("work all HARVEST off")
	p.sees("work WHO LABOUR on|off")
	p.press("Enter :")
	p.hasAtWork("harvest", 0)
	p.write("harvest")
	p.press("Enter")
	p.sees("AREA is missing (the form is: harvest AREA)")
	p.write(" 1,1")
	p.press("Enter")
	p.sees("nothing to harvest")
}

func TestScrollingUpFromTheTopOfATextChangesNothing(t *testing.T) {
	p := inHall(t)
	p.press("? Tab")
	top := p.screen()
	for _, key := range []string{"Up", "PgUp"} {
		p.press(key)
		if got := p.screen(); got != top {
			t.Errorf("after %s the screen is\n%s", key, got)
		}
	}
}
