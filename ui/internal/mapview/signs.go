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
	digSign       = Sign{"╱", "/", markColor, "to dig"}
	harvestSign   = Sign{"✓", "v", markColor, "to harvest"}
	removeSign    = Sign{"×", "x", canvas.Hex(0xff9a5e), "to remove"}
	modOrderSign  = Sign{"•", "o", markColor, "a mod's order"}
	forcedSign    = Sign{"F", "F", dangerColor, "forced"}
	prioritySign  = Sign{"9", "9", warmWhite, "priority"}
	stockpileSign = Sign{"▁", "_", stockpileColor, "stockpile"}
	guardedSign   = Sign{"†", "+", neutralColor, "guarded"}
	forbiddenSign = Sign{"¬", "'", dangerColor, "forbidden"}
)

// obstacles are the signs for why an order is blocked, by the names that reports use.
var obstacles = []struct {
	blocked string
	Sign
}{
	{"behind", Sign{"·", ".", markColor.Scale(0.8), "after others"}},
	{"unreachable", Sign{"?", "?", blockedColor, "out of reach"}},
	{"would_trap", Sign{"!", "!", dangerColor, "not safe"}},
	{"no_material", Sign{"ø", "0", blockedColor, "no material"}},
	{"occupied", Sign{"&", "&", neutralColor, "site occupied"}},
	{"held", Sign{"…", "~", blockedColor, "held or locked"}},
}

// Obstacle returns the sign for a reason that an order is blocked.
func Obstacle(blocked string) Sign {
	for _, o := range obstacles {
		if o.blocked == blocked {
			return o.Sign
		}
	}
	return Sign{"?", "?", blockedColor, blocked}
}

// Signs lists the common signs, for the legend.
func Signs() []Sign {
	signs := []Sign{digSign, harvestSign, removeSign}
	for _, o := range obstacles {
		signs = append(signs, o.Sign)
	}
	signs = append(signs, modOrderSign, forcedSign, prioritySign, stockpileSign, forbiddenSign, guardedSign, destinationSign, arcSign)
	signs = append(signs, healthSign, crowdSign, dangerZoneSign, thrownSign)
	for _, a := range actionAnimations {
		signs = append(signs, Sign{splitGlyphs(a.unicode)[0], splitGlyphs(a.ascii)[0], a.ink, a.meaning})
	}
	return signs
}

// ForceSigns lists those of water, wind and weight, which the legend leaves until later.
func ForceSigns() []Sign { return []Sign{floodSign, wetSign, currentSign, windSign, FallSign} }

func signOf(order string) Sign {
	switch order {
	case "dig", "shaft", "vein", "connect":
		return digSign
	case "harvest":
		return harvestSign
	case "remove":
		return removeSign
	case "build":
		return Sign{"□", "b", planColor, "to build"}
	case "guard":
		return guardedSign
	case "stockpile":
		return stockpileSign
	case "forbid":
		return forbiddenSign
	default:
		return modOrderSign
	}
}
