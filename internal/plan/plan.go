// Package plan is the text format of plans: layouts that are drawn once and stamped many times.
//
//	about: A pit with a lid.
//	picture:
//	  .P.
//	  #G#
//	  #.#
//	legend:
//	  P = plate
//	  G = gate
//	wires:
//	  P to G
//
// [Parse] checks all that needs no game, and gives a [Plan]. The [Rules] of a game turn that into
// a [Layout], which can be mirrored, moved, ordered and written as text again. The package reads no files.
package plan

import (
	"fmt"
	"strconv"
	"strings"

	"colony/world"
)

// The limits. A plan within them fits in one command.
const (
	MaxBytes    = 32 << 10
	MaxSide     = 128 // tiles
	maxMachines = 200
	maxWires    = 1000
)

// The two letters that need no legend.
const (
	keepLetter = '#' // the tile is left as it is
	openLetter = '.'
)

// The words of a legend that name nothing to build.
const (
	openWord      = "open"
	stockpileWord = "stockpile"
)

// Plan is a text that has the form of a plan. Whether a game has its things is yet to be checked.
type Plan struct {
	Name  string // of its file, for errors
	About string

	mods     []string
	rows     []row
	width    int
	legend   []entry
	machines []link
	wires    []link
	source   string // without prose or indents, but with every line in its place
}

type row struct {
	line    int
	indent  string
	letters []rune
}

// entry says what a letter stands for. One with neither a thing nor a stockpile is open space.
type entry struct {
	line      int
	letter    rune
	thing     string
	stockpile bool
	filter    []string
}

// link is a machine with two ends, or a wire.
type link struct {
	line     int
	thing    string // of a machine
	from, to place
	inverted bool // of a wire
}

// place is every tile that has a letter or, if that is zero, one tile.
type place struct {
	letter rune
	at     world.Point
}

func (p place) String() string {
	if p.letter == 0 {
		return p.at.String()
	}
	return string(p.letter)
}

// Size returns the width and the height of the picture.
func (p *Plan) Size() world.Point { return world.Pt(p.width, len(p.rows)) }

// letterAt takes a short row to be left as it is from its end on.
func (p *Plan) letterAt(at world.Point) rune {
	if at.Y < 0 || at.Y >= len(p.rows) || at.X >= len(p.rows[at.Y].letters) {
		return keepLetter
	}
	return p.rows[at.Y].letters[at.X]
}

func (p *Plan) errorAt(line int, err error) error { return fmt.Errorf("%s:%d: %w", p.Name, line, err) }

// inlineMark stands between the quoted name and the quoted text of a plan that is written on one line.
const inlineMark = " <<"

// Inline returns the plan on one line, as a command holds it.
func (p *Plan) Inline() string { return strconv.Quote(p.Name) + inlineMark + strconv.Quote(p.source) }

// CutInline returns the name and the text in what [Plan.Inline] has returned.
func CutInline(inline string) (name, source string, isInline bool) {
	quotedName, err := strconv.QuotedPrefix(inline)
	if err != nil {
		return "", "", false
	}
	quotedSource, marked := strings.CutPrefix(inline[len(quotedName):], inlineMark)
	name, _ = strconv.Unquote(quotedName) // QuotedPrefix has checked it
	source, err = strconv.Unquote(quotedSource)
	return name, source, marked && err == nil
}

// WithoutSource cuts the text of a plan from the end of a line, and leaves its name.
func WithoutSource(line string) string {
	if before, _, found := strings.Cut(line, `"`+inlineMark+`"`); found {
		return before + `"`
	}
	return line
}
