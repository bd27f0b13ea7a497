package tree

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/world"
	"colony/world/fixed"
)

// CurveSpec is the fields of colony.curve.
type CurveSpec struct {
	world.Declared
	Points []fixed.Num
	Shape  *lua.LFunction
}

// Curve is a shape for considerations: its heights at even steps from 0 to 1.
type Curve struct {
	world.Declared
	heights []fixed.Num
}

// NewCurve checks a spec. It samples a shape function at once, so that scoring an
// action makes no Lua calls.
func NewCurve(env *Env, spec CurveSpec) (Curve, error) {
	const samples = 64
	if (spec.Shape == nil) == (spec.Points == nil) || len(spec.Points) == 1 {
		return Curve{}, errors.New("it needs either a shape function, or at least two points")
	}
	heights := spec.Points
	for i := 0; spec.Shape != nil && i <= samples; i++ {
		result, err := env.VM.Call(spec.Shape, callback.CallBudget, lua.LNumber(i)/samples)
		if err != nil {
			return Curve{}, err
		}
		height, err := convert.ToScore(result)
		if err != nil {
			return Curve{}, fmt.Errorf("what shape returned: %w", err)
		}
		heights = append(heights, height)
	}
	for i, height := range heights {
		heights[i] = min(max(height, 0), fixed.One)
	}
	return Curve{spec.Declared, heights}, nil
}

// at interpolates between the two heights on either side of x.
func (c Curve) at(x fixed.Num) fixed.Num {
	position := int64(x) * int64(len(c.heights)-1)
	i := min(int(position/int64(fixed.One)), len(c.heights)-2)
	fraction := fixed.Num(position - int64(i)*int64(fixed.One))
	return c.heights[i] + (c.heights[i+1] - c.heights[i]).Mul(fraction)
}
