package reference

import (
	"slices"

	"colony/internal/lua/script"
)

// Picture is a small build, square by square.
type Picture struct {
	Title, Caption string
	Rows           [][]*Entry // each of a tile or a kind
}

// Key lists the things in the picture that are not plain ground, each once.
func (p Picture) Key() (entries []*Entry) {
	for _, e := range slices.Concat(p.Rows...) {
		isGround := e.Tile != nil && (e.Name == "air" || e.Tile.Is("rock") || e.Tile.Is("soil"))
		if !isGround && !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	return entries
}

func (b *builder) addPicture(declared script.Picture) {
	picture := Picture{Title: declared.Title, Caption: declared.Caption}
	for _, ids := range declared.Rows {
		var row []*Entry
		for _, id := range ids {
			row = append(row, b.thing(id))
		}
		picture.Rows = append(picture.Rows, row)
	}
	for _, id := range declared.Of {
		b.thing(id).Pictures = append(b.thing(id).Pictures, picture)
	}
}

// thing returns the entry of a tile or else of a kind. Stone is both, and in a picture it is the ground.
func (b *builder) thing(id string) *Entry {
	if kind, err := b.catalog.Kind(id); err == nil && b.byTopic[Topic{Tile, id}] == nil {
		return b.entry(OfKind(kind))
	}
	return b.entry(Topic{Tile, id})
}
