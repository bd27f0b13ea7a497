package gameapi

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai/nav"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/text"
	"colony/world"
)

// Segment is a type of path segment whose steps a Lua function finds.
type Segment struct {
	world.Declared
	Move     nav.Move
	Tiles    []string   // it starts in or on these; if nil, wherever a creature can rest
	Requires nav.Knacks // of a creature that uses it
	Generate *callback.Function
}

// RegisterSegments adds types of segment to the graph of the bound game. The storages
// are those of every mod.
func (env *Env) RegisterSegments(segments []Segment, storages []*lua.LTable) error {
	guard := newStorageGuard(env.VM, storages)
	for _, segment := range segments {
		s := &surveyor{env: env, segment: segment, storage: guard}
		if err := s.indexTiles(); err != nil {
			return segment.Blame(err)
		}
		s.proxy = s.newProxy()
		generator := nav.Generator{Name: segment.Name, Move: segment.Move, Shown: segment.Name, Generate: s.generate}
		env.host.Walkers.Graph().Register(generator)
	}
	return nil
}

// surveyor runs the function of one type of segment.
//
// Surveys fill a cache, at moments that depend on what has been asked. So the
// function can read nothing but tiles, and an error cannot switch it off: it
// costs the rest of that tile's steps, as it will whenever the tile is surveyed.
type surveyor struct {
	env     *Env
	segment Segment
	storage *storageGuard
	ownTile [256]bool      // by TileID: whether it is among the segment's Tiles
	proxy   *lua.LUserData // stands for the survey in Lua

	survey *nav.Survey // in progress
	from   world.Point // the tile whose steps are being found
}

func (s *surveyor) indexTiles() error {
	catalog := s.env.world.Catalog()
	for _, word := range s.segment.Tiles {
		if err := catalog.CheckTileWord(word); err != nil {
			return err
		}
	}
	for _, tile := range catalog.Tiles() {
		s.ownTile[tile.ID] = slices.ContainsFunc(s.segment.Tiles, tile.Is)
		if s.ownTile[tile.ID] && tile.Fluid != nil {
			return fmt.Errorf("no segment can start in %s, which is a fluid", tile.Name)
		}
	}
	return nil
}

func (s *surveyor) generate(survey *nav.Survey) {
	if s.segment.Requires&^survey.Most.Knacks != 0 {
		return
	}
	s.survey = survey
	for _, p := range survey.Resting {
		if s.segment.Tiles == nil || s.isOwnTile(p) || s.isOwnTile(p.Below()) {
			s.generateFrom(p)
		}
	}
}

func (s *surveyor) generateFrom(p world.Point) {
	s.storage.hide()
	defer s.storage.show()
	s.from = p
	_, err := s.segment.Generate.RunReadOnly(callback.SurveyOnly, s.proxy, lua.LNumber(p.X), lua.LNumber(p.Y))
	if err != nil {
		s.segment.Generate.Warn(err)
	}
}

func (s *surveyor) isOwnTile(p world.Point) bool {
	id, badged := s.survey.Shape(p).Badge()
	return badged && s.ownTile[id]
}

// surveyMethod is what Lua calls as survey:name(x, y).
type surveyMethod struct {
	name string
	run  func(*surveyor, *call, world.Point) bool
}

func surveyMethods() []surveyMethod {
	has := func(flags world.Shape) func(*surveyor, *call, world.Point) bool {
		return func(s *surveyor, _ *call, p world.Point) bool { return s.survey.Shape(p).Has(flags) }
	}
	return []surveyMethod{
		{"add", (*surveyor).addStep},
		{"own", func(s *surveyor, _ *call, p world.Point) bool { return s.isOwnTile(p) }},
		{"open", func(s *surveyor, _ *call, p world.Point) bool { return s.survey.Open(p) }},
		{"rests", func(s *surveyor, _ *call, p world.Point) bool { return s.survey.Rests(p) }},
		{"solid", has(world.Solid)},
		{"ladder", has(world.Ladder)},
		{"rope", has(world.Rope)},
	}
}

func (s *surveyor) addStep(c *call, to world.Point) bool {
	ticks := c.integerArgOr(0, "0,10000")
	if s.survey.Rests(to) {
		c.VM.Charge(moderate)
	}
	return s.survey.Attempt(s.from, to, nav.Terms{Demands: nav.Demands{Knacks: s.segment.Requires}, Ticks: ticks})
}

func (s *surveyor) newProxy() *lua.LUserData {
	var names []string
	methods := map[string]*lua.LFunction{}
	for _, m := range surveyMethods() {
		names = append(names, m.name)
		methods[m.name] = s.newMethod(m)
	}
	get := func(state *lua.LState) (lua.LValue, error) {
		name := state.CheckString(2)
		if method := methods[name]; method != nil {
			return method, nil
		}
		return nil, text.Unknown("method", name, names)
	}
	set := func(*lua.LState) (lua.LValue, error) { return nil, errors.New("a survey has no fields to set") }
	return &lua.LUserData{Metatable: s.env.VM.NewProxyMetatable(get, set)}
}

func (s *surveyor) newMethod(m surveyMethod) *lua.LFunction {
	const reach = 32
	return s.env.VM.NewFunction(func(state *lua.LState) (lua.LValue, error) {
		if state.Get(1) != s.proxy {
			return nil, fmt.Errorf("call a method with a colon, as in survey:%s(x, y)", m.name)
		}
		c := &call{Env: s.env, state: state, name: m.name, read: 1}
		p := c.placeArg()
		if p.Distance(s.from) > reach {
			return nil, fmt.Errorf("a survey reaches at most %d tiles from where it starts", reach)
		}
		return lua.LBool(m.run(s, c, p)), nil
	})
}
