package view

import (
	"cmp"

	"colony/internal/plan"
	"colony/orders"
	"colony/world"
)

// Preview is what a command would do.
type Preview struct {
	Refusal string // why it would be refused; empty if it would not
	Danger  string // why the first tile that is not safe would wait, or else the flaw
	Flaw    string // why the result would be of no use
	Tiles   []PreviewTile
	Falls   []world.Point // the weak ground that it would bring down
	Cost    []Cost
	Note    string          // how it would fall short of what was meant
	LeftOut []plan.Omission // what it would not do of what it was asked to
}

// PreviewTile is a tile that a command would apply to.
type PreviewTile struct {
	At      world.Point
	Blocked string // as in a report, once the command is given
}

// PreviewDraft says what each mark of a draft would wait for, and what they would cost.
func (r Reader) PreviewDraft(draft orders.Draft) Preview {
	tiles := draft.Tiles()
	blocked, danger := r.systems.Orders.Foresee(draft)
	preview := Preview{
		Danger: cmp.Or(danger, draft.Flaw()),
		Flaw:   draft.Flaw(),
		Falls:  r.systems.Orders.WouldFall(draft),
		Cost:   costOf(draft.Cost(), newInquiry(r.systems)),
	}
	for i := range blocked {
		preview.Tiles = append(preview.Tiles, PreviewTile{At: tiles[i], Blocked: string(blocked[i])})
	}
	return preview
}
