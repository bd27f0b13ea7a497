package sim

import (
	"colony/internal/sim/command"
	"colony/internal/sim/reference"
	"colony/internal/sim/system"
	"colony/internal/sim/view"
	"colony/world"
)

// Alert has moved.
//
//go:fix inline
type Alert = view.Alert

// Creature has moved.
//
//go:fix inline
type Creature = view.Creature

// Level has moved.
//
//go:fix inline
type Level = view.Level

// Labour has moved.
//
//go:fix inline
type Labour = view.Labour

// Workings has moved.
//
//go:fix inline
type Workings = view.DebugScene

// Box has moved.
//
//go:fix inline
type Box = view.Box

// Figure has moved.
//
//go:fix inline
type Figure = view.Figure

// Cost has moved.
//
//go:fix inline
type Cost = view.Cost

// Buildable has moved.
//
//go:fix inline
type Buildable = view.Buildable

// Craftable has moved.
//
//go:fix inline
type Craftable = view.Craftable

// StandingOrder has moved.
//
//go:fix inline
type StandingOrder = view.StandingOrder

// IncidentKind has moved.
//
//go:fix inline
type IncidentKind = view.IncidentKind

// Incident has moved.
//
//go:fix inline
type Incident = view.Incident

// Inspection has moved.
//
//go:fix inline
type Inspection = view.Inspection

// InspectedOption has moved.
//
//go:fix inline
type InspectedOption = view.InspectedOption

// Score has moved.
//
//go:fix inline
type Score = view.Score

// Datum has moved.
//
//go:fix inline
type Datum = view.Datum

// Chart has moved.
//
//go:fix inline
type Chart = view.Minimap

// Overview has moved.
//
//go:fix inline
type Overview = view.Overview

// Supply has moved.
//
//go:fix inline
type Supply = view.Supply

// Preview has moved.
//
//go:fix inline
type Preview = view.Preview

// PreviewTile has moved.
//
//go:fix inline
type PreviewTile = view.PreviewTile

// Reasoning has moved.
//
//go:fix inline
type Reasoning = view.Reasoning

// Option has moved.
//
//go:fix inline
type Option = view.Option

// Pair has moved.
//
//go:fix inline
type Pair = view.Pair

// Report has moved.
//
//go:fix inline
type Report = view.Report

// ReportedCreature has moved.
//
//go:fix inline
type ReportedCreature = view.ReportedCreature

// ReportedItem has moved.
//
//go:fix inline
type ReportedItem = view.ReportedItem

// ReportedBuilding has moved.
//
//go:fix inline
type ReportedBuilding = view.ReportedBuilding

// ReportedOrder has moved.
//
//go:fix inline
type ReportedOrder = view.ReportedOrder

// ReportedAlert has moved.
//
//go:fix inline
type ReportedAlert = view.ReportedAlert

// ReportedEntry has moved.
//
//go:fix inline
type ReportedEntry = view.ReportedEntry

// Member has moved.
//
//go:fix inline
type Member = view.Member

// Staff has moved.
//
//go:fix inline
type Staff = view.Staff

// Route has moved.
//
//go:fix inline
type Route = view.Route

// Access has moved.
//
//go:fix inline
type Access = view.Access

// OrderKind has moved.
//
//go:fix inline
type OrderKind = view.OrderKind

// Scene has moved.
//
//go:fix inline
type Scene = view.Scene

// Cell has moved.
//
//go:fix inline
type Cell = view.Cell

// Stock has moved.
//
//go:fix inline
type Stock = view.Stock

// Goal has moved.
//
//go:fix inline
type Goal = view.Goal

// Chronicle has moved.
//
//go:fix inline
type Chronicle = view.Chronicle

// TileInfo has moved.
//
//go:fix inline
type TileInfo = view.TileInfo

// Raid has moved.
//
//go:fix inline
const Raid = view.Raid

// Death has moved.
//
//go:fix inline
const Death = view.Death

// Stranding has moved.
//
//go:fix inline
const Stranding = view.Stranding

// NoWay has moved.
//
//go:fix inline
const NoWay = view.NoWay

// OneWay has moved.
//
//go:fix inline
const OneWay = view.OneWay

// ThereAndBack has moved.
//
//go:fix inline
const ThereAndBack = view.ThereAndBack

// MaxLine has moved.
//
//go:fix inline
const MaxLine = command.MaxLine

// Everyone has moved.
//
//go:fix inline
const Everyone = command.Everyone

// TrendTicks has moved.
//
//go:fix inline
const TrendTicks = system.TrendTicks

// Command has moved.
//
//go:fix inline
type Command = command.Command

// Usage has moved.
//
//go:fix inline
type Usage = command.Usage

// Usages has moved.
//
//go:fix inline
func Usages() []command.Usage { return command.Usages() }

// Parse has moved.
//
//go:fix inline
func Parse(line string) (command.Command, error) { return command.Parse(line) }

// Creature has moved.
//
//go:fix inline
func (g *Game) Creature(id world.ID) (view.Creature, bool) { return g.View().Creature(id) }

// Find has moved.
//
//go:fix inline
func (g *Game) Find(who string) (world.ID, error) { return g.View().Find(who) }

// Workings has moved.
//
//go:fix inline
func (g *Game) Workings(area world.Rect, chosen world.ID) (scene view.DebugScene) {
	return g.View().DebugScene(area, chosen)
}

// Buildables has moved.
//
//go:fix inline
func (g *Game) Buildables() (list []view.Buildable) { return g.View().Buildables() }

// Craftables has moved.
//
//go:fix inline
func (g *Game) Craftables() (list []view.Craftable) { return g.View().Craftables() }

// Wild has moved.
//
//go:fix inline
func (g *Game) Wild() (kinds []*world.Kind) { return g.View().Harvestables() }

// StandingOrders has moved.
//
//go:fix inline
func (g *Game) StandingOrders() []view.StandingOrder { return g.View().StandingOrders() }

// KeepScores has moved.
//
//go:fix inline
func (g *Game) KeepScores() { g.View().KeepScores() }

// Inspect has moved.
//
//go:fix inline
func (g *Game) Inspect(id world.ID) (view.Inspection, bool) { return g.View().Inspect(id) }

// Chart has moved.
//
//go:fix inline
func (g *Game) Chart(area world.Rect, stride int) view.Minimap { return g.View().Minimap(area, stride) }

// Overview has moved.
//
//go:fix inline
func (g *Game) Overview() view.Overview { return g.View().Overview() }

// Reasoning has moved.
//
//go:fix inline
func (g *Game) Reasoning(id world.ID) (view.Reasoning, bool) { return g.View().Reasoning(id) }

// Report has moved.
//
//go:fix inline
func (g *Game) Report() view.Report { return g.View().Report() }

// Colonists has moved.
//
//go:fix inline
func (g *Game) Colonists() (colonists []view.Creature) { return g.View().Colonists() }

// Glances has moved.
//
//go:fix inline
func (g *Game) Glances() []view.Creature { return g.View().BriefColonists() }

// Roster has moved.
//
//go:fix inline
func (g *Game) Roster(search string) (members []view.Member) { return g.View().Roster(search) }

// Busy has moved.
//
//go:fix inline
func (g *Game) Busy() (busy, all int) { return g.View().Busy() }

// Staffing has moved.
//
//go:fix inline
func (g *Game) Staffing() (staffing []view.Staff) { return g.View().Staffing() }

// Route has moved.
//
//go:fix inline
func (g *Game) Route(id world.ID, to world.Point) (*view.Route, error) { return g.View().Route(id, to) }

// Reach has moved.
//
//go:fix inline
func (g *Game) Reach(id world.ID) (tiles []world.Point, err error) { return g.View().Reach(id) }

// Access has moved.
//
//go:fix inline
func (g *Game) Access(area world.Rect, who world.ID) map[world.Point]view.Access {
	return g.View().Access(area, who)
}

// Reference has moved.
//
//go:fix inline
func (g *Game) Reference() []*reference.Entry { return g.View().Reference() }

// OrderKinds has moved.
//
//go:fix inline
func (g *Game) OrderKinds() (kinds []view.OrderKind) { return g.View().OrderKinds() }

// Scene has moved.
//
//go:fix inline
func (g *Game) Scene(area world.Rect) view.Scene { return g.View().Scene(area) }

// Stocks has moved.
//
//go:fix inline
func (g *Game) Stocks() (stocks []view.Stock) { return g.View().Stocks() }

// Have has moved.
//
//go:fix inline
func (g *Game) Have(item string) int { return g.View().Have(item) }

// Chronicle has moved.
//
//go:fix inline
func (g *Game) Chronicle() view.Chronicle { return g.View().Chronicle() }

// Over has moved.
//
//go:fix inline
func (g *Game) Over() bool { return g.View().Over() }

// Tile has moved.
//
//go:fix inline
func (g *Game) Tile(p world.Point) view.TileInfo { return g.View().Tile(p) }

// Why has moved.
//
//go:fix inline
func (g *Game) Why(p world.Point) (string, error) { return g.View().Why(p) }

// Undoable has moved.
//
//go:fix inline
func (g *Game) Undoable() string { return g.View().Undoable() }

// UndoableTiles has moved.
//
//go:fix inline
func (g *Game) UndoableTiles() int { return g.View().UndoableTiles() }

// Lookout cannot be inlined. Use a view.IncidentWatcher, and Poll(game.View()) for Look(game).
type Lookout struct{ watcher view.IncidentWatcher }

// Look is the old name of Poll.
func (l *Lookout) Look(g *Game) []view.Incident { return l.watcher.Poll(g.View()) }
