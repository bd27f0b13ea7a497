package modkit_test

import (
	"testing"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestCheckPlaysEachStartOfAMod(t *testing.T) {
	t.Parallel()
	mod := testgame.Write(t, "m.lua", `colony.start "m:a" { world = "m:w" }
		colony.world "m:w" { size = { 48, 32 }, names = { first = { "A" }, last = { "b" } },
			layers = { { tile = "drit" } }, floor = "bedrock", hearth = "hearth", founders = { dwarf = 1 } }`)
	_, err := modkit.Check(mod, sim.Options{})
	testgame.WantError(t, "a mistake in a start's world", err, `"drit"`)
}
