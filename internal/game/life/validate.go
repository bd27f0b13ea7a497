package life

import (
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
)

// validator checks that every name in the rules refers to something.
type validator struct {
	rules   *Rules
	catalog *world.Catalog
	minds   *ai.Minds
	labours []string
}

// validate returns the mistakes, each attributed to the declaration that has it.
func (v validator) validate() error {
	var problems []error
	for _, kind := range v.catalog.Kinds() {
		problems = append(problems, v.checkKind(kind))
	}
	for _, spec := range v.rules.Needs {
		problems = append(problems, spec.Blame(checkNames(v.minds.Action, spec.Actions...)))
	}
	for _, spec := range v.rules.Wishes {
		if spec.Ignored != "" {
			problems = append(problems, spec.Blame(checkNames(v.rules.findThought, spec.Ignored)))
		}
		problems = append(problems, spec.Blame(checkNames(v.minds.Action, spec.Actions...)))
	}
	for _, spec := range v.rules.Thoughts {
		problems = append(problems, spec.Blame(checkNames(v.minds.Action, spec.Actions...)))
	}
	for _, spec := range v.rules.Traits {
		err := errors.Join(checkNames(v.minds.Action, spec.Actions...), checkNames(v.rules.findTrait, spec.Excludes...), v.checkEffect(spec.Effect))
		problems = append(problems, spec.Blame(err))
	}
	for _, spec := range v.rules.Ties {
		problems = append(problems, spec.Blame(v.checkTie(spec)))
	}
	for _, spec := range v.rules.Knacks {
		problems = append(problems, spec.Blame(v.checkKnackUsers(spec.Users)))
	}
	for _, kind := range v.catalog.Kinds() {
		for _, name := range v.rules.Creatures[kind.Name].Immune {
			problems = append(problems, kind.Blame(checkNames(v.catalog.Fluid, name)))
		}
	}
	return errors.Join(problems...)
}

func (v validator) checkKind(kind *world.Kind) error {
	creature := v.rules.Creatures[kind.Name]
	item := v.rules.Items[kind.Name]
	unknownNeeds := errors.Join(
		checkNames(v.rules.findNeed, creature.Needs...),
		checkNames(v.rules.findNeed, factorNames(item.Relieves)...),
	)
	problems := []error{kind.Blame(unknownNeeds)}
	if names := creature.Names; names != nil && (len(names.First) == 0 || len(names.Last) == 0) {
		err := errors.New("names needs a list of first parts and one of last parts")
		problems = append(problems, kind.Blame(err))
	}
	if item.Thought != "" {
		problems = append(problems, kind.Blame(checkNames(v.rules.findThought, item.Thought)))
	}
	if item.Gear != nil && item.Gear.OnlyFor != "" {
		problems = append(problems, kind.Blame(checkNames(v.rules.findTrait, item.Gear.OnlyFor)))
	}
	if item.Gear != nil {
		problems = append(problems, kind.Blame(v.checkEffect(item.Gear.Effect)))
	}
	return errors.Join(problems...)
}

func (v validator) checkTie(spec TieSpec) error {
	counterpart, err := v.rules.findTie(spec.Counterpart)
	if err == nil && counterpart.Counterpart != spec.Name {
		err = fmt.Errorf("its counterpart %q must have %q as its own counterpart", counterpart.Name, spec.Name)
	}
	return errors.Join(err, checkNames(v.minds.Action, spec.Actions...))
}

func (v validator) checkKnackUsers(users []string) error {
	var valid []string
	for _, kind := range v.catalog.Kinds() {
		valid = append(valid, kind.Name)
		valid = append(valid, kind.Tags...)
	}
	for _, spec := range v.rules.Traits {
		valid = append(valid, spec.Name)
	}
	for _, user := range users {
		if !slices.Contains(valid, user) {
			return text.Unknown("creature, gear, tag or trait", user, valid)
		}
	}
	return nil
}

func (v validator) checkEffect(e Effect) error {
	for _, name := range factorNames(e.Work) {
		if !slices.Contains(v.labours, name) {
			return text.Unknown("labour", name, v.labours)
		}
	}
	return errors.Join(checkNames(v.rules.findNeed, factorNames(e.Needs)...), checkNames(v.catalog.Fluid, e.Immune...))
}

// checkNames returns the error for the first name that find does not know.
func checkNames[T any](find func(string) (T, error), names ...string) error {
	for _, name := range names {
		if _, err := find(name); err != nil {
			return err
		}
	}
	return nil
}

func factorNames(factors []Factor) (names []string) {
	for _, f := range factors {
		names = append(names, f.Name)
	}
	return names
}
