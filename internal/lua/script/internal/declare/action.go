package declare

import (
	"errors"
	"slices"

	"colony/ai"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/script/internal/tree"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

type actionSpec struct {
	ai.ActionSpec
	Sensor *ai.Call // the first of Sensors
}

func defaultAction(d world.Declared) actionSpec {
	return actionSpec{ActionSpec: ai.ActionSpec{Declared: d, Rank: ai.Work.String(), Weight: fixed.One, Backoff: 20}}
}

func checkAction(spec actionSpec) (ai.ActionSpec, error) {
	action := spec.ActionSpec
	if spec.Sensor != nil {
		action.Sensors = slices.Insert(action.Sensors, 0, *spec.Sensor)
	}
	if slices.ContainsFunc(action.Sensors, func(sensor ai.Call) bool { return sensor.Word == tree.FunctionWord }) {
		return action, errors.New(`a function that senses needs a name for what it finds, ` +
			`as in colony.sense { as = "name", function(self) ... end }`)
	}
	action.Doing = text.Clean(action.Doing)
	action.Shown = text.Clean(action.Shown)
	return action, nil
}

func (b *builder) newWord(spec tree.WordSpec) (tree.Word, error) { return tree.NewWord(b.env, spec) }

func (b *builder) newLeaf(spec tree.LeafSpec) (tree.Word, error) { return tree.NewLeaf(b.env, spec) }

func (b *builder) newCurve(spec tree.CurveSpec) (tree.Curve, error) {
	return tree.NewCurve(b.env, spec)
}

func (b *builder) newHandler(spec event.HandlerSpec) (event.Handler, error) {
	return event.NewHandler(spec, b.env.Callbacks)
}
