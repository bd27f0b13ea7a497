package vm

import "math"

// Go's exp, log and trigonometry differ in the last bit between processors.
// These use only operations that IEEE 754 rounds exactly. Go may fuse a product
// with a later sum, so each such product is either an explicit FMA or rounded
// by a float64 conversion.

// Each constant's tail is what its nearest float64 leaves out.
const (
	ln2Tail    = 2.3190468138462996e-17
	halfPi     = math.Pi / 2
	halfPiTail = 6.123233995736766e-17
)

// expSmall is e^x for |x| below 1.
func expSmall(x float64) float64 {
	sum := 1.0
	for n := 18.0; n >= 1; n-- {
		sum = math.FMA(sum, x/n, 1)
	}
	return sum
}

// oddSeries is x + q·x/3 + q²·x/5 + ..., for |q| below 0.18.
func oddSeries(x, q float64) float64 {
	sum := 0.0
	for n := 43.0; n >= 1; n -= 2 {
		sum = math.FMA(sum, q, 1/n)
	}
	return float64(x * sum)
}

// maxExponent is an exponent past which every result is zero or infinite.
const maxExponent = 1100

func exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	x = min(max(x, -maxExponent), maxExponent)
	powerOfTwo := math.Round(x / math.Ln2)
	rest := math.FMA(-powerOfTwo, ln2Tail, math.FMA(-powerOfTwo, math.Ln2, x))
	return math.Ldexp(expSmall(rest), int(powerOfTwo))
}

// splitLog returns the parts of log(x) = powerOfTwo·ln 2 + rest, for finite x > 0.
func splitLog(x float64) (powerOfTwo, rest float64) {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction = float64(fraction * 2)
		exponent--
	}
	z := (fraction - 1) / (fraction + 1)
	return float64(exponent), oddSeries(z+z, z*z)
}

func isPositiveFinite(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

func log(x float64) float64 {
	if !isPositiveFinite(x) {
		return math.Log(x) // infinite or NaN everywhere
	}
	powerOfTwo, rest := splitLog(x)
	return math.FMA(powerOfTwo, math.Ln2, math.FMA(powerOfTwo, ln2Tail, rest))
}

// logBase is exact for whole powers of the base.
func logBase(x, base float64) float64 {
	result := log(x) / log(base)
	if whole := math.Round(result); pow(base, whole) == x {
		return whole
	}
	return result
}

func pow(x, y float64) float64 {
	switch {
	case !isPositiveFinite(math.Abs(x)) || !isPositiveFinite(math.Abs(y)):
		return math.Pow(x, y) // zero, one, infinite or NaN everywhere
	case y == math.Trunc(y) && math.Abs(y) <= maxExponent:
		return wholePower(x, int(y))
	case y == 0.5:
		return math.Sqrt(x)
	case x > 0:
		return realPower(x, y)
	case y != math.Trunc(y):
		return math.NaN()
	case math.Mod(y, 2) == 0:
		return realPower(-x, y)
	}
	return -realPower(-x, y)
}

// wholePower keeps the exponent apart, so that only the result can overflow.
func wholePower(x float64, n int) float64 {
	fraction, exponent := math.Frexp(x)
	product := 1.0
	scale := 0
	for bits := max(n, -n); bits > 0; bits /= 2 {
		if bits%2 == 1 {
			product *= fraction
			scale += exponent
		}
		squared, shift := math.Frexp(fraction * fraction)
		fraction = squared
		exponent = 2*exponent + shift
	}
	if n < 0 {
		return math.Ldexp(1/product, -scale)
	}
	return math.Ldexp(product, scale)
}

func realPower(x, y float64) float64 {
	powerOfTwo, rest := splitLog(x)
	estimate := float64(y * (powerOfTwo + rest/math.Ln2))
	whole := math.Round(min(max(estimate, -maxExponent), maxExponent))
	if math.Abs(whole) == maxExponent {
		return math.Ldexp(1, int(whole))
	}
	remainder := math.FMA(math.FMA(y, powerOfTwo, -whole), math.Ln2, y*rest)
	return math.Ldexp(expSmall(remainder), int(whole))
}

func sin(x float64) float64 { return shiftedSine(x, 0) }
func cos(x float64) float64 { return shiftedSine(x, 1) }

// shiftedSine is the sine of x plus some quarter turns.
func shiftedSine(x float64, quarters int64) float64 {
	const precise = 1 << 40
	if math.Abs(x) > precise {
		x = math.Mod(x, 2*math.Pi)
	}
	if math.IsNaN(x) {
		return x
	}
	turns := math.Round(x / halfPi)
	x = math.FMA(-turns, halfPiTail, math.FMA(-turns, halfPi, x))
	quarters += int64(turns)

	// Sine is x(1 - x²/2·3 (1 - x²/4·5 ...)), and cosine 1 - x²/1·2 (1 - x²/3·4 ...).
	sum := 1.0
	for n := 20 - quarters&1; n >= 1; n -= 2 {
		sum = math.FMA(sum, -x*x/float64(n*(n+1)), 1)
	}
	if quarters&1 == 0 {
		sum = float64(sum * x)
	}
	if quarters&2 != 0 {
		return -sum
	}
	return sum
}

func atan2(y, x float64) float64 {
	if !isPositiveFinite(math.Abs(x)) || !isPositiveFinite(math.Abs(y)) {
		return math.Atan2(y, x) // NaN or a multiple of π/4 everywhere
	}
	rise, run := math.Abs(y), math.Abs(x)
	slope := min(rise, run) / max(rise, run)
	var angle float64
	if slope > math.Sqrt2-1 {
		angle = math.Pi / 4
		slope = (slope - 1) / (slope + 1)
	}
	angle += oddSeries(slope, -slope*slope)
	if rise > run {
		angle = halfPi - angle
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, y)
}

// sqrtOneMinusSquare is the cosine of an angle whose sine is x, and the reverse.
func sqrtOneMinusSquare(x float64) float64 {
	return math.Sqrt(math.FMA(-x, x, 1))
}
