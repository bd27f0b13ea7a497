package play

import (
	"errors"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/bench"
)

func hashOf(s *Session) string {
	return Read(s, func(g *sim.Game) string { hash, _ := g.Hash(); return hash })
}

func order(t *testing.T, s *Session, line string) {
	t.Helper()
	command, err := sim.Parse(line)
	must(t, err)
	_, err = s.Do(command)
	must(t, err)
}

func TestARewoundGamePlaysOnAndStillReplays(t *testing.T) {
	folder := Folder(t.TempDir())
	s := start(t, newGame(t), folder)
	run(s, 2*momentTicks)
	then := hashOf(s)
	order(t, s, "dig 4,1")
	run(s, rewindTicks)
	pasts, err := s.Pasts()
	if err != nil || len(pasts) != rewindTicks/momentTicks+1 {
		t.Fatalf("there are %d moments: %v", len(pasts), err)
	}
	must(t, s.Rewind(pasts[0], sim.Options{}))
	pasts, _ = s.Pasts()
	if hashOf(s) != then || len(pasts) != 1 {
		t.Fatalf("it is at tick %d, with %d moments", tickOf(s), len(pasts))
	}
	run(s, 10)
	must(t, s.Close())
	wantTicks(t, folder, 2*momentTicks+10, 2*momentTicks+rewindTicks)

	replay, game, err := sim.OpenReplay(list(t, folder)[0].Path, sim.Options{})
	must(t, err)
	if _, commands, err := replay.Verify(game); err != nil || commands != 0 {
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
		line.add(Past{Tick: tick, moment: moment})
	}
	line.shrink()
	var ticks []int
	for _, past := range line.list() {
		ticks = append(ticks, past.Tick)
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
	pasts, err := s.Pasts()
	for b.Loop() {
		must(b, errors.Join(err, s.Rewind(pasts[0], sim.Options{})))
		s.Step()
	}
	b.ReportMetric(float64(pasts[0].moment.Size()), "bytes/moment")
}

// BenchmarkMoment is how long the game stands still for an autosave or a moment.
func BenchmarkMoment(b *testing.B) {
	s := busySession(b)
	for b.Loop() {
		_, err := s.snapshot()
		must(b, err)
	}
}
