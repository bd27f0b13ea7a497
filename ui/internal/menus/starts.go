package menus

import (
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim"
)

// starts is the ways to begin that the mods in use offer, and which the player has chosen.
type starts struct {
	all      []sim.StartInfo
	clans    []sim.StartInfo // those with the saga of the suggested one
	clan     sim.StartInfo   // the one of those that was last chosen, or else the suggested one
	rank     int             // for that
	openRank int             // the highest that can be chosen
	next     sim.StartInfo   // what New begins; zero if the mods do not load
	err      error
}

// starts reads the rules once, until forgetStarts is called.
func (m *Menus) starts() *starts {
	if m.knownStarts == nil {
		m.knownStarts = m.readStarts()
	}
	return m.knownStarts
}

// forgetStarts must follow a change of mods, or of past runs.
func (m *Menus) forgetStarts() { m.knownStarts = nil }

func (m *Menus) readStarts() *starts {
	options, err := m.Mods.ForNewGame()
	if err != nil {
		return &starts{err: err}
	}
	all, defaultChanged, err := sim.Starts(options)
	if err != nil {
		return &starts{err: err}
	}
	s := &starts{all: all, next: all[0]}
	s.findClans(m.Saves)
	if s.clans != nil && !defaultChanged {
		s.next = s.clan
	}
	if i := indexOfStart(all, m.chosenStart); i >= 0 {
		s.next = all[i]
	}
	return s
}

func (s *starts) findClans(folder play.Folder) {
	for _, start := range s.all {
		if start.Suggested {
			s.clan = start
		}
	}
	var names []string
	for _, start := range s.all {
		if start.Saga == s.clan.Saga {
			s.clans = append(s.clans, start)
			names = append(names, start.Name)
		}
	}
	runs, _ := folder.PastRuns() // their list shows the error
	s.openRank = min(play.OpenRank(runs, names), len(s.clan.Ranks))
	last := folder.LastChoice()
	if i := indexOfStart(s.clans, last.Start); i >= 0 {
		s.clan = s.clans[i]
		s.rank = min(max(last.Rank, 0), s.openRank)
	}
}

func indexOfStart(starts []sim.StartInfo, name string) int {
	return slices.IndexFunc(starts, func(s sim.StartInfo) bool { return s.Name == name })
}

// rankOf returns the rank that a start would be played at.
func (s *starts) rankOf(start sim.StartInfo) int {
	if indexOfStart(s.clans, start.Name) < 0 {
		return 0
	}
	return s.rank
}

// choose makes a start the one that New begins. A clan and its rank are also kept for another day.
func (m *Menus) choose(start sim.StartInfo, rank int) {
	s := m.starts()
	m.chosenStart = start.Name
	s.next = start
	if indexOfStart(s.clans, start.Name) < 0 {
		return
	}
	s.clan = start
	s.rank = rank
	if err := m.Saves.KeepChoice(play.Choice{Start: start.Name, Rank: rank}); err != nil {
		m.Window.ShowError(err)
	}
}
