package ai

import (
	"errors"
	"math"

	"colony/world"
	"colony/world/fixed"
)

// Broken is what an input gives when it has failed. It scores 0 under any curve.
const Broken fixed.Num = math.MinInt32

// consideration is one factor of an action's weight: an input, put through a curve.
type consideration struct {
	input         Input
	purity        purity
	gate          int       // for a gate, a number that it shares with all that are the same
	low, high     fixed.Num // the inputs that count as 0 and 1
	atLow, atHigh fixed.Num // and what they score
	curve         Curve
	floor         fixed.Num // the least that it scores
	name          string
	source        string // file:line
	reason        string // tells the player why it scores low
}

// score returns a number from 0 to 1.
func (k *consideration) score(c *Context) fixed.Num {
	return k.scoreAt(k.input.Read(c))
}

func (k *consideration) scoreAt(x fixed.Num) fixed.Num {
	switch {
	case x == Broken:
		return 0
	case x <= k.low:
		return k.atLow
	case x >= k.high:
		return k.atHigh
	}
	return k.scoreOf(x)
}

func (k *consideration) scoreOf(x fixed.Num) fixed.Num {
	y := k.curve((x - k.low).Div(k.high - k.low))
	y = min(max(y, 0), fixed.One)
	return k.floor + y.Mul(fixed.One-k.floor)
}

// bindInput returns nil if there is no such word.
func (c *compiler) bindInput(b *Binder, word string) Input {
	if b.call.Script != nil {
		b.Late()
		return b.call.Script(b)
	}
	bind, err := c.library.Inputs.find("input", word)
	if err != nil {
		b.failUnknown(err)
		return nil
	}
	return bind(b)
}

func (c *compiler) bindConsideration(b *Binder, word string) consideration {
	k := consideration{name: word, source: b.call.Source}
	k.input = c.bindInput(b, word)
	if k.input == nil {
		return k
	}
	k.purity = b.boundPurity()
	k.low = b.Number("min", 0)
	k.high = b.Number("max", fixed.One)
	k.floor = b.Number("floor", 0)

	subject := "its " + world.Declared{Name: word}.Spoken()
	if b.call.Script != nil {
		subject = "the function at " + k.source
	}
	k.reason = b.Word("unless", subject+" is against it")

	curve, err := c.library.Curves.find("curve", b.Word("curve", "rising"))
	b.Fail(err)
	// The subtraction can overflow, so neither of the first two tests implies the other.
	if k.high-k.low <= 0 || k.high <= k.low || k.floor < 0 || k.floor > fixed.One {
		b.Fail(errors.New("max must be above min, and floor from 0 to 1"))
	} else if err == nil {
		k.curve = curve
		k.atLow = k.scoreOf(k.low)
		k.atHigh = k.scoreOf(k.high)
	}
	return k
}
