package script

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/story"
	"colony/world"
)

func (r *Runtime) declareSaga(d world.Declared, value lua.LValue) error {
	r.Rules.Story.Saga = story.SagaSpec{Declared: d}
	return decode(r, value, &r.Rules.Story.Saga)
}

func (r *Runtime) declareDifficulty(d world.Declared, value lua.LValue) error {
	return declare(r, value, &r.Rules.Story.Difficulties, story.Difficulty{Declared: d, Foes: 100, Raids: 100})
}

func (r *Runtime) declareEvent(d world.Declared, value lua.LValue) error {
	return declare(r, value, &r.Rules.Story.Events, story.EventSpec{Declared: d, From: "edge", Most: 30})
}

func (r *Runtime) declareGoal(d world.Declared, value lua.LValue) error {
	return declare(r, value, &r.Rules.Story.Goals, story.GoalSpec{Declared: d})
}
