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
	got := colony("", "saves", "--json")
	if got.stdout != "[]\n" {
		t.Errorf("with no saves: %+v", got)
	}
	path := filepath.Join(string(play.DefaultFolder()), "keep.save")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	colony("save "+path+"\nwait 3\nsave "+path, "run", "--size", "48x32")
	var rows []listedSave
	err := json.Unmarshal([]byte(colony("", "saves", "--json").stdout), &rows)
	if err != nil || len(rows) != 1 {
		t.Fatalf("the list is %+v (%v)", rows, err)
	}
	if rows[0].Tick != 3 || rows[0].Day != 1 || rows[0].Population == 0 || rows[0].Colony == "" {
		t.Fatalf("the save is listed as %+v", rows[0])
	}
	got = colony("", "saves")
	if !strings.Contains(got.stdout, rows[0].Colony) {
		t.Errorf("the table is %+v", got)
	}

	if err := os.Truncate(path, 500); err != nil {
		t.Fatal(err)
	}
	got = colony("", "saves")
	if !strings.Contains(got.stdout, "DAMAGED") {
		t.Errorf("the table is %+v", got)
	}
	got = colony("", "run", "--load", path)
	if got.status != statusCannotPlay || !strings.Contains(got.stderr, path+".bak") {
		t.Errorf("loading it gave %+v", got)
	}
}

func TestAPanicWithNoScreenLeavesACrashFile(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(48, 32)})
	if err != nil {
		t.Fatal(err)
	}
	folder := play.DefaultFolder()
	pilot := func(g *sim.Game) {
		if g.Tick() == 20 {
			panic("planted")
		}
	}
	script := strings.NewReader("alarm on\nwait 50")
	_, crash := headless.Run(game, script, new(strings.Builder), headless.Options{Folder: folder, Pilot: pilot})
	files, _ := filepath.Glob(filepath.Join(folder.CrashFolder(), "*"))
	_, _, err = folder.Latest()
	if err != nil || len(files) != 1 || crash == nil || !strings.Contains(crash.Error(), files[0]) {
		t.Fatalf("it said %v, and left %v (%v)", crash, files, err)
	}
	const want = "(planted) no longer happens, in 20 ticks and 1 commands"
	got := colony("", "replay", files[0], "--verify")
	if got.status != 0 || !strings.Contains(got.stdout, want) {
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
	exit, _ := errors.AsType[exitError](err)
	said := stderr.String()
	if exit.status != statusRefused || !strings.Contains(said, "nil pointer") || !strings.Contains(said, "replay.go") {
		t.Errorf("it gave %v, and said %s", err, said)
	}
}

func TestAReportNamesTheKeysInItsHints(t *testing.T) {
	got := colony("report", "run", "--size", "48x32")
	if !strings.Contains(got.stdout, "Press d, and Enter") {
		t.Errorf("the report is %+v", got)
	}
}
