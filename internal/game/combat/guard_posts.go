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

// RecordGuardPosts returns posts as they are saved.
func RecordGuardPosts(posts []GuardPost) (saved []record.GuardPost) {
	for _, post := range posts {
		saved = append(saved, record.GuardPost{From: post.Area.Min.Record(), To: post.Area.Max.Record(), Squad: post.Squad})
	}
	return saved
}

// GuardPostFrom returns a post that was saved.
func GuardPostFrom(saved record.GuardPost) GuardPost {
	return GuardPost{Area: world.Span(world.PointFrom(saved.From), world.PointFrom(saved.To)), Squad: saved.Squad}
}
