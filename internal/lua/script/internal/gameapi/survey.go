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
	Rests    *callback.Function // nil unless it adds resting places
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
		if segment.Rests != nil {
			generator.Rests = s.rests
			generator.Requires = segment.Requires
		}
		env.host.Walkers.Graph().Register(generator)
	}
	return nil
}

// surveyor runs the functions of one type of segment.
//
// Surveys fill a cache, at moments that depend on what has been asked. So the
// function can read nothing but tiles, and an error cannot switch it off: it
// costs the rest of that tile's steps, as it will whenever the tile is surveyed.
type surveyor struct {
	env       *Env
	segment   Segment
	storage   *storageGuard
	ownTile   [256]bool       // by TileID: whether it is among the segment's Tiles
	tileWords map[string]bool // the names and tags of all tiles but fluids
	proxy     *lua.LUserData  // stands for the survey in Lua

	ground nav.Ground  // that the running function reads
	survey *nav.Survey // in progress; nil while Rests runs
	from   world.Point // the tile that it was called for
}

func (s *surveyor) indexTiles() error {
	catalog := s.env.world.Catalog()
	for _, word := range s.segment.Tiles {
		if err := catalog.CheckTileWord(word); err != nil {
			return err
		}
	}
	s.tileWords = map[string]bool{}
	for _, tile := range catalog.Tiles() {
		if tile.Fluid == nil {
			s.tileWords[tile.Name] = true
			for _, tag := range tile.Tags {
				s.tileWords[tag] = true
			}
		}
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
	s.ground = survey
	s.survey = survey
	for _, p := range survey.Resting {
		if s.appliesAt(p) {
			s.run(s.segment.Generate, p)
		}
	}
}

func (s *surveyor) rests(ground nav.Ground, p world.Point) bool {
	s.ground = ground
	s.survey = nil
	return s.appliesAt(p) && lua.LVAsBool(s.run(s.segment.Rests, p))
}

func (s *surveyor) appliesAt(p world.Point) bool {
	return s.segment.Tiles == nil || s.isOwnTile(p) || s.isOwnTile(p.Below())
}

// run returns nil if the function fails.
func (s *surveyor) run(f *callback.Function, p world.Point) lua.LValue {
	s.storage.hide()
	defer s.storage.show()
	s.from = p
	result, err := f.RunReadOnly(callback.SurveyOnly, s.proxy, lua.LNumber(p.X), lua.LNumber(p.Y))
	if err != nil {
		f.Warn(err)
		return lua.LNil
	}
	return result
}

// tileAt returns nil for a tile that is unseen, or under fluid that cannot be waded.
func (s *surveyor) tileAt(p world.Point) *world.Tile {
	w := s.env.world
	shape := s.ground.Shape(p)
	id, badged := shape.Badge()
	switch {
	case badged:
		return w.Catalog().Tiles()[id]
	case !w.Contains(p):
		return w.Tile(p)
	case shape.Has(world.Solid):
		return nil
	}
	return w.Air()
}

func (s *surveyor) isOwnTile(p world.Point) bool {
	tile := s.tileAt(p)
	return tile != nil && s.ownTile[tile.ID]
}

// surveyMethod is what Lua calls as survey:name(x, y).
type surveyMethod struct {
	name string
	run  func(*surveyor, *call, world.Point) lua.LValue
}

func surveyMethods() []surveyMethod {
	has := func(flags world.Shape) func(*surveyor, *call, world.Point) lua.LValue {
		return func(s *surveyor, _ *call, p world.Point) lua.LValue { return lua.LBool(s.ground.Shape(p).Has(flags)) }
	}
	return []surveyMethod{
		{"add", (*surveyor).addStep},
		{"own", func(s *surveyor, _ *call, p world.Point) lua.LValue { return lua.LBool(s.isOwnTile(p)) }},
		{"open", func(s *surveyor, _ *call, p world.Point) lua.LValue { return lua.LBool(s.ground.Open(p)) }},
		{"rests", func(s *surveyor, c *call, p world.Point) lua.LValue { return lua.LBool(s.fullSurvey(c).Rests(p)) }},
		{"solid", (*surveyor).isSolid},
		{"ladder", has(world.Ladder)},
		{"rope", has(world.Rope)},
		{"tile", (*surveyor).tileName},
		{"is", (*surveyor).tileIs},
	}
}

// fullSurvey raises an error in a Rests function, whose answers the rest of a survey is made from.
func (s *surveyor) fullSurvey(c *call) *nav.Survey {
	if s.survey == nil {
		c.check(errors.New("only generate can call this; a rests function reads just the tiles"))
	}
	return s.survey
}

func (s *surveyor) addStep(c *call, to world.Point) lua.LValue {
	survey := s.fullSurvey(c)
	ticks := c.integerArgOr(0, "0,10000")
	if survey.Rests(to) {
		c.VM.Charge(moderate)
	}
	return lua.LBool(survey.Attempt(s.from, to, nav.Terms{Demands: nav.Demands{Knacks: s.segment.Requires}, Ticks: ticks}))
}

// isSolid counts what is unseen or flooded as an obstacle to a step, but not as something to cling to.
func (s *surveyor) isSolid(_ *call, p world.Point) lua.LValue {
	shape := s.ground.Shape(p)
	return lua.LBool(shape.Has(world.Solid) && (s.survey != nil || !shape.Has(world.Unseen)))
}

func (s *surveyor) tileName(_ *call, p world.Point) lua.LValue {
	if tile := s.tileAt(p); tile != nil {
		return lua.LString(tile.Name)
	}
	return lua.LNil
}

func (s *surveyor) tileIs(c *call, p world.Point) lua.LValue {
	word := c.textArg()
	if !s.tileWords[word] {
		c.check(s.env.world.Catalog().CheckTileWord(word))
		c.check(fmt.Errorf("%s is a fluid, and a survey reads only tiles", word))
	}
	tile := s.tileAt(p)
	return lua.LBool(tile != nil && tile.Is(word))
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
		return nil, text.UnknownMember("method", name, names)
	}
	set := func(*lua.LState) (lua.LValue, error) { return nil, errors.New("a survey has no fields to set") }
	return &lua.LUserData{Metatable: s.env.VM.NewProxyMetatable(get, set)}
}

func (s *surveyor) newMethod(m surveyMethod) *lua.LFunction {
	// A changed tile has Rests called again for every tile that could have read it.
	const stepReach, restReach = 32, 4
	return s.env.VM.NewFunction(func(state *lua.LState) (lua.LValue, error) {
		if state.Get(1) != s.proxy {
			return nil, fmt.Errorf("call a method with a colon, as in survey:%s(x, y)", m.name)
		}
		c := &call{Env: s.env, state: state, name: m.name, read: 1}
		p := c.placeArg()
		switch distance := p.Distance(s.from); {
		case s.survey == nil && distance > restReach:
			return nil, fmt.Errorf("a rests function reads at most %d tiles from its own", restReach)
		case distance > stepReach:
			return nil, fmt.Errorf("a survey reaches at most %d tiles from where it starts", stepReach)
		}
		return m.run(s, c, p), nil
	})
}
