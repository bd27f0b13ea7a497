package story

import (
	"slices"

	"colony/internal/record"
	"colony/world"
)

// BeginScenario begins a game that has no start, before any entity is spawned. It takes the
// kinds of its creatures, and its file if that has goals.
func (s *Story) BeginScenario(creatures []string, file record.ScenarioFile) error {
	for _, name := range creatures {
		kind, err := s.world.Catalog().Kind(name)
		if err == nil && kind.Faction == world.Colony && kind.Is(SettlerTag) {
			s.settlers.kinds = []*world.Kind{kind}
			break
		}
	}
	err := s.addScenarioGoals(file)
	if err == nil {
		s.updateGoals()
	}
	return err
}

// addScenarioGoals puts the goals of a scenario's file after those of the rules.
func (s *Story) addScenarioGoals(file record.ScenarioFile) error {
	if file.Source == "" {
		return nil
	}
	specs, known, err := s.checkedScenarioGoals(file)
	if err != nil {
		return err
	}
	s.scenario = file
	s.deeds.known = known
	for i := range specs {
		s.goals = append(s.goals, goal{GoalSpec: &specs[i], ofScenario: true})
	}
	return nil
}

// checkedScenarioGoals returns the goals of a scenario's file, and every deed that there then is.
func (s *Story) checkedScenarioGoals(file record.ScenarioFile) (goals []GoalSpec, deeds []string, err error) {
	goals, err = s.readGoals(file)
	if err != nil {
		return nil, nil, err
	}
	deeds = s.validator().possibleDeeds(slices.Concat(s.rules.Goals, goals))
	if err := checkGoals(goals, deeds); err != nil {
		return nil, nil, err
	}
	return goals, deeds, nil
}

// ScenarioName returns the name of the scenario's file, or its built-in name. It is empty unless that has goals.
func (s *Story) ScenarioName() string { return s.scenario.Name }
