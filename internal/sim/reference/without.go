package reference

import "slices"

// Without removes the entries of some topics, and every fact that leads to one.
func Without(entries []*Entry, topics []Topic) []*Entry {
	entries = slices.DeleteFunc(entries, func(e *Entry) bool { return slices.Contains(topics, e.Topic) })
	for _, e := range entries {
		for i := range e.Sections {
			facts := &e.Sections[i].Facts
			*facts = slices.DeleteFunc(*facts, func(f Fact) bool { return slices.Contains(topics, f.Link) })
		}
		e.Sections = slices.DeleteFunc(e.Sections, func(s Section) bool { return len(s.Facts) == 0 })
	}
	return entries
}
