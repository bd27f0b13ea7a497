package saves

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// This file upgrades format 1 to format 2. It depends on none of the game's records,
// which go on changing. Until format 2 is released, a change to them is added here.

// format1State lists the sections of state that every save of format 1 has.
var format1State = []string{
	"game", "terrain", "world", "physics", "travel", "minds", "orders", "life", "combat", "story", "scripts",
}

var format2MarkRenames = renames{
	"follow": {to: "follows_vein"},
	"joins":  {to: "connects"},
	"held":   {to: "wait_reason"},
}

// format2Renames gives, for each section of state, the fields that have a new name.
var format2Renames = map[string]renames{
	"game": {
		"undo": {within: renames{
			"wards": {to: "guard_posts", convert: upgradeFormat1UndonePosts},
			"orders": {within: renames{
				"marks":  {within: renames{"was": {within: format2MarkRenames}}},
				"stores": {to: "stockpiles"},
			}},
		}},
	},
	"terrain": {"stirred": {to: "active"}},
	"travel":  {"walkers": {within: renames{"patience": {to: "ticks_left"}}}},
	"minds":   {"minds": {within: renames{"shape": {to: "tree_hash"}}}},
	"orders": {
		"colonists": {within: renames{
			"excused": {to: "ignores_forbidden"},
			"post":    {to: "destination"},
		}},
		"marks":  {within: format2MarkRenames},
		"stores": {to: "stockpiles"},
	},
	"life": {
		"beings": {to: "creatures", within: renames{
			"bonds":     {within: renames{"warmth": {to: "talks"}}},
			"wished_at": {to: "wish_changed_at"},
			"despair":   {to: "despair_ticks"},
			"story":     {to: "biography"},
		}},
	},
	"combat": {
		"fighters": {within: renames{
			"trail":        {to: "last_known"},
			"trail_until":  {to: "last_known_until"},
			"shaken_until": {to: "afraid_until"},
			"mark":         {to: "target"},
			"goal":         {to: "march_goal"},
		}},
		"missiles": {within: renames{"by": {to: "attacker"}}},
		"wards":    {to: "guard_posts", convert: upgradeFormat1Posts},
	},
	"story": {
		"forge":  {within: renames{"harm": {to: "damage"}}},
		"bands":  {to: "raids", within: renames{"came": {to: "arrived_at"}}},
		"annals": {to: "chronicle"},
	},
}

// upgradeToFormat2 renames fields, in the game's state and in the copy that its history
// starts from. It gives each checkpoint its tick, lists the sections in the basis, and
// counts the commands in the summary.
func upgradeToFormat2(f File) (File, error) {
	old := f.Sections
	var err error
	f.Sections, err = rewriteSections(old, func(s Section) ([]byte, error) {
		switch s.Name {
		case "basis":
			return upgradeFormat1Basis(s.Data)
		case "summary":
			return upgradeFormat1Summary(s.Data, old)
		case "history":
			return upgradeFormat1History(s.Data)
		case "crash":
			return upgradeFormat1Crash(s.Data, old)
		}
		return upgradeFormat1State(s)
	})
	return f, err
}

func upgradeFormat1State(s Section) ([]byte, error) {
	if changes, changed := format2Renames[s.Name]; changed {
		return changes.applyToRecord(s.Data)
	}
	return s.Data, nil
}

type format1Point [2]int32

type format2GuardPost struct {
	From format1Point `msgpack:"from"`
	To   format1Point `msgpack:"to"`
}

// upgradeFormat1Posts makes a record of each pair of corners.
func upgradeFormat1Posts(data []byte) ([]byte, error) {
	pairs, err := decode[[][2]format1Point](data)
	if err != nil {
		return nil, err
	}
	var posts []format2GuardPost
	for _, corners := range pairs {
		posts = append(posts, format2GuardPost{From: corners[0], To: corners[1]})
	}
	return encode(posts)
}

// upgradeFormat1UndonePosts does the same for a step of undo, which has all the corners in one list.
func upgradeFormat1UndonePosts(data []byte) ([]byte, error) {
	corners, err := decode[[]format1Point](data)
	if err != nil {
		return nil, err
	}
	var posts []format2GuardPost
	for i := 1; i < len(corners); i += 2 {
		posts = append(posts, format2GuardPost{From: corners[i-1], To: corners[i]})
	}
	return encode(posts)
}

func upgradeFormat1Basis(data []byte) ([]byte, error) {
	basis, err := splitRecord(data)
	if err != nil {
		return nil, err
	}
	err = setField(&basis, "sections", format1State)
	return basis.pack(), err
}

type format1Command struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when unpacking.
	Line     string
	Tick     int32
}

func upgradeFormat1Summary(data []byte, sections []Section) ([]byte, error) {
	i := slices.IndexFunc(sections, func(s Section) bool { return s.Name == "history" })
	if i < 0 {
		return data, nil
	}
	summary, err := splitRecord(data)
	if err != nil {
		return nil, err
	}
	// Upgrading the history reports its faults, under its own name.
	history, _ := splitRecord(sections[i].Data)
	commands, _ := getField[[]format1Command](history, "commands")
	err = setField(&summary, "commands", int32(len(commands)))
	return summary.pack(), err
}

func upgradeFormat1History(data []byte) ([]byte, error) {
	history, err := splitRecord(data)
	if err != nil {
		return nil, err
	}
	origin, err := getField[[]Section](history, "origin")
	if err != nil {
		return nil, err
	}
	upgraded, err := rewriteSections(origin, upgradeFormat1State)
	if err != nil {
		return nil, inside(".origin", err)
	}
	err = errors.Join(setField(&history, "origin", upgraded), upgradeFormat1Checkpoints(&history, origin))
	return history.pack(), err
}

func upgradeFormat1Crash(data []byte, lastGood []Section) ([]byte, error) {
	crash, err := splitRecord(data)
	if err != nil {
		return nil, err
	}
	err = upgradeFormat1Checkpoints(&crash, lastGood)
	return crash.pack(), err
}

type format2Checkpoint struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	Tick     int64
	Sum      uint32
}

// upgradeFormat1Checkpoints converts a log that begins after a state. Format 1 has the
// sums end to end, and their ticks follow from the order in which the sections took turns.
func upgradeFormat1Checkpoints(record *rawRecord, state []Section) error {
	const period, gap, sumSize = 100, 9, 4
	sums, err := getField[[]byte](*record, "checkpoints")
	if err != nil || len(sums) == 0 {
		return err
	}
	if len(sums)%sumSize != 0 {
		return inside(".checkpoints", errCutShort)
	}
	tick, err := format1Tick(state)
	if err != nil {
		return err
	}
	var checkpoints []format2Checkpoint
	for len(sums) > 0 {
		tick++
		if turn := int(tick % period); turn%gap == 0 && turn/gap < len(format1State) {
			checkpoints = append(checkpoints, format2Checkpoint{Tick: tick, Sum: binary.BigEndian.Uint32(sums)})
			sums = sums[sumSize:]
		}
	}
	return setField(record, "checkpoints", checkpoints)
}

func format1Tick(state []Section) (int64, error) {
	i := slices.IndexFunc(state, func(s Section) bool { return s.Name == "world" })
	if i < 0 {
		return 0, errors.New(`section "world" is missing`)
	}
	world, err := splitRecord(state[i].Data)
	if err != nil {
		return 0, fmt.Errorf(`section "world": %w`, err)
	}
	tick, err := getField[int32](world, "tick")
	return int64(tick), err
}
