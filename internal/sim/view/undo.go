package view

import "colony/internal/record"

// Undoable returns the command that undo would take back, or "".
func (r Reader) Undoable() string { return lastStep(r.systems.Colony.Undo).Command }

// UndoableTiles counts the tiles whose orders undo would change.
func (r Reader) UndoableTiles() int {
	changed := lastStep(r.systems.Colony.Undo).Orders
	return max(len(changed.Marks), len(changed.Stockpiles), len(changed.Toggled))
}

// lastStep returns an empty step if there is none.
func lastStep(steps []record.Undo) record.Undo {
	if len(steps) == 0 {
		return record.Undo{}
	}
	return steps[len(steps)-1]
}
