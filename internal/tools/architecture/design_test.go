package architecture

import (
	"slices"
	"strings"
)

const module = "colony"

// rows lists the packages from top to bottom. Imports only point down, never
// along a row. A package that is not listed belongs to its nearest listed parent.
var rows = [][]string{
	{"cmd/colony", "internal/tools/release", "internal/tools/architecture", "internal/tools/testworld", "internal/tools/testgame", "internal/tools/listing"},
	{"internal/tools/bench/compare"},
	{"ui", "internal/app/hugepages"},
	{"internal/app/headless", "internal/app/chroniclepage", "internal/tools/steward", "internal/lua/modkit", "internal/tools/bench"},
	{"internal/app/play", "internal/app/planfile", "internal/lua/luadoc"},
	{"internal/sim"},
	{"internal/sim/reference"},
	{"internal/lua/script"},
	{"internal/lua/vm"},
	{"internal/game/story", "internal/game/lead", "internal/game/question"},
	{"internal/game/worldgen"},
	{"internal/game/cavein", "internal/game/combat", "internal/game/flood", "internal/game/wind", "internal/game/price"},
	{"internal/game/life"},
	{"internal/game/signal", "internal/game/room"},
	{"orders"},
	{"internal/machinery"},
	{"ai"},
	{"ai/nav"},
	{"physics", "internal/support", "internal/stacks", "internal/plan", "internal/art"},
	{"world"},
	{"world/fixed"},
	{"saves", "internal/adapt"},
	{"internal/record"},
	{"data"},
	{"internal/text", "internal/filename", "internal/parallel"},
}

// confined lists the libraries that one package wraps for all the others.
var confined = []struct{ library, importer string }{
	{"github.com/gdamore/tcell", "ui"},
	{"github.com/rivo/tview", "ui"},
	{"github.com/yuin/gopher-lua", "internal/lua"},
	{"github.com/vmihailenco/msgpack", "saves"},
}

// vagueNames say nothing of what a package owns, so it ends up owning anything.
var vagueNames = []string{"util", "utils", "common"}

// A layer is a listed package together with those nested in it.
type layer struct {
	name string
	row  int
}

// layerOf takes a folder relative to the module's root.
func layerOf(folder string) (nearest layer, listed bool) {
	for row, names := range rows {
		for _, name := range names {
			if within(folder, name) && len(name) > len(nearest.name) {
				nearest, listed = layer{name, row}, true
			}
		}
	}
	return nearest, listed
}

// simulates reports whether the layer's code can affect the state of a game.
func (l layer) simulates() bool {
	top, _ := layerOf("internal/sim")
	return l.row >= top.row && !slices.Contains([]string{"saves", "internal/text"}, l.name)
}

// mayUseFloats is true only where Lua's numbers are converted.
func (l layer) mayUseFloats() bool {
	return l.name == "internal/lua/script" || l.name == "internal/lua/vm"
}

func within(path, parent string) bool {
	return path == parent || strings.HasPrefix(path, parent+"/")
}
