package vm

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// One instruction can compare, hash or parse a whole string, which for the
// longest takes milliseconds. This file makes scripts pay for that.

// chargeIfString charges for reading a value, if it is a string, and returns the value.
func (v *VM) chargeIfString(value lua.LValue) lua.LValue {
	if s, ok := value.(lua.LString); ok {
		v.Charge(len(s) / bytesPerStep)
	}
	return value
}

// opCharge is chargeIfString as an operator.
func (v *VM) opCharge(state *lua.LState) int {
	v.chargeIfString(state.Get(1))
	return 1
}

// withCharge passes an expression through opCharge, if it could be a long string.
func withCharge(expr ast.Expr) ast.Expr {
	if isShort(expr) {
		return expr
	}
	return operatorExpr(expr.Line(), hiddenCharge, single(expr))
}

// isShort reports whether an expression can never be a long string. Arithmetic
// can be one, through a metamethod.
func isShort(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.StringExpr:
		return len(e.Value) < bytesPerStep
	case *ast.UnaryMinusOpExpr:
		return isShort(e.Expr)
	case *ast.NumberExpr, *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.UnaryNotOpExpr, *ast.RelationalOpExpr:
		return true
	}
	return false
}

// addStringArithmetic handles "1" + 1 in place of gopher-lua, which would parse a
// numeral of any length.
func addStringArithmetic(state *lua.LState, metatable *lua.LTable) {
	define := func(event string, compute func(a, b float64) float64) {
		metatable.RawSetString(event, state.NewFunction(func(state *lua.LState) int {
			left, right := state.Get(1), state.Get(-1)
			a, aOK := toNumber(left)
			b, bOK := toNumber(right)
			if aOK && bOK {
				return push(state, lua.LNumber(compute(a, b)))
			}
			handler := state.GetMetaField(right, event)
			if handler != lua.LNil && right.Type() != lua.LTString {
				return push(state, apply(state, handler, left, right))
			}
			culprit := left
			if aOK {
				culprit = right
			}
			state.RaiseError("attempt to perform arithmetic on a %s value", culprit.Type())
			return 0
		}))
	}
	define("__add", func(a, b float64) float64 { return a + b })
	define("__sub", func(a, b float64) float64 { return a - b })
	define("__mul", func(a, b float64) float64 { return a * b })
	define("__div", func(a, b float64) float64 { return a / b })
	define("__unm", func(a, _ float64) float64 { return -a })
}
