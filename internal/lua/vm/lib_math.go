package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// seriesSteps is the price of a function in portable_math.go, which sums a series.
const seriesSteps = 4

func (v *VM) mathLibrary() []builtin {
	const degree = math.Pi / 180
	return []builtin{
		{"huge", lua.LNumber(math.Inf(1))},
		{"pi", lua.LNumber(math.Pi)},
		v.unary("abs", 0, math.Abs),
		v.unary("ceil", 0, math.Ceil),
		v.unary("floor", 0, math.Floor),
		v.unary("sqrt", 0, math.Sqrt),
		v.unary("deg", 0, func(x float64) float64 { return x / degree }),
		v.unary("rad", 0, func(x float64) float64 { return x * degree }),
		v.unary("exp", seriesSteps, exp),
		v.unary("log10", seriesSteps, func(x float64) float64 { return logBase(x, 10) }),
		v.unary("sin", seriesSteps, sin),
		v.unary("cos", seriesSteps, cos),
		v.unary("tan", seriesSteps, func(x float64) float64 { return sin(x) / cos(x) }),
		v.unary("asin", seriesSteps, func(x float64) float64 { return atan2(x, sqrtOneMinusSquare(x)) }),
		v.unary("acos", seriesSteps, func(x float64) float64 { return atan2(sqrtOneMinusSquare(x), x) }),
		v.unary("atan", seriesSteps, func(x float64) float64 { return atan2(x, 1) }),
		v.binary("atan2", atan2),
		v.binary("fmod", math.Mod),
		v.binary("pow", pow),
		v.function("log", v.mathLog),
		v.function("max", v.minOrMax(func(a, b float64) bool { return a > b })),
		v.function("min", v.minOrMax(func(a, b float64) bool { return a < b })),
		v.function("modf", mathModf),
		v.function("frexp", func(state *lua.LState) int {
			fraction, exponent := math.Frexp(numberArg(state, 1))
			return push(state, lua.LNumber(fraction), lua.LNumber(exponent))
		}),
		v.function("ldexp", func(state *lua.LState) int {
			return push(state, lua.LNumber(math.Ldexp(numberArg(state, 1), intArg(state, 2))))
		}),
	}
}

func (v *VM) unary(name string, steps int, fn func(float64) float64) builtin {
	return v.function(name, func(state *lua.LState) int {
		v.Charge(steps)
		return push(state, lua.LNumber(fn(numberArg(state, 1))))
	})
}

func (v *VM) binary(name string, fn func(float64, float64) float64) builtin {
	return v.function(name, func(state *lua.LState) int {
		v.Charge(seriesSteps)
		return push(state, lua.LNumber(fn(numberArg(state, 1), numberArg(state, 2))))
	})
}

func (v *VM) minOrMax(beats func(a, b float64) bool) lua.LGFunction {
	return func(state *lua.LState) int {
		v.Charge(state.GetTop() / movesPerStep)
		best := numberArg(state, 1)
		for i := 2; i <= state.GetTop(); i++ {
			if number := numberArg(state, i); beats(number, best) {
				best = number
			}
		}
		return push(state, lua.LNumber(best))
	}
}

// mathLog takes a base, as later Luas do, rather than ignore one in silence.
func (v *VM) mathLog(state *lua.LState) int {
	v.Charge(seriesSteps)
	if state.Get(2) == lua.LNil {
		return push(state, lua.LNumber(log(numberArg(state, 1))))
	}
	return push(state, lua.LNumber(logBase(numberArg(state, 1), numberArg(state, 2))))
}

func mathModf(state *lua.LState) int {
	whole, fraction := math.Modf(numberArg(state, 1))
	if math.IsInf(whole, 0) {
		fraction = 0
	}
	return push(state, lua.LNumber(whole), lua.LNumber(fraction))
}
