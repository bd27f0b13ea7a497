package view

import (
	"fmt"
	"strings"

	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// TileInfo describes what is at one tile.
type TileInfo struct {
	Cell
	Title   string   // "Dig stone", "Stockpile", "Gold vein", "Unseen"
	Why     string   // what the order here waits for; empty if there is none
	Notes   []string // about a stockpile's filter, a workshop's work and the like
	Room    []string // what [Reader.RoomNotes] says
	Barrier *Barrier // the one that it is part of, if that has been reached
	Figures []Figure
	Lines   map[world.ID][]string // what mods say of the figures
	Buttons bool                  // one of the figures has some
}

// Tile describes what is at one tile.
func (r Reader) Tile(p world.Point) TileInfo {
	info := r.BriefTile(p)
	if info.Order != "" {
		info.Why = newInquiry(r.systems).Why(p)
	}
	return info
}

// BriefTile is Tile without Why, which can take a search of every mark.
func (r Reader) BriefTile(p world.Point) TileInfo {
	s := r.systems
	info := TileInfo{Cell: r.cell(p), Title: "Unseen", Figures: r.Figures(p.Around(0))}
	seen := info.Tile != nil
	if seen {
		info.Title = text.Capital(s.World.Substance(p).Label)
	}
	for _, barrier := range r.Barriers() {
		if barrier.Top <= p.Y && p.Y <= barrier.Bottom {
			info.Barrier = &barrier
		}
	}
	if fill := info.Fill; fill.Level > 0 {
		info.Notes = append(info.Notes, fmt.Sprintf("%d/%d full of %s.", fill.Level, world.FullLevel, fill.Fluid.Label))
	}
	if filter, _, isStockpile := s.Orders.StockpileAt(p); isStockpile {
		info.Title = "Stockpile"
		info.Notes = append(info.Notes, describeFilter(filter))
	}
	info.Notes = append(info.Notes, supportNotes(s, p)...)
	if why := whyNotGrowing(s, p); why != "" {
		info.Notes = append(info.Notes, why)
	}
	if info.Forbidden {
		info.Notes = append(info.Notes, "Forbidden. Cancel opens it again.")
	}
	if info.Order != "" {
		info.Title = text.Capital(s.Orders.Name(p))
	} else if building := s.Orders.BuildingAt(p); seen && s.Orders.IsWorkshop(building) {
		info.Notes = append(info.Notes, newInquiry(s).WhyWorkshop(building))
	}
	if why := whyMachineAt(s, p); why != "" {
		info.Notes = append(info.Notes, why)
	}
	if why := whyItemAt(s, p); why != "" {
		info.Notes = append(info.Notes, why)
	}
	if why := s.Orders.Buildings().WhyNoLanding(p); why != "" {
		info.Notes = append(info.Notes, why)
	}
	info.Room = r.RoomNotes(p)
	info.Lines = map[world.ID][]string{}
	const mostDescribed = 8 // a heap can have thousands of stacks
	for _, f := range info.Figures[:min(len(info.Figures), mostDescribed)] {
		info.Lines[f.ID] = s.Scripts.Panels().Lines(f.ID)
		for _, said := range treasureLines(s, f.ID) {
			info.Lines[f.ID] = append(info.Lines[f.ID], said[0])
		}
		info.Buttons = info.Buttons || s.Scripts.Panels().HasButtons(f.ID)
	}
	return info
}

// whyItemAt returns what its script says of the first item in a seen tile that has something to say.
func whyItemAt(s *system.Set, p world.Point) string {
	if !s.World.Seen(p) {
		return ""
	}
	for id := range s.World.At(p) {
		if s.World.Kind(id).Class != world.Item {
			continue
		}
		if why := s.Scripts.Panels().Why(id); why != "" {
			return why
		}
	}
	return ""
}

func describeFilter(filter []string) string {
	if len(filter) == 0 {
		return "Takes everything."
	}
	return "Takes " + strings.ReplaceAll(text.Join(filter, "and"), "_", " ") + "."
}

// Why says what the order on a tile waits for, or else why the machine, the item or the crop there is idle.
func (r Reader) Why(p world.Point) (string, error) {
	if err := r.systems.CheckTile(p); err != nil {
		return "", err
	}
	_, marked := r.systems.Orders.MarkAt(p)
	noLanding := r.systems.Orders.Buildings().WhyNoLanding(p)
	if why := joinSentences(whyMachineAt(r.systems, p), whyItemAt(r.systems, p), noLanding); why != "" && !marked {
		return why, nil
	}
	if why := whyNotGrowing(r.systems, p); why != "" && !marked {
		return why, nil
	}
	notes := strings.Join(r.RoomNotes(p), " ")
	if marked || notes == "" {
		return joinSentences(newInquiry(r.systems).Why(p), noLanding), nil
	}
	if r.systems.Orders.IsWorkshop(r.systems.Orders.BuildingAt(p)) {
		return joinSentences(newInquiry(r.systems).Why(p), notes), nil
	}
	return notes, nil
}
