package command

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/machinery"
	"colony/internal/sim/command/arg"
)

// Each function in this file is an [arg.Source]: the words that completion offers for an argument.

func colonistNames(c arg.Context) (names []string) {
	for _, member := range c.Roster("") {
		names = append(names, cmp.Or(member.Name, fmt.Sprint(member.ID)))
	}
	return names
}

func workerNames(c arg.Context) []string { return append(colonistNames(c), Everyone) }

func squadNames(c arg.Context) (names []string) {
	for _, squad := range c.Squads() {
		names = append(names, squad.Name)
	}
	return names
}

func eventNames(c arg.Context) []string { return c.EventNames() }

func foeName(c arg.Context) []string { return []string{c.Foe} }

func labourNames(c arg.Context) (names []string) {
	for _, staff := range c.Staffing() {
		names = append(names, staff.Labour)
	}
	return names
}

func buildableNames(c arg.Context) (names []string) {
	for _, buildable := range c.Buildables() {
		names = append(names, buildable.Name)
	}
	return names
}

func orderKindNames(c arg.Context) (names []string) {
	for _, kind := range c.OrderKinds() {
		names = append(names, kind.Name)
	}
	return names
}

// craftableNames has tags too.
func craftableNames(c arg.Context) (names []string) {
	for _, craftable := range c.Craftables() {
		names = append(names, craftable.Item)
		if craftable.Kind != nil {
			names = append(names, craftable.Kind.Tags...)
		}
	}
	return names
}

func recipeNames(c arg.Context) (names []string) {
	for _, craftable := range c.Craftables() {
		names = append(names, craftable.Recipe.Name)
	}
	return names
}

func keepableNames(c arg.Context) []string {
	names := craftableNames(c)
	for _, kind := range c.Harvestables() {
		names = append(names, kind.Name)
	}
	return names
}

// itemNames has tags too.
func itemNames(c arg.Context) (names []string) {
	for _, kind := range c.Catalog().Kinds() {
		if kind.Storable() {
			names = append(names, kind.Name)
			names = append(names, kind.Tags...)
		}
	}
	return names
}

func spawnableNames(c arg.Context) (names []string) {
	for _, kind := range c.Catalog().Kinds() {
		if slices.Contains(spawnableClasses, kind.Class) {
			names = append(names, kind.Name)
		}
	}
	return names
}

func linkNames(c arg.Context) (names []string) {
	for _, kind := range c.Catalog().Kinds() {
		if machinery.HasEnds(kind) {
			names = append(names, kind.Name)
		}
	}
	return names
}

func tileNames(c arg.Context) (names []string) {
	for _, tile := range c.Catalog().Tiles() {
		names = append(names, tile.Name)
	}
	return names
}

func fluidNames(c arg.Context) (names []string) {
	for _, tile := range c.Catalog().Tiles() {
		if tile.Fluid != nil {
			names = append(names, tile.Name)
		}
	}
	return names
}
