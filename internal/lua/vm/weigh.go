package vm

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// One instruction can compare, hash or parse a whole string, which for the
// longest takes milliseconds. This file makes scripts pay for that.

// weigh charges for reading a value, if it is a string.
func (v *VM) weigh(value lua.LValue) lua.LValue {
	if s, ok := value.(lua.LString); ok {
		v.Charge(len(s) / bytesPerStep)
	}
	return value
}

// opWeigh returns its operand.
func (v *VM) opWeigh(state *lua.LState) int {
	v.weigh(state.Get(1))
	return 1
}

// weighed passes an expression through opWeigh, unless it has no need.
func weighed(expr ast.Expr) ast.Expr {
	if isLight(expr) {
		return expr
	}
	return operate(expr.Line(), hiddenWeigh, single(expr))
}

// isLight reports whether an expression can never be a long string. Arithmetic
// can, through a metamethod.
func isLight(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.StringExpr:
		return len(e.Value) < bytesPerStep
	case *ast.UnaryMinusOpExpr:
		return isLight(e.Expr)
	case *ast.NumberExpr, *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.UnaryNotOpExpr, *ast.RelationalOpExpr:
		return true
	}
	return false
}

// addStringArithmetic takes "1" + 1 away from gopher-lua, which reads numerals
// of any length.
func addStringArithmetic(state *lua.LState, metatable *lua.LTable) {
	define := func(event string, compute func(a, b float64) float64) {
		metatable.RawSetString(event, state.NewFunction(func(state *lua.LState) int {
			left, right := state.Get(1), state.Get(-1)
			a, aOK := toNumber(left)
			b, bOK := toNumber(right)
			if aOK && bOK {
				return push(state, lua.LNumber(compute(a, b)))
			}
			if handler := state.GetMetaField(right, event); handler != lua.LNil && right.Type() != lua.LTString {
				return push(state, apply(state, handler, left, right))
			}
			if aOK {
				left = right
			}
			state.RaiseError("attempt to perform arithmetic on a %s value", left.Type())
			return 0
		}))
	}
	define("__add", func(a, b float64) float64 { return a + b })
	define("__sub", func(a, b float64) float64 { return a - b })
	define("__mul", func(a, b float64) float64 { return a * b })
	define("__div", func(a, b float64) float64 { return a / b })
	define("__unm", func(a, _ float64) float64 { return -a })
}
