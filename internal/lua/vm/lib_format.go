package vm

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Widths and precisions have two digits at most, as in C Lua.
var directiveSyntax = regexp.MustCompile(`^%([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([cdiouxXeEfgGqs])`)

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

// A directive is one "%5.2f" of a format.
type directive struct {
	flags, width, precision, verb string
}

func (v *VM) stringFormat(state *lua.LState) int {
	const stepsPerDirective = 10
	rest := stringArg(state, 1)
	out := builder{vm: v}
	for arg := 2; ; {
		percent := strings.IndexByte(rest, '%')
		if percent < 0 {
			out.add(rest)
			return push(state, out.result())
		}
		out.add(rest[:percent])
		rest = rest[percent:]
		if strings.HasPrefix(rest, "%%") {
			out.add("%")
			rest = rest[2:]
			continue
		}
		parts := directiveSyntax.FindStringSubmatch(rest)
		if parts == nil {
			state.RaiseError("invalid format %s; widths go up to 99", describe(lua.LString(rest)))
		}
		v.Charge(stepsPerDirective)
		out.add(directive{parts[1], parts[2], parts[3], parts[4]}.format(state, arg))
		rest = rest[len(parts[0]):]
		arg++
	}
}

func (d directive) format(state *lua.LState, arg int) string {
	switch d.verb {
	case "s":
		s := toText(state, state.CheckAny(arg))
		if d.precision != "" {
			s = s[:min(len(s), digitsValue(d.precision[1:]))]
		}
		return d.pad(s)
	case "q":
		return `"` + quoter.Replace(stringArg(state, arg)) + `"`
	case "c":
		return d.pad(string([]byte{byte(wholeArg(state, arg))}))
	case "d", "i":
		return fmt.Sprintf(d.goFormat("d"), wholeArg(state, arg))
	case "u":
		return fmt.Sprintf(d.goFormat("d"), uint64(wholeArg(state, arg)))
	case "o", "x", "X":
		return fmt.Sprintf(d.goFormat(d.verb), uint64(wholeArg(state, arg)))
	}
	number := numberArg(state, arg)
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return d.pad(formatNumber(number))
	}
	if d.precision == "" {
		d.precision = ".6"
	}
	return fmt.Sprintf(d.goFormat(d.verb), number)
}

// goFormat returns the directive as Go's formatter takes it.
func (d directive) goFormat(verb string) string {
	return "%" + d.flags + d.width + d.precision + verb
}

// pad counts bytes, where Go's formatter would count characters.
func (d directive) pad(s string) string {
	padding := strings.Repeat(" ", max(digitsValue(d.width)-len(s), 0))
	if strings.Contains(d.flags, "-") {
		return s + padding
	}
	return padding + s
}

func digitsValue(digits string) int {
	value, _ := strconv.Atoi(digits) // no digits mean zero
	return value
}

func wholeArg(state *lua.LState, n int) int64 {
	number := numberArg(state, n)
	if math.IsNaN(number) || math.Abs(number) >= 1<<63 {
		state.ArgError(n, "number has no integer representation")
	}
	return int64(number)
}
