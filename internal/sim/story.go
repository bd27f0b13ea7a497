package sim

import (
	"fmt"
	"slices"

	"colony/internal/game/story"
	"colony/internal/text"
)

// Goal is a suggestion to the player.
type Goal = story.Goal

// Chronicle is the account of a run that has ended.
type Chronicle = story.Chronicle

// Chronicle returns the account of the run. It has no lines until the run ends.
func (g *Game) Chronicle() Chronicle {
	c := g.systems.Story.Chronicle(g.systems.Colony.Name)
	const afterOpening = 2
	switch {
	case c.Lines == nil:
	case g.ironman:
		c.Lines = slices.Insert(c.Lines, afterOpening, "It was played as ironman.")
	case g.rewinds == 1:
		c.Lines = slices.Insert(c.Lines, afterOpening, "It was rewound once.")
	case g.rewinds > 1:
		c.Lines = slices.Insert(c.Lines, afterOpening, fmt.Sprintf("It was rewound %d times.", g.rewinds))
	}
	return c
}

// Over reports whether the run has been won or lost.
func (g *Game) Over() bool { return g.systems.Story.Outcome() != story.Playing }

// DifficultyInfo describes a difficulty that a new game can have.
type DifficultyInfo struct {
	Name, About string
	Default     bool
}

// Difficulties lists those that the base game and some mods declare.
func Difficulties(options Options) (infos []DifficultyInfo, err error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	rules := scripts.Rules.Story
	for _, d := range rules.Difficulties {
		infos = append(infos, DifficultyInfo{d.Name, text.Clean(d.About), d.Name == rules.Saga.Difficulty})
	}
	return infos, nil
}

func (g *Game) storyAlerts() (alerts []Alert) {
	for _, warning := range g.systems.Story.Warnings() {
		alerts = append(alerts, Alert{warning.Kind, text.Clean(warning.Text), warning.At})
	}
	return alerts
}

func (g *Game) outcome() string { return string(g.systems.Story.Outcome()) }
