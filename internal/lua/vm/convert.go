package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

const spaces = " \t\n\v\f\r"

// parseNumber reads a decimal or hexadecimal numeral.
func parseNumber(s string) (float64, bool) {
	const longestNumeral = 400
	if len(s) > longestNumeral {
		return 0, false
	}
	s = strings.ToLower(strings.Trim(s, spaces))
	digits := "0123456789+-.e"
	if strings.HasPrefix(strings.TrimLeft(s, "+-"), "0x") {
		s += "p0" // Go demands an exponent
		digits = "0123456789+-abcdefxp"
	}
	if strings.Trim(s, digits) != "" {
		return 0, false
	}
	number, err := strconv.ParseFloat(s, 64)
	return number, err == nil || errors.Is(err, strconv.ErrRange)
}

func toNumber(value lua.LValue) (float64, bool) {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		return parseNumber(string(value))
	}
	return 0, false
}

// formatNumber is C's "%.14g", except that NaN has no sign.
func formatNumber(number float64) string {
	switch {
	case math.IsNaN(number):
		return "nan"
	case math.IsInf(number, 1):
		return "inf"
	case math.IsInf(number, -1):
		return "-inf"
	case number != 0 && math.Abs(number) < 1e14 && number == math.Trunc(number):
		return strconv.FormatInt(int64(number), 10)
	}
	return strconv.FormatFloat(number, 'g', 14, 64)
}

// plainText is tostring without metamethods. What would show an address shows
// only its type.
func plainText(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LNumber:
		return formatNumber(float64(value))
	case lua.LString, lua.LBool:
		return value.String()
	}
	return value.Type().String()
}

func toText(state *lua.LState, value lua.LValue) string {
	handler := state.GetMetaField(value, "__tostring")
	if handler == lua.LNil {
		return plainText(value)
	}
	result := apply(state, handler, value)
	if !lua.LVCanConvToString(result) {
		state.RaiseError("__tostring must return a string")
	}
	return plainText(result)
}

// describe names a key in an error message.
func describe(key lua.LValue) string {
	if name, ok := key.(lua.LString); ok {
		return "'" + text.Clean(text.Clip(string(name))) + "'"
	}
	return "[" + plainText(key) + "]"
}
