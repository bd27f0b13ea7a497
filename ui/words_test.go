package ui

import (
	"strings"
	"testing"

	"colony/internal/lua/modkit"
)

func TestTheSidebarsKeysStandApart(t *testing.T) {
	p := inNewColony(t, "")
	for width := 80; width <= 140; width += 4 {
		p.resize(width, 70)
		p.sees("More keys", " % Plans", " P Lead", " Q Squads")
	}
}

func TestASheetNamesTheRoomOnce(t *testing.T) {
	p := playing(t, 256, Options{Game: scenario(t, `return {
		map = "XXXXXXXXXXXXXX\nX......X.....X\nX......+.....X\nXXXXXXXXXXXXXX",
		creatures = { { kind = "dwarf", name = "Orm", at = {9, 2} } },
		buildings = { { kind = "bed", at = {1, 2} } },
	}`)})
	p.resize(100, 40)
	p.order("give Orm 2,2")
	p.press("] Enter")
	if got := strings.Count(p.screen(), "  a bare bedroom") + strings.Count(p.screen(), "│ a bare bedroom"); got != 1 {
		t.Errorf("it is named %d times:\n%s", got, p.screen())
	}
}

func TestAGuardPostInHandDoesNotLookLikeADig(t *testing.T) {
	p := inHall(t)
	p.press("G Enter Right Right Right")
	p.seesOnMap("†")
	if strings.Contains(p.mapText(), "╱") {
		t.Errorf("got\n%s", p.screen())
	}
}

func TestTheEmptyListOfModsNamesThePlayersKey(t *testing.T) {
	p := playing(t, 256, Options{Mods: modkit.Choice{Folder: modkit.Folder(t.TempDir())}})
	p.configure("[keys]\nmods_read = \"F7\"")
	p.press("m")
	p.sees("F7.")
}
