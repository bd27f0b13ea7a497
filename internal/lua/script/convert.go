package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Here values cross between Lua and Go: toX reads one from Lua, and fromX makes one for it.

func expect[T lua.LValue](value lua.LValue, what string) (T, error) {
	typed, ok := value.(T)
	if !ok {
		return typed, fmt.Errorf("expected %s, not %s", what, describe(value))
	}
	return typed, nil
}

func describe(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LString:
		return strconv.Quote(text.Clip(string(value)))
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return value.String()
	}
	return "a " + value.Type().String()
}

// number is the one place where a Lua number is let into the simulation. Bounds
// are "low,high", or else the range of a fixed-point number.
func number(value lua.LValue, bounds string) (float64, error) {
	n, err := expect[lua.LNumber](value, "a number")
	if err != nil {
		return 0, err
	}
	if bounds == "" {
		bounds = "-32767,32767"
	}
	lowText, highText, _ := strings.Cut(bounds, ",")
	low, _ := strconv.ParseFloat(lowText, 64)
	high, _ := strconv.ParseFloat(highText, 64)
	if !(low <= float64(n) && float64(n) <= high) {
		return 0, fmt.Errorf("%s is outside %s to %s", n, lowText, highText)
	}
	return float64(n), nil
}

func whole(value lua.LValue, bounds string) (int64, error) {
	n, err := number(value, bounds)
	if n != math.Floor(n) {
		return 0, fmt.Errorf("expected a whole number, not %s", value)
	}
	return int64(n), err
}

func toFixed(value lua.LValue, bounds string) (fixed.Num, error) {
	n, err := number(value, bounds)
	return fixed.Num(math.Round(n * float64(fixed.One))), err
}

var errNotPair = errors.New("expected just two numbers, with no names, such as {3, 5}")

func toPoint(value lua.LValue) (world.Point, error) {
	table, err := expect[*lua.LTable](value, "two numbers, such as {3, 5}")
	if err != nil {
		return world.Point{}, err
	}
	if table.Len() != 2 {
		return world.Point{}, errNotPair
	}
	x, errX := whole(table.RawGetInt(1), "")
	y, errY := whole(table.RawGetInt(2), "")
	return world.Pt(int(x), int(y)), cmp.Or(errX, errY)
}

// toScore reads a number, or the truth of anything that can be asked "is there one?".
func toScore(value lua.LValue) (fixed.Num, error) {
	// A consideration clamps its input, so one that is too large is no mistake.
	const most = math.MaxInt16
	switch value := value.(type) {
	case lua.LNumber:
		return toFixed(min(max(value, -most), most), "")
	case *lua.LNilType, lua.LBool, *lua.LUserData, *lua.LTable:
		return ai.Truth(lua.LVAsBool(value)), nil
	}
	return toFixed(value, "")
}

// toValue reads an entity, a tile, a number, or nothing. The dead are nothing.
func (r *Runtime) toValue(value lua.LValue) (ai.Value, error) {
	if id, ok := entityOf(value); ok && r.world.Alive(id) {
		return ai.Entity(id), nil
	} else if ok {
		return ai.Value{}, nil
	}
	switch value := value.(type) {
	case *lua.LNilType, lua.LBool:
		if value == lua.LTrue {
			return ai.Number(fixed.One), nil
		}
		return ai.Value{}, nil
	case *lua.LTable:
		p, err := toPoint(value)
		if err != nil {
			return ai.Value{}, err
		}
		return ai.Tile(p), nil
	}
	n, err := toFixed(value, "")
	if err != nil {
		return ai.Value{}, err
	}
	return ai.Number(n), nil
}

func (r *Runtime) fromValue(v ai.Value) lua.LValue {
	if p, ok := v.Tile(); ok {
		return r.fromPoint(p)
	}
	if n, ok := v.Number(); ok {
		return fromFixed(n)
	}
	return r.handleOrNil(v.Entity())
}

func (r *Runtime) fromPoint(p world.Point) lua.LValue {
	return r.listOf(lua.LNumber(p.X), lua.LNumber(p.Y))
}

func (r *Runtime) fromVec(v fixed.Vec) lua.LValue { return r.listOf(fromFixed(v.X), fromFixed(v.Y)) }

func (r *Runtime) listOf(values ...lua.LValue) *lua.LTable {
	list := r.vm.State().CreateTable(len(values), 0)
	for _, value := range values {
		list.Append(value)
	}
	return list
}

func fromFixed(n fixed.Num) lua.LNumber { return lua.LNumber(n) / lua.LNumber(fixed.One) }
