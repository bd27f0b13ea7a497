// Package fixed is the simulation's arithmetic: numbers with 16 bits on each
// side of the point, which give the same results on every processor.
//
// Add, subtract and compare them with Go's own operators. Products and
// quotients round toward zero, so that moving left mirrors moving right.
package fixed

import (
	"math"
	"math/bits"
)

// Num is a number between -32768 and 32768, in steps of 1/65536.
type Num int32

// Common numbers.
const (
	Epsilon Num = 1
	One     Num = 1 << fractionBits
	Half    Num = One / 2
	Max     Num = math.MaxInt32
)

const fractionBits = 16

// Int returns n as a Num.
func Int(n int) Num { return Num(n) << fractionBits }

// Ratio returns a/b.
func Ratio(a, b int) Num { return saturate(int64(a) << fractionBits / int64(b)) }

// Mul returns a*b, or the nearest number in range.
func (a Num) Mul(b Num) Num { return saturate(int64(a) * int64(b) / int64(One)) }

// Div returns a/b, or the nearest number in range.
func (a Num) Div(b Num) Num { return saturate(int64(a) << fractionBits / int64(b)) }

// Scale returns a*times/over with a single rounding.
func (a Num) Scale(times, over Num) Num { return saturate(int64(a) * int64(times) / int64(over)) }

// Of returns the fraction a of the integer n, rounded to the nearest integer.
func (a Num) Of(n int) int { return int((int64(a)*int64(n) + int64(Half)) >> fractionBits) }

// Floor returns the greatest integer not above a.
func (a Num) Floor() int { return int(a >> fractionBits) }

// Ceil returns the least integer not below a.
func (a Num) Ceil() int { return int((int64(a) + int64(One-Epsilon)) >> fractionBits) }

// Round returns the integer nearest to a.
func (a Num) Round() int { return a.Of(1) }

// Whole reports whether a is an integer.
func (a Num) Whole() bool { return a&(One-Epsilon) == 0 }

// Abs returns a without its sign.
func (a Num) Abs() Num { return max(a, -a) }

// Sign returns -1, 0 or 1.
func (a Num) Sign() int { return int(min(1, max(-1, a))) }

// Limit returns a, clamped to the range from -most to most.
func (a Num) Limit(most Num) Num { return min(most, max(-most, a)) }

// Sqrt returns the square root of a, which must not be negative.
func (a Num) Sqrt() Num { return a.Times(One).Sqrt() }

// Product is the exact product of two numbers. It holds squares, such as
// energies, that are too large for a Num.
type Product int64

// Times returns a*b exactly.
func (a Num) Times(b Num) Product { return Product(a) * Product(b) }

// Over returns p/b.
func (p Product) Over(b Num) Num { return saturate(int64(p) / int64(b)) }

// Sqrt returns the square root of p rounded down, or zero if p is negative.
func (p Product) Sqrt() Num {
	if p <= 0 {
		return 0
	}
	// Newton's method, starting from a power of two that is at least the root.
	root := Product(1) << ((bits.Len64(uint64(p)) + 1) / 2)
	for {
		next := (root + p/root) / 2
		if next >= root {
			return saturate(int64(root))
		}
		root = next
	}
}

// saturate returns the Num nearest to n.
func saturate(n int64) Num { return Num(min(int64(Max), max(-int64(Max), n))) }
