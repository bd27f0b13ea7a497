package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
)

// segmentSpec defines a type of path segment.
type segmentSpec struct {
	Way      string         `lua:"required"`
	Tiles    []string       // it starts in or on these; by default, wherever a creature can rest
	Users    []string       // by default, everyone
	Generate *lua.LFunction `lua:"required"`
}

// segmentType is a segmentSpec that has been checked.
type segmentType struct {
	world.Declared
	move         nav.Move
	tiles, users []string
	generate     *behaviour
	knack        nav.Knacks
}

func (r *Runtime) declareSegment(d world.Declared, value lua.LValue) error {
	var spec segmentSpec
	if err := decode(r, value, &spec); err != nil {
		return err
	}
	ways, moves := []string{"leap", "glide", "blink"}, []nav.Move{nav.Jump, nav.Glide, nav.Portal}
	way := slices.Index(ways, spec.Way)
	if way < 0 {
		return text.Unknown("way", spec.Way, ways)
	}
	put(&r.segments, segmentType{Declared: d, move: moves[way], tiles: spec.Tiles, users: spec.Users, generate: r.behaviour(spec.Generate)})
	return nil
}

// settleSegments tells the tiles and the creatures which types concern them.
func (r *Runtime) settleSegments() error {
	const most = 16 // the bits of nav.Knacks
	if len(r.segments) > most {
		return r.segments[most].Blame(fmt.Errorf("mods can add at most %d types of segment", most))
	}
	for i := range r.segments {
		s := &r.segments[i]
		for j := range r.Rules.Tiles {
			tile := &r.Rules.Tiles[j]
			tile.Badged = tile.Badged || slices.ContainsFunc(s.tiles, tile.Is)
		}
		if s.users != nil {
			s.knack = 1 << len(r.Rules.Life.Knacks)
			r.Rules.Life.Knacks = append(r.Rules.Life.Knacks, life.KnackSpec{Declared: s.Declared, Users: s.users})
		}
	}
	return nil
}

// surveyor runs the function of one type of segment.
//
// Surveys fill a cache, at moments that depend on what has been asked. So the
// function can read nothing but tiles, and an error cannot switch it off: it
// costs the rest of that tile's steps, as it will whenever the tile is surveyed.
type surveyor struct {
	*Runtime
	segmentType
	own    [256]bool // by TileID: whether it is one of its tiles
	value  *lua.LUserData
	survey *nav.Survey
	from   world.Point
}

func (r *Runtime) registerSegments() error {
	for _, typ := range r.segments {
		s := &surveyor{Runtime: r, segmentType: typ}
		for _, word := range typ.tiles {
			if err := r.world.Catalog().CheckTileWord(word); err != nil {
				return typ.Blame(err)
			}
		}
		for _, tile := range r.world.Catalog().Tiles() {
			s.own[tile.ID] = slices.ContainsFunc(typ.tiles, tile.Is)
			if s.own[tile.ID] && tile.Fluid != nil {
				return typ.Blame(fmt.Errorf("no segment can start in %s, which is a fluid", tile.Name))
			}
		}
		r.host.Walkers.Graph().Register(nav.Generator{Name: typ.Name, Move: typ.move, Shown: typ.Name, Generate: s.run})
	}
	return nil
}

func (s *surveyor) run(survey *nav.Survey) {
	if s.knack&^survey.Most.Knacks != 0 {
		return
	}
	s.survey = survey
	for _, s.from = range survey.Resting {
		if s.tiles == nil || s.owns(s.from) || s.owns(s.from.Below()) {
			s.call()
		}
	}
}

func (s *surveyor) call() {
	defer s.hideStorage()()
	if _, err := s.generate.peek(maySurvey, s.userData(), lua.LNumber(s.from.X), lua.LNumber(s.from.Y)); err != nil {
		s.generate.fault = cmp.Or(s.generate.fault, text.Clean(err.Error()))
	}
}

func (s *surveyor) owns(p world.Point) bool {
	id, badged := s.survey.Shape(p).Badge()
	return badged && s.own[id]
}

// surveyQuestion is what Lua calls as survey:name(x, y).
type surveyQuestion struct {
	name   string
	answer func(*surveyor, *arguments, world.Point) bool
}

func surveyQuestions() []surveyQuestion {
	has := func(flags world.Shape) func(*surveyor, *arguments, world.Point) bool {
		return func(s *surveyor, _ *arguments, p world.Point) bool { return s.survey.Shape(p).Has(flags) }
	}
	return []surveyQuestion{
		{"add", (*surveyor).add},
		{"own", func(s *surveyor, _ *arguments, p world.Point) bool { return s.owns(p) }},
		{"open", func(s *surveyor, _ *arguments, p world.Point) bool { return s.survey.Open(p) }},
		{"rests", func(s *surveyor, _ *arguments, p world.Point) bool { return s.survey.Rests(p) }},
		{"solid", has(world.Solid)},
		{"ladder", has(world.Ladder)},
		{"rope", has(world.Rope)},
	}
}

// userData returns the value that stands for the survey in Lua.
func (s *surveyor) userData() lua.LValue {
	const farthest = 32
	if s.value != nil {
		return s.value
	}
	methods, names := map[string]*lua.LFunction{}, []string(nil)
	for _, q := range surveyQuestions() {
		names, methods[q.name] = append(names, q.name), s.function(func(l *lua.LState) (lua.LValue, error) {
			if l.Get(1) != s.value {
				return nil, fmt.Errorf("call a method with a colon, as in survey:%s(x, y)", q.name)
			}
			a := &arguments{Runtime: s.Runtime, state: l, name: q.name, read: 1}
			p := a.place()
			if p.Distance(s.from) > farthest {
				return nil, fmt.Errorf("a survey reaches at most %d tiles from where it starts", farthest)
			}
			return lua.LBool(q.answer(s, a, p)), nil
		})
	}
	s.value = s.vm.State().NewUserData()
	s.value.Metatable = s.metatable(s.function(func(l *lua.LState) (lua.LValue, error) {
		if method := methods[l.CheckString(2)]; method != nil {
			return method, nil
		}
		return nil, text.Unknown("method", l.CheckString(2), names)
	}), s.function(func(*lua.LState) (lua.LValue, error) { return nil, errors.New("a survey has no fields to set") }))
	return s.value
}

func (s *surveyor) add(a *arguments, to world.Point) bool {
	terms := nav.Terms{Demands: nav.Demands{Knacks: s.knack}, Ticks: a.wholeOr(0, "0,10000")}
	if s.survey.Rests(to) {
		s.vm.Charge(moderate)
	}
	return s.survey.Attempt(s.from, to, terms)
}

// hideStorage makes every mod's storage unreadable, until show is called. Nothing
// outside a store may hold a table that is inside it, so the root is enough.
func (r *Runtime) hideStorage() (show func()) {
	if r.storageGuard == nil {
		refuse := r.function(func(*lua.LState) (lua.LValue, error) {
			return nil, errors.New("a type of segment may read nothing but its survey, and not storage")
		})
		r.storageGuard = r.metatable(refuse, refuse)
	}
	kept := make([]lua.LTable, len(r.mods))
	for i, m := range r.mods {
		kept[i], *m.storage = *m.storage, lua.LTable{Metatable: r.storageGuard}
	}
	return func() {
		for i, m := range r.mods {
			*m.storage = kept[i]
		}
	}
}
