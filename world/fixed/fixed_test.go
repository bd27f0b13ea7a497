package fixed

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestArithmetic(t *testing.T) {
	for name, c := range map[string]struct{ got, want Num }{
		"product":               {Ratio(3, 2).Mul(Ratio(-5, 2)), Ratio(-15, 4)},
		"quotient":              {Int(7).Div(Int(-2)), Ratio(-7, 2)},
		"product saturates":     {Int(300).Mul(Int(-300)), -Max},
		"quotient saturates":    {One.Div(Epsilon), Max},
		"scale is exact":        {Int(3000).Scale(Int(3000), Int(9000)), Int(1000)},
		"a Product is exact":    {Int(3000).Times(Int(3000)).Over(Int(9000)), Int(1000)},
		"root":                  {Ratio(9, 4).Sqrt(), Ratio(3, 2)},
		"root of a negative":    {Product(-1).Sqrt(), 0},
		"limit":                 {Int(-5).Limit(Int(2)), Int(-2)},
		"length":                {Vec{Int(3000), Int(-4000)}.Len(), Int(5000)},
		"longest length":        {Vec{Max, Max}.Len(), Max},
		"long vector, limited":  {Vec{Int(6), Int(-8)}.Limit(Int(5)).Y, Int(-4)},
		"short vector, limited": {Vec{Int(6), Int(-8)}.Limit(Int(50)).Y, Int(-8)},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestRounding(t *testing.T) {
	for n, want := range map[Num][3]int{
		Int(2):       {2, 2, 2},
		Ratio(5, 2):  {2, 3, 3},
		Epsilon:      {0, 0, 1},
		-Epsilon:     {-1, 0, 0},
		Ratio(-7, 4): {-2, -2, -1},
		Max:          {32767, 32768, 32768},
	} {
		if got := [3]int{n.Floor(), n.Round(), n.Ceil()}; got != want || n.Whole() != (want[0] == want[2]) {
			t.Errorf("%v: floor, round and ceiling are %v, not %v; whole: %v", n, got, want, n.Whole())
		}
	}
}

func TestLeftMirrorsRightAndRootsRoundDown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		a := Num(random.Int32() >> random.IntN(31))
		b := max(1, Num(random.Int32()>>random.IntN(31)))
		if (-a).Mul(b) != -a.Mul(b) || (-a).Div(b) != -a.Div(b) {
			t.Fatalf("%v and %v round differently when one is negative", a, b)
		}
		square := a.Times(b)
		root := square.Sqrt()
		if root.Times(root) > square || (root+1).Times(root+1) <= square {
			t.Fatalf("the root of %d is not %d", square, root)
		}
	}
}

func TestParseAndString(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "-12.5": "-12.5", "+.25": "0.25", "010": "10", "0.1": "0.1",
		"1.99999": "2", "-0.00002": "0", "32767.5": "32767.5",
	} {
		if n, err := Parse(text); err != nil || n.String() != want {
			t.Errorf("%q: got %v and %v, want %s", text, n, err, want)
		}
	}
	for _, text := range []string{
		"", "-", ".", "1.2.3", "1e3", "0x10", "1/2", "1_0", " 1", "NaN", "32768", "-40000", strings.Repeat("0", 99),
	} {
		if n, err := Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, n)
		}
	}
}
