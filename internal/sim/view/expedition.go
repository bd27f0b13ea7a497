package view

import (
	"slices"

	"colony/internal/game/story"
	"colony/internal/sim/system"
)

// Barrier is a band across the world.
type Barrier = story.Barrier

// Rule is a boon, or the rule of a rank.
type Rule struct{ Name, Label, About string }

// Barriers lists those that the colony has come to, from the top down.
func (r Reader) Barriers() []Barrier {
	return slices.DeleteFunc(r.systems.Story.Barriers(), func(b Barrier) bool { return !b.Reached })
}

// Boons lists those that the colony has gained.
func (r Reader) Boons() (rules []Rule) {
	for _, boon := range r.systems.Story.Boons() {
		rules = append(rules, Rule{Name: boon.Name, Label: boon.Label, About: boon.About})
	}
	return rules
}

// Ranks lists the rules that the run's rank has put in force.
func (r Reader) Ranks() (rules []Rule) {
	for _, rank := range r.systems.Story.Ranks() {
		rules = append(rules, Rule{Name: rank.Name, Label: rank.Label, About: rank.About})
	}
	return rules
}

// ReportedBarrier is a barrier in a report.
type ReportedBarrier struct {
	Kind    string `json:"kind"`
	Top     int    `json:"top"`
	Bottom  int    `json:"bottom"`
	Crossed bool   `json:"crossed"`
}

func reportBarriers(s *system.Set) []ReportedBarrier {
	barriers := []ReportedBarrier{}
	for _, b := range s.Story.Barriers() {
		barriers = append(barriers, ReportedBarrier{Kind: b.Kind, Top: b.Top, Bottom: b.Bottom, Crossed: b.Crossed})
	}
	return barriers
}

func reportBoons(s *system.Set) []string {
	names := []string{}
	for _, boon := range s.Story.Boons() {
		names = append(names, boon.Name)
	}
	return names
}

// Saga names what the run is about. A scenario has none.
func (r Reader) Saga() string { return r.systems.Story.Saga() }
