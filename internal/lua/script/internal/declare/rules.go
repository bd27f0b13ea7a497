package declare

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/art"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/room"
	"colony/internal/game/signal"
	"colony/internal/game/story"
	"colony/internal/game/wind"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/script/internal/gameapi"
	"colony/internal/lua/script/internal/panel"
	"colony/internal/lua/script/internal/tree"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// Rules is what mods have declared for the other packages to compile. Its maps are by
// the name of a kind.
type Rules struct {
	Tiles     []world.TileSpec
	Kinds     []world.KindSpec
	Materials []physics.Material
	Bodies    map[string]physics.BodySpec
	Profiles  map[string]nav.Profile
	Links     map[string]ai.LinkSpec
	Signals   map[string]signal.Spec
	Minds     ai.Definitions
	Work      orders.Rules
	Life      life.Rules
	Rooms     []room.Spec
	Combat    combat.Rules
	Winds     wind.Rules
	Worlds    []worldgen.Spec
	Features  []Feature
	Story     story.Rules
	Tallies   []Tally
	Incidents []alert.IncidentSpec
	Pictures  []Picture
	Portraits []art.PortraitLayer
	Sprites   []art.Sprite
	SpriteOf  art.SpriteIndex
	Renames   Renames

	DefaultStartChanged bool // a mod has replaced or extended its world or its saga
}

// Tally is a total that the top line shows.
type Tally struct {
	world.Declared
	Counts string `lua:"required"` // the name or the tag of the items
	Alert  string // raised when they are running out, if needs are on
}

// NewRules returns Rules in which nothing is declared.
func NewRules() Rules {
	return Rules{
		Bodies:   map[string]physics.BodySpec{},
		Profiles: map[string]nav.Profile{},
		Links:    map[string]ai.LinkSpec{},
		Signals:  map[string]signal.Spec{},
		Minds:    ai.Definitions{Born: map[string][]string{}},
		Winds:    wind.Rules{Tiles: map[string]*wind.Spec{}, Buildings: map[string]*wind.Spec{}},
		Work: orders.Rules{
			Tiles:     map[string]orders.TileWork{},
			Buildings: map[string]orders.BuildingSpec{},
		},
		Life: life.Rules{
			Creatures: map[string]life.CreatureSpec{},
			Items:     map[string]life.ItemSpec{},
		},
		Combat: combat.Rules{
			Fighters: map[string]combat.FighterSpec{},
			Arms:     map[string]combat.ArmsSpec{},
			Missiles: map[string]combat.MissileSpec{},
		},
	}
}

// Scripts is what mods have declared for the runtime itself to play.
type Scripts struct {
	Vocabulary tree.Vocabulary
	Handlers   event.Handlers
	Segments   []gameapi.Segment
	Memories   map[string]*lua.LTable // what the entities of each kind start with
	Panels     map[string]panel.Panel // by kind
	Components []string
}

// NewScripts returns Scripts in which nothing is declared.
func NewScripts() Scripts {
	return Scripts{
		Handlers: event.Handlers{ByKind: map[string][]event.Handler{}},
		Memories: map[string]*lua.LTable{},
		Panels:   map[string]panel.Panel{},
	}
}

// builder stores specs in the rules and the scripts.
type builder struct {
	env     *tree.Env
	rules   *Rules
	scripts *Scripts

	// These wait for finish.
	behaviours    map[string]behaviour // by kind
	components    []behaviour
	orders        []scriptedOrder
	segments      []segment
	pictures      []picture
	worlds, sagas choices

	// A tile that the base game has gained since release 1 gets its letter after the mods, so as to take none from them.
	wishedLetters map[string]string // by tile

	extending bool // the declaration in hand comes from colony.extend
}

func newBuilder(env *tree.Env, rules *Rules, scripts *Scripts) *builder {
	return &builder{env: env, rules: rules, scripts: scripts, behaviours: map[string]behaviour{}, wishedLetters: map[string]string{}}
}

// finish joins up the declarations that refer to each other.
func (b *builder) finish() error {
	if err := b.finishKinds(); err != nil {
		return err
	}
	b.finishOrders()
	b.finishLetters()
	b.rules.SpriteOf = indexSprites(b.rules)
	return cmp.Or(b.finishStarts(), checkReferences(b.rules), checkIncidents(b.rules),
		b.finishSegments(), b.finishPictures(), checkPortraits(b.rules),
		checkSprites(b.rules))
}
