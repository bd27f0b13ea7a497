package plan

import (
	"regexp"

	"colony/world"
)

// Omission is a part of a layout that cannot be ordered.
type Omission struct {
	What  string // "bed"
	At    world.Point
	Why   string // a clause: "there is no floor at 9,1"
	Cause string // the same with no tile named, which like omissions share: "there is no floor here"
}

var (
	atTile   = regexp.MustCompile(` at -?\d+,-?\d+`)
	bareTile = regexp.MustCompile(`-?\d+,-?\d+`)
)

// NewOmission returns an omission, with its cause.
func NewOmission(what string, at world.Point, why string) Omission {
	cause := bareTile.ReplaceAllString(atTile.ReplaceAllString(why, " here"), "the tile")
	return Omission{What: what, At: at, Why: why, Cause: cause}
}
