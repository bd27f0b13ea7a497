package mapview

import "colony/ui/internal/canvas"

// Sign is a symbol that the map uses for something that has no look of its own.
type Sign struct {
	unicode, ascii string
	Ink            canvas.Color
	Meaning        string
}

// Glyph returns the sign in one cell.
func (s Sign) Glyph(d Display) string { return d.pick(s.unicode, s.ascii) }

var (
	digSign       = Sign{"╱", "/", chalk, "to dig"}
	harvestSign   = Sign{"✓", "v", chalk, "to harvest"}
	removeSign    = Sign{"×", "x", canvas.Hex(0xff9a5e), "to remove"}
	addedSign     = Sign{"•", "o", chalk, "a mod's order"}
	forcedSign    = Sign{"F", "F", alarm, "forced"}
	stockpileSign = Sign{"▁", "_", stockTint, "stockpile"}
	guardedSign   = Sign{"†", "+", steel, "guarded"}
	forbiddenSign = Sign{"¬", "'", alarm, "forbidden"}
)

// obstacles are the signs for why an order waits, by the names that reports use.
var obstacles = []struct {
	blocked string
	Sign
}{
	{"behind", Sign{"·", ".", chalk.Scale(0.8), "after others"}},
	{"unreachable", Sign{"?", "?", doubt, "out of reach"}},
	{"would_trap", Sign{"!", "!", alarm, "not safe"}},
	{"no_material", Sign{"ø", "0", doubt, "no material"}},
	{"occupied", Sign{"&", "&", steel, "site occupied"}},
	{"held", Sign{"…", "~", doubt, "held by a mod"}},
}

// Obstacle returns the sign for a reason that an order is blocked.
func Obstacle(blocked string) Sign {
	for _, o := range obstacles {
		if o.blocked == blocked {
			return o.Sign
		}
	}
	return Sign{"?", "?", doubt, blocked}
}

// Signs lists every sign, for the legend.
func Signs() []Sign {
	signs := []Sign{digSign, harvestSign, removeSign, addedSign}
	for _, o := range obstacles {
		signs = append(signs, o.Sign)
	}
	signs = append(signs, forcedSign, Sign{"9", "9", chalk, "priority"}, stockpileSign, forbiddenSign, guardedSign)
	for _, g := range gestures {
		signs = append(signs, Sign{cells(g.unicode)[0], cells(g.ascii)[0], g.ink, g.meaning})
	}
	return signs
}

func signOf(order string) Sign {
	switch order {
	case "dig", "shaft", "vein", "connect", "guard":
		return digSign
	case "harvest":
		return harvestSign
	case "remove":
		return removeSign
	case "build":
		return Sign{"□", "b", blueprint, "to build"}
	case "stockpile":
		return stockpileSign
	case "forbid":
		return forbiddenSign
	default:
		return addedSign
	}
}
