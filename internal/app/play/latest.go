package play

import (
	"cmp"
	"fmt"
	"path/filepath"

	"colony/internal/sim"
	"colony/internal/text"
	"colony/world"
)

// trialTicks is how long a new colony can run without an order, and still be taken for a slip.
const trialTicks = 60 * world.TicksPerSecond

func wasPlayed(s sim.Summary) bool { return s.Commands > 0 || s.Tick >= trialTicks || s.Rewinds > 0 }

// Latest returns the save to continue from. It is the newest, with two exceptions:
//
//   - A file that cannot be read is passed over, and the note says so. A damaged one is
//     not if it has a whole save before it, which loading will offer.
//   - The autosave of a colony that was only looked at comes after every other.
//
// If no file can be read it returns the newest, so that loading gives the cause.
func (f Folder) Latest() (path, note string, err error) {
	found, err := f.List()
	if err != nil {
		return "", "", err
	}
	if len(found) == 0 {
		return "", "", fmt.Errorf("there is no save to continue in %s", f)
	}
	var unplayed string
	for _, save := range found {
		d := save.Describe()
		switch {
		case d.Condition == Intact && save.Name == "" && !wasPlayed(d.Summary):
			unplayed = cmp.Or(unplayed, save.Path)
		case d.Condition == Intact, d.Condition == Damaged && hasWholeSaveBefore(save.Path):
			return save.Path, note, nil
		case note == "":
			note = fmt.Sprintf("%s was passed over: it is %s.", text.Clean(filepath.Base(save.Path)), d.Condition.phrase())
		}
	}
	if unplayed == "" {
		return found[0].Path, "", nil
	}
	return unplayed, note, nil
}

func hasWholeSaveBefore(path string) bool {
	previous, _ := wholeSaveBefore(path)
	return previous != ""
}
