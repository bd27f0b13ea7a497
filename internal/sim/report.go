package sim

import (
	"strings"

	"colony/world"
	"colony/world/fixed"
)

// Pair is a tile as JSON shows it: [x, y].
type Pair [2]int

func pair(p world.Point) Pair { return Pair{p.X, p.Y} }

// Report is the true state of a game, hidden parts too, for programs to read.
type Report struct {
	Tick      int                `json:"tick"`
	Outcome   string             `json:"outcome"`
	Home      Pair               `json:"home"`
	Map       []string           `json:"map"`
	Creatures []ReportedCreature `json:"creatures"`
	Items     []ReportedItem     `json:"items"`
	Buildings []ReportedBuilding `json:"buildings"`
	Orders    []ReportedOrder    `json:"orders"`
	Standing  []StandingOrder    `json:"standing"`
	Alerts    []ReportedAlert    `json:"alerts"`
	Log       []ReportedEntry    `json:"log"`

	Difficulty string   `json:"difficulty"`
	Wealth     int      `json:"wealth"`
	Depth      int      `json:"depth"`
	Goals      []Goal   `json:"goals"`
	Chronicle  []string `json:"chronicle"`
}

// ReportedCreature is a creature in a report.
type ReportedCreature struct {
	ID       world.ID       `json:"id"`
	Name     string         `json:"name"`
	Kind     string         `json:"kind"`
	Tile     Pair           `json:"tile"`
	Pos      [2]fixed.Num   `json:"pos"`
	Health   int            `json:"health"`
	Action   string         `json:"action"`
	Stranded bool           `json:"stranded"`
	Needs    map[string]int `json:"needs"`
	Mood     int            `json:"mood"`
}

// ReportedItem is a stack of items in a report.
type ReportedItem struct {
	ID     world.ID     `json:"id"`
	Kind   string       `json:"kind"`
	Count  int          `json:"count"`
	Tile   Pair         `json:"tile"`
	Pos    [2]fixed.Num `json:"pos"`
	Holder world.ID     `json:"holder"`
}

// ReportedBuilding is a building in a report.
type ReportedBuilding struct {
	ID   world.ID `json:"id"`
	Kind string   `json:"kind"`
	Tile Pair     `json:"tile"`
}

// ReportedOrder is a marked tile in a report.
type ReportedOrder struct {
	Kind     string   `json:"kind"`
	Tile     Pair     `json:"tile"`
	Worker   world.ID `json:"worker"`
	Blocked  string   `json:"blocked"`
	Priority int      `json:"priority"`
}

// ReportedAlert is an alert in a report.
type ReportedAlert struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// ReportedEntry is a line of the log in a report.
type ReportedEntry struct {
	Tick  int    `json:"tick"`
	Text  string `json:"text"`
	Times int    `json:"times"`
}

// Report describes the whole game. No list in it is nil.
func (g *Game) Report() Report {
	w, q := g.systems.World, g.inquire()
	r := Report{
		Tick: g.Tick(), Outcome: g.outcome(), Home: pair(g.systems.Orders.Homes()[0]), Map: g.picture(),
		Creatures: []ReportedCreature{}, Items: []ReportedItem{}, Buildings: []ReportedBuilding{}, Orders: []ReportedOrder{},
		Standing: append([]StandingOrder{}, g.standingOrders(q)...), Alerts: []ReportedAlert{}, Log: []ReportedEntry{},
		Difficulty: g.systems.Story.Difficulty(), Wealth: g.systems.Story.Wealth(), Depth: g.systems.Story.Depth(),
		Goals: append([]Goal{}, g.systems.Story.Goals()...), Chronicle: append([]string{}, g.Chronicle().Lines...),
	}
	pos := func(id world.ID) [2]fixed.Num { return [2]fixed.Num{w.Pos(id).X, w.Pos(id).Y} }
	for id := range w.All(world.Creature) {
		c := ReportedCreature{
			ID: id, Name: w.Name(id), Kind: w.Kind(id).Name, Tile: pair(w.Place(id)), Pos: pos(id), Health: g.systems.Life.Health(id),
			Action: g.action(id), Stranded: g.systems.Orders.Stranded(id), Needs: map[string]int{}, Mood: g.systems.Life.Portrait(id).Mood,
		}
		for _, need := range g.systems.Life.Levels(id) {
			c.Needs[need.Name] = need.Value
		}
		r.Creatures = append(r.Creatures, c)
	}
	for id := range w.All(world.Item) {
		r.Items = append(r.Items, ReportedItem{id, w.Kind(id).Name, w.Count(id), pair(w.Place(id)), pos(id), w.Holder(id)})
	}
	for id := range w.All(world.Building) {
		r.Buildings = append(r.Buildings, ReportedBuilding{id, w.Kind(id).Name, pair(w.Place(id))})
	}
	for m := range g.systems.Orders.Marks() {
		r.Orders = append(r.Orders, ReportedOrder{string(m.Labour), pair(m.At), m.Worker, string(q.Blocked(m.At)), m.Priority})
	}
	for _, alert := range g.alerts(q) {
		r.Alerts = append(r.Alerts, ReportedAlert{alert.Kind, alert.Text})
	}
	for _, entry := range w.Log() {
		r.Log = append(r.Log, ReportedEntry{entry.Tick, entry.Text, entry.Times})
	}
	return r
}

// picture draws the true map in the letters of the scenario legend.
func (g *Game) picture() (rows []string) {
	bounds := g.systems.World.Bounds()
	for y := range bounds.Height() {
		var row strings.Builder
		for x := range bounds.Width() {
			row.WriteString(g.systems.World.Substance(world.Pt(x, y)).Letter)
		}
		rows = append(rows, row.String())
	}
	return rows
}
