package nav

// arc is a run between two junctions. The end of a backward arc is where its steps start.
type arc struct {
	end place
	run int32
}

// arcTable holds the arcs of every junction, in one direction. Searches wait
// mostly on memory, so it is packed tighter than a slice for each would be.
type arcTable struct {
	spans []span // by place
	arcs  []arc
}

type span struct {
	first       int32
	count, room uint16
}

func (t *arcTable) of(number place) []arc {
	s := t.spans[number]
	return t.arcs[s.first : s.first+int32(s.count)]
}

func (t *arcTable) set(number place, arcs []arc) {
	s := &t.spans[number]
	s.count = uint16(len(arcs))
	if s.count > s.room {
		s.first, s.room, t.arcs = int32(len(t.arcs)), s.count, append(t.arcs, arcs...)
	} else {
		copy(t.arcs[s.first:], arcs)
	}
}
