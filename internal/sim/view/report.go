package view

import (
	"strings"

	"colony/internal/game/combat"
	"colony/internal/sim/system"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// Pair is a tile as JSON shows it: [x, y].
type Pair [2]int

// PairOf converts a tile for JSON.
func PairOf(p world.Point) Pair { return Pair{p.X, p.Y} }

func position(w *world.World, id world.ID) [2]fixed.Num {
	return [2]fixed.Num{w.Pos(id).X, w.Pos(id).Y}
}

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
	Fluids    map[string]int     `json:"fluids"` // in eighths

	Start      string            `json:"start"`
	Difficulty string            `json:"difficulty"`
	Rank       int               `json:"rank"`
	Barriers   []ReportedBarrier `json:"barriers"`
	Boons      []string          `json:"boons"`
	Wealth     int               `json:"wealth"`
	Depth      int               `json:"depth"`
	Goals      []Goal            `json:"goals"`
	Chronicle  []string          `json:"chronicle"`
	Stats      Stats             `json:"stats"`

	Questions []Question         `json:"questions"`
	Answered  []AnsweredQuestion `json:"answered"`
}

// Stats counts how the colony has gone about things.
type Stats struct {
	Kills  combat.Kills `json:"kills"`
	Hauled Hauled       `json:"hauled"`
}

// Hauled counts the items that have been carried, times the tiles.
type Hauled struct {
	Hand    int64 `json:"hand"`
	Machine int64 `json:"machine"`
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
	Squad    string         `json:"squad"`
	Faction  string         `json:"faction"`
	Panel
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
	On   bool     `json:"on"`
	Panel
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
func (r Reader) Report() Report {
	s := r.systems
	inquiry := s.Orders.Inquire(s.Colony.HasHad) // with no limit, as a report is read by programs
	hand, machine := s.Orders.Conveyors().Hauled()
	return Report{
		Tick:       r.Tick(),
		Outcome:    r.Outcome(),
		Home:       PairOf(home(s)),
		Map:        reportMap(s.World),
		Creatures:  reportCreatures(s),
		Items:      reportItems(s),
		Buildings:  reportBuildings(s),
		Orders:     reportOrders(s, inquiry),
		Standing:   nonNil(standingOrders(s, inquiry)),
		Alerts:     reportAlerts(s, inquiry),
		Log:        reportLog(s.World),
		Start:      s.Story.Start(),
		Fluids:     reportFluids(s.World),
		Difficulty: s.Story.Difficulty(),
		Rank:       len(s.Story.Ranks()),
		Barriers:   reportBarriers(s),
		Boons:      reportBoons(s),
		Wealth:     s.Story.Wealth(),
		Depth:      s.Story.Depth(),
		Goals:      nonNil(s.Story.Goals()),
		Chronicle:  nonNil(r.Chronicle().Lines),
		Stats:      Stats{Kills: s.Combat.Kills(), Hauled: Hauled{Hand: hand, Machine: machine}},
		Questions:  r.Questions(),
		Answered:   answeredQuestions(s),
	}
}

func reportFluids(w *world.World) map[string]int {
	fluids := map[string]int{}
	for _, tile := range w.Catalog().Tiles() {
		if tile.Fluid != nil {
			fluids[tile.Name] = w.Volume(tile)
		}
	}
	return fluids
}

// reportMap draws the true map in the letters of the scenario legend.
func reportMap(w *world.World) (rows []string) {
	for y := range w.Bounds().Height() {
		var row strings.Builder
		for x := range w.Bounds().Width() {
			row.WriteString(w.Substance(world.Pt(x, y)).Letter)
		}
		rows = append(rows, row.String())
	}
	return rows
}

func reportCreatures(s *system.Set) []ReportedCreature {
	w := s.World
	creatures := []ReportedCreature{}
	for id := range w.All(world.Creature) {
		needs := map[string]int{}
		for _, need := range s.Life.NeedLevels(id) {
			needs[need.Name] = need.Value
		}
		creatures = append(creatures, ReportedCreature{
			ID:       id,
			Name:     w.Name(id),
			Kind:     w.Kind(id).Name,
			Tile:     PairOf(w.Place(id)),
			Pos:      position(w, id),
			Health:   s.Life.Health(id),
			Action:   shownAction(s, id),
			Stranded: s.Orders.Stranded(id),
			Needs:    needs,
			Mood:     s.Life.Describe(id).Mood,
			Squad:    s.Combat.SquadOf(id),
			Faction:  w.Faction(id),
			Panel:    panelOf(s, id),
		})
	}
	return creatures
}

func reportItems(s *system.Set) []ReportedItem {
	w := s.World
	items := []ReportedItem{}
	for id := range w.All(world.Item) {
		pos := itemPos(s, id)
		items = append(items, ReportedItem{
			ID:     id,
			Kind:   w.Kind(id).Name,
			Count:  w.Count(id),
			Tile:   PairOf(world.TileAt(pos)),
			Pos:    [2]fixed.Num{pos.X, pos.Y},
			Holder: w.Holder(id),
		})
	}
	return items
}

func reportBuildings(s *system.Set) []ReportedBuilding {
	w := s.World
	buildings := []ReportedBuilding{}
	for id := range w.All(world.Building) {
		buildings = append(buildings, ReportedBuilding{
			ID:    id,
			Kind:  w.Kind(id).Name,
			Tile:  PairOf(w.Place(id)),
			On:    s.Signals.On(id),
			Panel: panelOf(s, id),
		})
	}
	return buildings
}

func reportOrders(s *system.Set, inquiry *orders.Inquiry) []ReportedOrder {
	marks := make([]ReportedOrder, 0, s.Orders.MarkCount())
	for mark := range s.Orders.Marks() {
		marks = append(marks, ReportedOrder{
			Kind:     string(mark.Labour),
			Tile:     PairOf(mark.At),
			Worker:   mark.Worker,
			Blocked:  string(inquiry.Blocked(mark.At)),
			Priority: mark.Priority,
		})
	}
	return marks
}

// reportAlerts examines every mark, where the screen's alerts may come from a sample.
func reportAlerts(s *system.Set, inquiry *orders.Inquiry) []ReportedAlert {
	alerts := []ReportedAlert{}
	for _, alert := range append(urgentAlerts(s), lastingAlerts(s, inquiry, 1)...) {
		alerts = append(alerts, ReportedAlert{Kind: alert.Kind, Text: alert.Text})
	}
	return alerts
}

func reportLog(w *world.World) []ReportedEntry {
	entries := []ReportedEntry{}
	for _, entry := range w.Log() {
		entries = append(entries, ReportedEntry{Tick: entry.Tick, Text: entry.Text, Times: entry.Times})
	}
	return entries
}
