package command

import "colony/world"

// roomCommands say who lives where.
var roomCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:  "assign",
		About: "Assign the bedroom at a tile to one of the colony. Whoever had its bed is turned out.",
	}, assignRoom),
}

func assignRoom(g Game, a moveArgs) (Effect, error) {
	id, err := g.View.Find(a.who)
	if err != nil {
		return Effect{}, err
	}
	bed, err := g.Life.BedToGive(id, a.to)
	if err != nil {
		return Effect{}, err
	}
	return Effect{tiles: []world.Point{g.World.Place(bed)}, apply: func() { g.Life.GiveBed(id, bed) }, skipUndo: true}, nil
}
