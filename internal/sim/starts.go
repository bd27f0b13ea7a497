package sim

import (
	"colony/internal/sim/view"
	"colony/internal/text"
)

// StartInfo describes a way that a new game can begin.
type StartInfo struct {
	Name, Label, About string
	Has, Lacks         string
	Saga               string
	Difficulty         string      // its saga's default
	Ranks              []view.Rule // its ladder, from the lowest
	Suggested          bool        // it, or another with its saga, is for a player who chooses none
}

// Starts lists those that the base game and some mods declare. The first is the default, and
// defaultChanged says whether a mod has replaced its world or its saga.
func Starts(options Options) (infos []StartInfo, defaultChanged bool, err error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, false, err
	}
	rules := scripts.Rules.Story
	for _, start := range rules.Starts {
		info := StartInfo{
			Name:       start.Name,
			Label:      text.Clean(start.Label),
			About:      text.Clean(start.About),
			Has:        text.Clean(start.Has),
			Lacks:      text.Clean(start.Lacks),
			Saga:       start.Saga,
			Difficulty: rules.SagaOf(start).Difficulty,
			Suggested:  start.Suggested,
		}
		for _, rank := range rules.RanksOf(start) {
			info.Ranks = append(info.Ranks, view.Rule{Name: rank.Name, Label: text.Clean(rank.Label), About: text.Clean(rank.About)})
		}
		infos = append(infos, info)
	}
	return infos, scripts.Rules.DefaultStartChanged, nil
}

// DifficultyInfo describes a difficulty that a new game can have.
type DifficultyInfo struct {
	Name    string
	About   string
	Default bool
}

// Difficulties lists those that the base game and some mods declare.
func Difficulties(options Options) (infos []DifficultyInfo, err error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	rules := scripts.Rules.Story
	start, err := rules.FindStart(options.Start)
	if err != nil {
		return nil, err
	}
	for _, d := range rules.Difficulties {
		isDefault := d.Name == rules.SagaOf(start).Difficulty
		infos = append(infos, DifficultyInfo{Name: d.Name, About: text.Clean(d.About), Default: isDefault})
	}
	return infos, nil
}

// DeclaredIncidents lists the kinds of incident that the base game and some mods add.
func DeclaredIncidents(options Options) ([]view.IncidentSpec, error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	return scripts.Rules.Incidents, nil
}
