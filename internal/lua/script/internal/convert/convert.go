// Package convert carries values between Lua and Go.
//
// ToX reads a value from Lua and FromX makes one for it. [Decode] fills a whole spec
// from a table, by reflection, so a new field of a spec needs no code here. Errors
// are written for modders, and callers put the place before them.
//
// This is the only place where a Lua number, which is a float, enters the simulation.
package convert

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Bounds are the least and the greatest that a number may be, written "low,high"
// as in a range tag. Empty bounds are those of a fixed-point number.
type Bounds string

const (
	// AnyFixed allows whatever a fixed-point number can hold.
	AnyFixed Bounds = "-32767,32767"
	// AnyWeight allows the same, but nothing negative.
	AnyWeight Bounds = "0,32767"
	// AnyUnsigned allows the whole numbers that Lua holds exactly.
	AnyUnsigned Bounds = "0,9007199254740992"
)

// Expect returns a value as the type T, which the error calls what.
func Expect[T lua.LValue](value lua.LValue, what string) (T, error) {
	typed, ok := value.(T)
	if !ok {
		return typed, fmt.Errorf("expected %s, not %s", what, Describe(value))
	}
	return typed, nil
}

// Describe shows a value briefly, for an error message.
func Describe(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LString:
		return strconv.Quote(text.Clip(string(value)))
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return value.String()
	}
	return "a " + value.Type().String()
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w{0,39}$`)

// IsIdentifier reports whether a key is short, and spelt as a Lua name is.
func IsIdentifier(key string) bool { return identifier.MatchString(key) }

// Phrase makes a script's text safe to show to the player, and short enough.
func Phrase(s string) string {
	const longest = 200
	return fmt.Sprintf("%.*s", longest, text.Clean(s))
}

func toFloat(value lua.LValue, bounds Bounds) (float64, error) {
	n, err := Expect[lua.LNumber](value, "a number")
	if err != nil {
		return 0, err
	}
	lowText, highText, _ := strings.Cut(string(cmp.Or(bounds, AnyFixed)), ",")
	low, _ := strconv.ParseFloat(lowText, 64)
	high, _ := strconv.ParseFloat(highText, 64)
	within := low <= float64(n) && float64(n) <= high // false for NaN
	if !within {
		return 0, fmt.Errorf("%s is outside %s to %s", n, lowText, highText)
	}
	return float64(n), nil
}

// ToInteger reads a whole number.
func ToInteger(value lua.LValue, bounds Bounds) (int64, error) {
	n, err := toFloat(value, bounds)
	if n != math.Floor(n) {
		return 0, fmt.Errorf("expected a whole number, not %s", value)
	}
	return int64(n), err
}

// ToFixed reads a number, and rounds it to fixed point.
func ToFixed(value lua.LValue, bounds Bounds) (fixed.Num, error) {
	n, err := toFloat(value, bounds)
	return fixed.Num(math.Round(n * float64(fixed.One))), err
}

var errNotPair = errors.New("expected just two numbers, with no names, such as {3, 5}")

// ToPoint reads a list of two whole numbers.
func ToPoint(value lua.LValue) (world.Point, error) {
	table, err := Expect[*lua.LTable](value, "two numbers, such as {3, 5}")
	if err != nil {
		return world.Point{}, err
	}
	if table.Len() != 2 {
		return world.Point{}, errNotPair
	}
	x, errX := ToInteger(table.RawGetInt(1), AnyFixed)
	y, errY := ToInteger(table.RawGetInt(2), AnyFixed)
	return world.Pt(int(x), int(y)), cmp.Or(errX, errY)
}

// ToScore reads the input of a consideration. Nil and false are 0; true, an entity
// and a table are 1.
func ToScore(value lua.LValue) (fixed.Num, error) {
	// A consideration clamps its input, so one that is too large is no mistake.
	const most = math.MaxInt16
	switch value := value.(type) {
	case lua.LNumber:
		return ToFixed(min(max(value, -most), most), AnyFixed)
	case *lua.LNilType, lua.LBool, *lua.LUserData, *lua.LTable:
		return ai.Truth(lua.LVAsBool(value)), nil
	}
	return ToFixed(value, AnyFixed)
}

// FromFixed makes a number.
func FromFixed(n fixed.Num) lua.LNumber { return lua.LNumber(n) / lua.LNumber(fixed.One) }

// FromPoint makes a list of two whole numbers.
func FromPoint(p world.Point) lua.LValue { return vm.NewList(lua.LNumber(p.X), lua.LNumber(p.Y)) }

// FromVec makes a list of two numbers.
func FromVec(v fixed.Vec) lua.LValue { return vm.NewList(FromFixed(v.X), FromFixed(v.Y)) }

// ToSentence reads text for the player. Nil and false are the empty sentence.
func ToSentence(value lua.LValue) (string, error) {
	if !lua.LVAsBool(value) {
		return "", nil
	}
	sentence, err := Expect[lua.LString](value, "a sentence, or nil")
	return Phrase(string(sentence)), err
}

// Place is a field that holds a tile or an entity. It is zero if the field was left out.
type Place struct {
	Tile   *world.Point
	Entity world.ID
}

func toPlace(value lua.LValue) (Place, error) {
	if handle, isEntity := vm.HandleOf(value); isEntity {
		return Place{Entity: world.ID(handle)}, nil
	}
	if value.Type() != lua.LTTable {
		return Place{}, fmt.Errorf("expected a tile such as {3, 5}, or an entity, not %s", Describe(value))
	}
	tile, err := ToPoint(value)
	return Place{Tile: &tile}, err
}
