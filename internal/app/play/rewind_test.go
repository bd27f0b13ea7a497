package play

import (
	"errors"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/bench"
)

func TestARewoundGamePlaysOnAndStillReplays(t *testing.T) {
	folder := Folder(t.TempDir())
	s := start(t, newGame(t), folder)
	runTicks(s, 2*rewindPointTicks)
	then := hashOf(s)
	doCommand(t, s, "dig 4,1")
	runTicks(s, rewindTicks)
	points, err := s.RewindPoints()
	if err != nil || len(points) != rewindTicks/rewindPointTicks+1 {
		t.Fatalf("there are %d rewind points: %v", len(points), err)
	}
	must(t, s.Rewind(points[0], sim.Options{}))
	points, _ = s.RewindPoints()
	if hashOf(s) != then || len(points) != 1 {
		t.Fatalf("it is at tick %d, with %d rewind points", tickOf(s), len(points))
	}
	runTicks(s, 10)
	must(t, s.Close())
	wantTicks(t, folder, 2*rewindPointTicks+10, 2*rewindPointTicks+rewindTicks)

	replay, game, err := sim.OpenReplay(list(t, folder)[0].Path, sim.Options{})
	must(t, err)
	_, commands, err := replay.Verify(game)
	if err != nil || commands != 0 {
		t.Errorf("it replays %d commands: %v", commands, err)
	}
}

func TestATimelineThinsEvenlyToItsBudget(t *testing.T) {
	moment, err := newGame(t).Moment()
	must(t, err)
	moment, err = moment.Shrink()
	must(t, err)
	line := timeline{budget: 5 * moment.Size()}
	for tick := range 9 {
		line.add(RewindPoint{Tick: tick, moment: moment})
	}
	line.shrink()
	var ticks []int
	for _, point := range line.list() {
		ticks = append(ticks, point.Tick)
	}
	if !slices.Equal(ticks, []int{0, 2, 4, 6, 8}) {
		t.Errorf("it kept %v", ticks)
	}
}

func busySession(b *testing.B) *Session {
	b.Helper()
	colony, err := bench.NewColony(200, sim.Options{})
	must(b, err)
	must(b, colony.WarmUp(func() {}))
	s := Start(colony.Game, Folder(b.TempDir()))
	b.Cleanup(func() { must(b, s.Close()) })
	s.timeline.shrink()
	return s
}

// BenchmarkRewind includes the autosave of the present, and the first tick after.
func BenchmarkRewind(b *testing.B) {
	s := busySession(b)
	points, err := s.RewindPoints()
	for b.Loop() {
		must(b, errors.Join(err, s.Rewind(points[0], sim.Options{})))
		s.Step()
	}
	b.ReportMetric(float64(points[0].moment.Size()), "bytes/moment")
}

// BenchmarkMoment measures how long the game is locked for an autosave or a rewind point.
func BenchmarkMoment(b *testing.B) {
	s := busySession(b)
	for b.Loop() {
		_, err := s.snapshot()
		must(b, err)
	}
}
