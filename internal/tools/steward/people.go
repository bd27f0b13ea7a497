package steward

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
)

// livingRooms lists a dining hall, the mason that furnishes it, and a tomb with a grave for each of the dead.
func (e *expedition) livingRooms() []room {
	const firstGrave, lastGrave = -11, -wingLength
	rooms := []room{
		{floor: 2, from: 1, to: 1, build: "door"},
		{floor: 2, from: 2, to: 2, build: "torch"},
	}
	if len(e.Colony.Figures("forge")) == 0 {
		return rooms
	}
	rooms = append(rooms,
		room{floor: 2, from: -1, to: -1, build: "door"},
		room{floor: 2, from: -5, to: -3, build: "table"},
		room{floor: 2, from: -6, to: -6, build: "torch"},
		room{floor: 0, from: -14, to: -12, build: "mason"},
		room{floor: 2, from: -7, to: -7, build: "statue"},
	)
	graves := len(e.Colony.Figures("grave"))
	if e.hasAlert("build a grave") {
		graves++
	}
	if graves > 0 {
		rooms = append(rooms,
			room{floor: 2, from: -9, to: -9, build: "door"},
			room{floor: 2, from: -10, to: -10, build: "torch"},
			room{floor: 2, from: max(firstGrave+1-graves, lastGrave), to: firstGrave, build: "grave"},
		)
	}
	return rooms
}

// careForPeople orders new limbs for the maimed, and a wake when the game asks for one.
func (e *expedition) careForPeople() {
	for _, limb := range [...]struct{ lost, remedy string }{{"has lost a leg", "peg_leg"}, {"has lost a hand", "hook_hand"}} {
		isOrdered := func(o view.StandingOrder) bool { return o.Item == limb.remedy }
		if e.hasAlert(limb.lost) && e.Colony.InStock(limb.remedy) == 0 && !slices.ContainsFunc(e.Game.View().StandingOrders(), isOrdered) {
			e.Order("craft %s 1 priority 7", limb.remedy)
		}
	}
	if grave, found := e.Colony.Locate("grave"); found && e.hasAlert("hold a wake") {
		e.Order("press %v 1", grave)
	}
}

func (e *expedition) hasAlert(words string) bool {
	return slices.ContainsFunc(e.Colony.Alerts, func(a view.Alert) bool { return strings.Contains(a.Text, words) })
}
