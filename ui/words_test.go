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
	p.order("assign Orm 2,2")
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

func TestALongMessageIsShownWhole(t *testing.T) {
	long := "It begins" + strings.Repeat(", and goes on", 13) + " to its end."
	p, _ := withMod(t, `colony.handler "owls:tell" { on = "tick", every = 1, run = function()
		if not storage.told then storage.told = true colony.log("`+long+`") end
	end }`)
	p.resize(80, 24)
	p.wait(2)
	p.press("Left")
	p.sees("It begins", "end.")
	p.press("e")
	p.sees("end.")
	p.press("Esc")
	p.wait(150)
	p.seesNo("end.")
	p.app.window.Inform(long)
	p.draw()
	p.sees("It begins", "end.")
}

func TestTheTitleNamesTheDefaultDifficulty(t *testing.T) {
	playing(t, 256, Options{}).sees("Difficulty: normal")
}

func TestATallCardKeepsALineForEachHint(t *testing.T) {
	p, _ := withMod(t, `colony.handler "owls:ask" { on = "start", run = function()
		local options = {}
		for i = 1, 5 do options[i] = { text = "A stranger from afar", hint = ("Far. "):rep(11) .. "Mark" .. i .. (" Near."):rep(16) } end
		colony.ask { text = "Who?", options = options }
	end }`)
	p.resize(80, 24)
	p.wait(2)
	p.press("Enter y")
	p.sees("Mark1", "Mark5", "Decide later", "1-5 answer")
}
