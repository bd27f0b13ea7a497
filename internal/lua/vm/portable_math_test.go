package vm

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

var mathCases = []struct {
	name           string
	ours, standard func(x, y float64) float64
}{
	{"exp", func(x, _ float64) float64 { return exp(x) }, func(x, _ float64) float64 { return math.Exp(x) }},
	{"log", func(x, _ float64) float64 { return log(x) }, func(x, _ float64) float64 { return math.Log(x) }},
	{"sin", func(x, _ float64) float64 { return sin(x) }, func(x, _ float64) float64 { return math.Sin(x) }},
	{"cos", func(x, _ float64) float64 { return cos(x) }, func(x, _ float64) float64 { return math.Cos(x) }},
	{"atan2", atan2, math.Atan2},
	{"pow", pow, math.Pow},
}

func samples() []float64 {
	numbers := []float64{0, 1, -1, 2, -3, 0.5, 1e-300, 1e5, -1e5 - 1, math.Inf(1), math.Inf(-1), math.NaN()}
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		numbers = append(numbers, float64(random.Int32N(40_000)-20_000)/997)
	}
	return numbers
}

func TestPortableMathIsAccurate(t *testing.T) {
	numbers := samples()
	for _, c := range mathCases {
		for _, x := range numbers {
			for _, y := range numbers {
				got, want := c.ours(x, y), c.standard(x, y)
				if formatNumber(got) != formatNumber(want) && !(math.Abs(got/want-1) < 1e-12) {
					t.Fatalf("%s(%v, %v) = %v, want %v", c.name, x, y, got, want)
				}
			}
		}
	}
}

// Replays depend on these bits, on every processor.
func TestPortableMathGivesTheSameBitsEverywhere(t *testing.T) {
	numbers := samples()
	digest := fnv.New64a()
	for _, c := range mathCases {
		for _, x := range numbers {
			for _, y := range numbers {
				digest.Write(strconv.AppendFloat(nil, c.ours(x, y), 'x', -1, 64))
			}
		}
	}
	if got, want := digest.Sum64(), uint64(0xc74e7758f34cfbf8); got != want {
		t.Errorf("digest is %#x, want %#x", got, want)
	}
}
