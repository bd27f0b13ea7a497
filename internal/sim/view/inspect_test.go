package view_test

import (
	"slices"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestMemoryIsShownAsLua(t *testing.T) {
	g := testgame.Scenario(t, gallery, "", `
		colony.creature "owl" { on_spawn = function(self)
			local m = self.memory
			m.perch, m["two words"], m.nest = {3, 1}, "a\nb", { eggs = 2 }
			m.nest.loop = m.nest
		end }`)
	g.Order("spawn owl 4,2")
	owl := g.Wait(0).Creatures[0]
	inspection, _ := g.View().Inspect(owl.ID)
	want := []view.Datum{
		{Name: "perch", Value: "{3, 1}"},
		{Name: `["two words"]`, Value: `"a\nb"`},
		{Name: "nest.eggs", Value: "2"},
		{Name: "nest.loop", Value: "the same table as nest"},
	}
	if !slices.Equal(inspection.Memory, want) {
		t.Errorf("got %q", inspection.Memory)
	}
}
