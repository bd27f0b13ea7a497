package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

// crowd spawns a dwarf for each name. One whose name is "-" has none.
func crowd(w *world.World, names string) (ids []world.ID) {
	for _, name := range strings.Fields(names) {
		id := w.Spawn(testworld.Must(w.Catalog().Kind("dwarf")), pt(0, 0).Foot())
		if name != "-" {
			_ = w.SetName(id, name)
		}
		ids = append(ids, id)
	}
	return ids
}

func wantLog(t *testing.T, w *world.World, want ...string) {
	t.Helper()
	var got []string
	for _, entry := range w.Log() {
		got = append(got, fmt.Sprintf("%s x%d", entry.Text, entry.Times))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the log is %q, not %q", got, want)
	}
}

func pass(w *world.World, seconds int) {
	for range seconds * world.TicksPerSecond {
		w.BeginTick()
	}
}

func TestOneEventIsOneLine(t *testing.T) {
	plural := testworld.Must(testworld.Draw(".").Catalog().Kind("dwarf")).Plural
	for names, want := range map[string]string{
		"ada":                     "ada is wet, and wishes to leave.",
		"-":                       "The dwarf is wet, and wishes to leave.",
		"Ada Bor":                 "Ada and Bor are wet, and wish to leave.",
		"Ada Bor Cam Dun":         "Ada, Bor, Cam and Dun are wet, and wish to leave.",
		"Ada Bor Cam Dun Eir Fal": "Ada, Bor, Cam and 3 others are wet, and wish to leave.",
		"- Ada":                   "The dwarf and Ada are wet, and wish to leave.",
		"- Ada - -":               "3 " + plural + " and Ada are wet, and wish to leave.",
		"Ada Bor Cam - - Dun":     "Ada, Bor, Cam and 3 others are wet, and wish to leave.",
	} {
		w := testworld.Draw(".")
		ids := crowd(w, names)
		for range 2 {
			for _, id := range ids {
				pass(w, 5)
				w.LogAbout(id, world.Bad, pt(0, 0), "is %s, and wishes to leave.", "wet")
			}
		}
		wantLog(t, w, want+" x2")
	}
}

func TestALineIsJoinedAcrossOtherNewsButNotLongAfter(t *testing.T) {
	w := testworld.Draw(".")
	ids := crowd(w, "Ada Bor Cam")
	w.LogAbout(ids[0], world.Bad, pt(0, 0), "was hurt.")
	var want []string
	for i := range 10 {
		w.Logf(world.Plain, pt(0, 0), "%d", i)
		want = append(want, fmt.Sprintf("%d x1", i))
	}
	w.LogAbout(ids[1], world.Bad, pt(0, 0), "was hurt.")
	pass(w, 30)
	w.LogAbout(ids[2], world.Bad, pt(0, 0), "was hurt.")
	wantLog(t, w, append(want, "Ada and Bor were hurt. x1", "Cam was hurt. x1")...)
}

func TestOutdatedNewsIsNotRepeatedForALatecomer(t *testing.T) {
	w := testworld.Draw(".")
	ids := crowd(w, "Ada Bor Cam")
	w.LogAbout(ids[0], world.Bad, pt(0, 0), "is down.")
	w.LogAbout(ids[0], world.Good, pt(0, 0), "is up.")
	w.LogAbout(ids[1], world.Bad, pt(0, 0), "is down.")
	w.Remove(ids[1], "died")
	w.LogAbout(ids[2], world.Bad, pt(0, 0), "is down.")
	wantLog(t, w, "Ada is down. x1", "Ada is up. x1", "Bor is down. x1", "Cam is down. x1")
}

func TestNewsOfOneIsWordedForItAlone(t *testing.T) {
	w := testworld.Draw("..")
	ids := crowd(w, "Ada Bor")
	w.LogAbout(ids[0], world.Bad, pt(1, 0), "has starved.")
	w.BeginTick()
	w.LogAbout(ids[1], world.Bad, pt(0, 0), "has starved.")
	want := []world.Entry{{Text: "Ada has starved.", Tone: world.Bad, At: pt(1, 0), Times: 1}}
	if got := w.News(ids[0]); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALineIsJoinedAfterALoad(t *testing.T) {
	w := testworld.Draw(".")
	ids := crowd(w, "Ada - Cam")
	pass(w, 60)
	for _, id := range []world.ID{ids[0], ids[1], ids[0]} {
		w.LogAbout(id, world.Bad, pt(0, 0), "is burning.")
	}
	w.Dispatch()
	loaded := testworld.Must(world.Restore(w.Catalog(), w.SnapshotTerrain(), w.Snapshot()))
	for _, id := range []world.ID{ids[2], ids[0]} {
		loaded.LogAbout(id, world.Bad, pt(0, 0), "is burning.")
	}
	wantLog(t, loaded, "Ada, the dwarf and Cam are burning. x3")
}
