package declare

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/lua/script/internal/gameapi"
	"colony/internal/text"
	"colony/world"
)

// segmentSpec defines a type of path segment.
type segmentSpec struct {
	world.Declared
	Way      string         `lua:"required"`
	Tiles    []string       // it starts in or on these; by default, wherever a creature can rest
	Users    []string       // by default, everyone
	Generate *lua.LFunction `lua:"required"`
	Rests    *lua.LFunction // says where its users can cling
}

// segment is a segmentSpec that has been checked.
type segment struct {
	gameapi.Segment
	users []string
}

func defaultSegment(d world.Declared) segmentSpec { return segmentSpec{Declared: d} }

func (b *builder) newSegment(spec segmentSpec) (segment, error) {
	ways := []string{"leap", "glide", "blink"}
	moves := []nav.Move{nav.Jump, nav.Glide, nav.Portal}
	way := slices.Index(ways, spec.Way)
	if way < 0 {
		return segment{}, text.Unknown("way", spec.Way, ways)
	}
	return segment{
		Segment: gameapi.Segment{
			Declared: spec.Declared,
			Move:     moves[way],
			Tiles:    spec.Tiles,
			Generate: b.env.Callbacks.Register(spec.Generate),
			Rests:    b.env.Callbacks.Register(spec.Rests),
		},
		users: spec.Users,
	}, nil
}

// finishSegments lets surveys tell all tiles apart, and gives a bit of
// [nav.Knacks] to each segment that only some creatures can use.
func (b *builder) finishSegments() error {
	const most = 16 // the bits of nav.Knacks
	if len(b.segments) > most {
		return b.segments[most].Blame(fmt.Errorf("mods can add at most %d types of segment", most))
	}
	knacks := &b.rules.Life.Knacks
	for i := range b.rules.Tiles {
		// A supposed change gives air no badge, so it never has one.
		tile := &b.rules.Tiles[i]
		tile.Badged = len(b.segments) > 0 && tile.Name != "air"
	}
	for _, s := range b.segments {
		if s.users != nil {
			s.Requires = 1 << len(*knacks)
			*knacks = append(*knacks, life.KnackSpec{Declared: s.Declared, Users: s.users})
		}
		b.scripts.Segments = append(b.scripts.Segments, s.Segment)
	}
	return nil
}
