package combat

import (
	"slices"

	"colony/internal/record"
	"colony/world"
)

// GuardPost is an area that the player has ordered to be guarded.
type GuardPost struct {
	Area  world.Rect
	Squad string // "" if it is for any armed colonist
}

// guardPosts is the guarded areas, with indexes.
type guardPosts struct {
	all     []GuardPost // in the order that they were given
	shared  []world.Rect
	bySquad map[string]world.Rect
	byRow   map[int][]world.Rect // so that a frame need not try every area for every tile
}

func (g *guardPosts) add(post GuardPost) {
	if g.byRow == nil {
		g.byRow = map[int][]world.Rect{}
		g.bySquad = map[string]world.Rect{}
	}
	g.all = append(g.all, post)
	if post.Squad == "" {
		g.shared = append(g.shared, post.Area)
	} else {
		g.bySquad[post.Squad] = post.Area
	}
	for y := post.Area.Min.Y; y <= post.Area.Max.Y; y++ {
		g.byRow[y] = append(g.byRow[y], post.Area)
	}
}

func (g *guardPosts) replace(posts []GuardPost) {
	if slices.Equal(posts, g.all) {
		return
	}
	*g = guardPosts{}
	for _, post := range posts {
		g.add(post)
	}
}

func (g *guardPosts) removeIf(unwanted func(GuardPost) bool) {
	g.replace(slices.DeleteFunc(slices.Clone(g.all), unwanted))
}

func (g *guardPosts) contain(p world.Point) bool {
	return slices.ContainsFunc(g.byRow[p.Y], func(area world.Rect) bool { return area.Contains(p) })
}

// RecordSquads returns the squad of each post as it is saved, or nil if none has one.
func RecordSquads(posts []GuardPost) (squads []string) {
	if !slices.ContainsFunc(posts, func(post GuardPost) bool { return post.Squad != "" }) {
		return nil
	}
	for _, post := range posts {
		squads = append(squads, post.Squad)
	}
	return squads
}

// GuardPostFrom returns the post with some number among those that were saved.
func GuardPostFrom(from, to record.Point, squads []string, number int) GuardPost {
	post := GuardPost{Area: world.Span(world.PointFrom(from), world.PointFrom(to))}
	if number < len(squads) {
		post.Squad = squads[number]
	}
	return post
}
