package screen

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestDimColoursAreStippledAndEdgesAreNot(t *testing.T) {
	var known stipples
	halves := func(lower, upper int32) (stipple, bool) {
		style := tcell.StyleDefault.Foreground(tcell.NewHexColor(lower)).Background(tcell.NewHexColor(upper))
		return known.find("▄", style)
	}
	dim, found := halves(0x48301c, 0x48301c)
	if lit, _ := halves(0x70482c, 0x70482c); !found || dim == lit {
		t.Errorf("dim earth is %v, and lit earth %v", dim, lit)
	}
	if _, found := halves(0x48301c, 0x62a83e); found {
		t.Error("the edge between grass and earth was blurred")
	}
}
