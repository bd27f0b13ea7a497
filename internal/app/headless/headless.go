// Package headless plays a game with no screen and no clock: it reads commands,
// one to a line, and answers each with one line of JSON.
//
// A line is either a command, which goes to the game just as one from the screen
// does, or one of the [Queries]. Time passes only in `wait`, and a refused line
// changes nothing, so one script always gives the same answers.
package headless

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"colony/internal/app/planfile"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/text"
	"colony/world"
)

// Options say how to run.
type Options struct {
	CheckEvery int                      // ticks between checks of the invariants; 0 for never
	Pilot      func(*sim.Game)          // if set, it gives its commands before every tick
	NameKeys   func(hint string) string // if set, it fills in the keys of a goal's hint
	Folder     play.Folder              // if set, a panic leaves an autosave there, and a crash file beside it
	Plans      planfile.Library         // where a stamp looks for a name that is no file
}

// Run answers every line of a script. It reports whether all were accepted.
func Run(game *sim.Game, script io.Reader, answers io.Writer, options Options) (accepted bool, err error) {
	r := runner{game: game, options: options}
	game.View().KeepScores()
	r.keepRecoveryPoint()
	lines := bufio.NewReader(text.NewReader(script))
	encoder := json.NewEncoder(answers)
	encoder.SetEscapeHTML(false)
	accepted = true
	for {
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return accepted, nil
		}
		if err != nil {
			return false, fmt.Errorf("cannot read the script: %w", err)
		}
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		var answer reply
		var refusal error
		fault := play.Catch(func() { answer, refusal = r.answer(line) })
		if fault != nil {
			return false, r.crashed(fault)
		}
		if refusal != nil {
			answer = errorReply{failure, refusal.Error()}
			accepted = false
		}
		if err := encoder.Encode(answer); err != nil {
			return false, fmt.Errorf("cannot write the answer: %w", err)
		}
	}
}

// runner is one run of a script.
type runner struct {
	options       Options
	game          *sim.Game
	recoveryPoint *sim.Moment // where a crash file would start
}

// answer carries out one line.
func (r *runner) answer(line string) (reply, error) {
	c, err := command.ParseAs(line, Usages())
	if err != nil {
		return nil, err
	}
	if query, err := queries.Find(c.Verb); err == nil {
		return query.Run(r, c, r.game.View().FullName)
	}
	c, err = c.WithPlan(r.options.Plans.Open)
	if err != nil {
		return nil, err
	}
	outcome, err := r.game.Do(c)
	return commandReply{success, outcome.Tiles, outcome.WhyNone, outcome.Warning}, err
}

// step runs one tick, and returns an error if a check that was due has failed.
func (r *runner) step() error {
	if r.options.Pilot != nil {
		r.options.Pilot(r.game)
	}
	r.game.Step()
	tick := r.game.Tick()
	if every := r.options.CheckEvery; every > 0 && tick%every == 0 {
		if err := r.game.Check(); err != nil {
			return fmt.Errorf("an invariant broke at tick %d: %w", tick, err)
		}
	}
	if tick%world.TicksPerDay == 0 {
		r.keepRecoveryPoint()
	}
	return nil
}

func (r *runner) keepRecoveryPoint() {
	if r.options.Folder == "" {
		return
	}
	if moment, err := r.game.Moment(); err == nil {
		r.recoveryPoint = moment
	}
}

// crashed writes a crash file if it can, and returns the error that ends the run.
func (r *runner) crashed(fault *play.Fault) error {
	if r.recoveryPoint == nil {
		return fault
	}
	return r.options.Folder.ReportCrash(r.game, r.recoveryPoint, fault)
}

// readLine returns the next line without the space around it. Of one that is over
// the limit it keeps only enough to be refused. CR ends a line as LF does, so CRLF
// leaves a blank one.
func readLine(lines *bufio.Reader) (string, error) {
	var line []byte
	b, err := lines.ReadByte()
	for err == nil && b != '\n' && b != '\r' {
		if len(line) <= command.MaxLine {
			line = append(line, b)
		}
		b, err = lines.ReadByte()
	}
	if errors.Is(err, io.EOF) && len(line) > 0 {
		err = nil
	}
	if len(line) > command.MaxLine {
		return string(line), err
	}
	// Scripts that have been joined have a byte order mark in the middle.
	return strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")), err
}
