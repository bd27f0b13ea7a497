package fixed

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// String returns a in decimal, to four places at most.
func (a Num) String() string {
	const scale = 10_000
	scaled := (max(int64(a), -int64(a))*scale + int64(Half)) >> fractionBits
	s := strconv.FormatInt(scaled/scale, 10)
	if fraction := scaled % scale; fraction != 0 {
		s += strings.TrimRight(fmt.Sprintf(".%04d", fraction), "0")
	}
	if a < 0 && scaled != 0 {
		return "-" + s
	}
	return s
}

// MarshalJSON writes a as a decimal number.
func (a Num) MarshalJSON() ([]byte, error) { return []byte(a.String()), nil }

// Parse reads a decimal such as "-12.5".
func Parse(s string) (Num, error) {
	exact, ok := parseDecimal(s)
	if !ok {
		return 0, fmt.Errorf("%.40q is not a number", s)
	}
	scaled := new(big.Int).Lsh(exact.Num(), fractionBits)
	scaled.Quo(scaled, exact.Denom())
	if scaled.CmpAbs(big.NewInt(int64(Max))) > 0 {
		return 0, fmt.Errorf("%s is beyond %d", s, Max.Floor())
	}
	return Num(scaled.Int64()), nil
}

// parseDecimal refuses the other forms that big.Rat reads, such as "1e3" and "1/2".
func parseDecimal(s string) (*big.Rat, bool) {
	const maxLength = 40
	if len(s) > maxLength || strings.Trim(s, "+-.0123456789") != "" {
		return nil, false
	}
	return new(big.Rat).SetString(s)
}
