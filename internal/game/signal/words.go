package signal

import (
	"colony/ai"
	"colony/world/fixed"
)

func (n *Network) registerWords(library *ai.Library) {
	library.Inputs.Add("held_off", func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(c *ai.Context) fixed.Num { return ai.Truth(n.HeldOff(c.Self)) })
	})
}
