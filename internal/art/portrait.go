package art

import "colony/world"

// PortraitSize is the width and the height of a portrait, in pixels. A letter of its ASCII form is two pixels high.
const PortraitSize = 14

// The marks that a portrait's pixels can have besides letters.
const (
	PortraitClear      = '.' // in its ASCII form too
	PortraitOwnColor   = '*'
	PortraitKindsColor = '@'
)

// PortraitLayer is one part of the portraits of some kinds of person.
type PortraitLayer struct {
	world.Declared
	PortraitUse
	Colors   []PortraitColor
	Variants []PortraitVariant
}

// PortraitUse says whose portraits have a layer, when, and where.
type PortraitUse struct {
	Of          []string
	Fallback    bool     // it is also for the kinds that no layer is of
	When        []string // traits, gear and tags, of which one will do
	MoodFrom    int      `range:"0,100"`
	MoodBelow   int      `range:"1,101"`
	HealthBelow int      `range:"1,101"`
	Row         int      `range:"0,13"`
}

// PortraitColor is the colours that a letter may stand for.
type PortraitColor struct {
	Letter  rune
	Choices []string
}

// PortraitVariant is one way to draw a layer, in rows.
type PortraitVariant struct{ Pixels, ASCII []string }
