package story

import (
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
)

// unsorted is the sort of an entry of format 1, which has only its text.
const unsorted tale.Sort = ""

// pastTense retells the turning points that format 1 kept as the log had them.
var pastTense = strings.NewReplacer(" is found, cold", " was found, cold", " burns again.", " was lit again.")

// sortOldEntry tells from its words what an entry of format 1 is.
func (s *Story) sortOldEntry(entry tale.Entry) tale.Entry {
	names, isArrival := strings.CutSuffix(entry.Text, " came to the colony.")
	entry.Sort = tale.News
	entry.Weight = life.Notable
	switch {
	case isArrival:
		entry.Sort = tale.Arrival
		entry.Names = strings.Split(strings.ReplaceAll(names, " and ", ", "), ", ")
		entry.Count = len(entry.Names)
	case slices.ContainsFunc(s.rules.Events, func(e EventSpec) bool { return e.Ends == entry.Text }):
		entry.Sort = tale.Raid
	case s.ending != "" && strings.HasPrefix(entry.Text, s.ending):
		entry.Weight = life.Routine
	case pastTense.Replace(entry.Text) != entry.Text:
		entry.Text = pastTense.Replace(entry.Text)
		entry.Weight = life.Defining
	}
	return entry
}

// sortedEntries returns a copy of the chronicle, with a sort for each entry, and with the founding first.
func (s *Story) sortedEntries(living []tale.Person) []tale.Entry {
	entries := slices.Clone(s.chronicle.entries)
	for i, entry := range entries {
		if entry.Sort == unsorted {
			entries[i] = s.sortOldEntry(entry)
		}
	}
	founding := oldFounding(entries, living)
	if i := slices.IndexFunc(entries, func(e tale.Entry) bool { return e.Sort == tale.Founding }); i >= 0 {
		founding = entries[i]
		entries = slices.Delete(entries, i, i+1)
	}
	if founding.Count == 0 {
		return entries
	}
	return slices.Insert(entries, 0, founding)
}

// oldFounding works out the founders of a run that has no record of them: the dead who never arrived, and
// the living who were there at the start.
func oldFounding(entries []tale.Entry, living []tale.Person) tale.Entry {
	var names []string
	arrived := map[string]bool{}
	for _, p := range living {
		if p.Came == 0 {
			names = append(names, p.Name)
		}
	}
	for _, entry := range entries {
		for _, name := range entry.Names {
			arrived[name] = true
		}
		if entry.Sort == tale.Death && !arrived[entry.Name] {
			names = append(names, entry.Name)
		}
	}
	return tale.Entry{Sort: tale.Founding, Names: names, Count: len(names)}
}
