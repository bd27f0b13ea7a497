package digraph

// Lists returns how many lists of edges the graph keeps, in use or not.
func (g *Graph) Lists() int { return len(g.lists.all) }
