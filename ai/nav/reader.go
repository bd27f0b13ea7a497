package nav

// Reader returns one of the graphs that share g's segments, each with caches of its own.
// Number 0 is the graph that [New] made. All give the same answers, apart from [View.Region].
//
// Different readers may be queried at the same time, for as long as the world does not change,
// if the graph is [Graph.Concurrent] and [Graph.For] has been called for each profile since the
// last change. That also covers the profile without its grapple, and with any Obeys and Wary.
// Reader itself must not be called meanwhile for a number that is new.
func (g *Graph) Reader(number int) *Graph {
	for len(g.readers) <= number {
		g.addReader()
	}
	return g.readers[number]
}

// Concurrent reports whether readers may be queried at the same time. They may not
// once a type of segment has been registered, since that may run any code.
func (g *Graph) Concurrent() bool { return !g.hasCustomTypes }

func (g *segments) addReader() *Graph {
	reader := &Graph{segments: g, scratch: newScratch(g.grid)}
	g.readers = append(g.readers, reader)
	reader.forget()
	for range g.layers {
		reader.addLayerCache()
	}
	return reader
}
