package sim_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

// Most tests start a game, and so does every rewind.
func BenchmarkLoadASmallGame(b *testing.B) {
	g := testgame.Scenario(b, "##### #.A.# #####", "")
	b.ReportAllocs()
	for b.Loop() {
		g.Reloaded()
	}
}
