package main

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/app/headless"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/world"
)

func TestSavesAreListedAndADamagedOneNamesItsBackup(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	if got := colony("", "saves", "--json"); got.stdout != "[]\n" {
		t.Errorf("with no saves: %+v", got)
	}
	path := filepath.Join(string(play.DefaultFolder()), "keep.save")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	colony("save "+path+"\nwait 3\nsave "+path, "run", "--size", "48x32")
	var rows []listedSave
	err := json.Unmarshal([]byte(colony("", "saves", "--json").stdout), &rows)
	if err != nil || len(rows) != 1 || rows[0].Tick != 3 || rows[0].Day != 1 || rows[0].Population == 0 || rows[0].Colony == "" {
		t.Fatalf("the list is %+v (%v)", rows, err)
	}
	if got := colony("", "saves"); !strings.Contains(got.stdout, rows[0].Colony) {
		t.Errorf("the table is %+v", got)
	}

	if err := os.Truncate(path, 500); err != nil {
		t.Fatal(err)
	}
	if got := colony("", "saves"); !strings.Contains(got.stdout, "DAMAGED") {
		t.Errorf("the table is %+v", got)
	}
	if got := colony("", "run", "--load", path); got.status != statusCannotPlay || !strings.Contains(got.stderr, path+".bak") {
		t.Errorf("loading it gave %+v", got)
	}
}

func TestAPanicWithNoScreenLeavesACrashFile(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(48, 32)})
	if err != nil {
		t.Fatal(err)
	}
	folder, pilot := play.DefaultFolder(), func(g *sim.Game) {
		if g.Tick() == 20 {
			panic("planted")
		}
	}
	_, told := headless.Run(game, strings.NewReader("alarm on\nwait 50"), new(strings.Builder), headless.Options{Folder: folder, Pilot: pilot})
	files, _ := filepath.Glob(filepath.Join(folder.Crashes(), "*"))
	if _, err := play.Latest(); err != nil || len(files) != 1 || told == nil || !strings.Contains(told.Error(), files[0]) {
		t.Fatalf("it said %v, and left %v (%v)", told, files, err)
	}
	if got := colony("", "replay", files[0], "--verify"); got.status != 0 || !strings.Contains(got.stdout, "(planted) no longer happens, in 20 ticks and 1 commands") {
		t.Errorf("the replay gave %+v", got)
	}
}

func TestAPanicInAReplayGivesItsCauseAndStack(t *testing.T) {
	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(48, 32)})
	if err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	err = verifyReplay("a.crash", new(sim.Replay), game, new(strings.Builder), &stderr) // with no first moment, it panics
	if end, _ := errors.AsType[exit](err); end.status != statusRefused || !strings.Contains(stderr.String(), "nil pointer") || !strings.Contains(stderr.String(), "replay.go") {
		t.Errorf("it gave %v, and said %s", err, &stderr)
	}
}

func TestAReportNamesTheKeysInItsHints(t *testing.T) {
	if got := colony("report", "run", "--size", "48x32"); !strings.Contains(got.stdout, "Press d, and Enter") {
		t.Errorf("the report is %+v", got)
	}
}
