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

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
)

// Options say how to run.
type Options struct {
	CheckEvery int                      // ticks between checks of the invariants; 0 for never
	Pilot      func(*sim.Game)          // if set, it gives its commands before every tick
	NameKeys   func(hint string) string // if set, it fills in the keys of a goal's hint
	Folder     play.Folder              // if set, a panic leaves an autosave there, and a crash file beside it
}

// Run answers every line of a script. It reports whether all were accepted.
func Run(game *sim.Game, script io.Reader, answers io.Writer, options Options) (accepted bool, err error) {
	r := runner{game: game, Options: options}
	game.KeepScores()
	r.remember()
	lines, encoder := bufio.NewReader(text.NewReader(script)), json.NewEncoder(answers)
	encoder.SetEscapeHTML(false)
	for accepted = true; ; {
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return accepted, nil
		} else if err != nil {
			return false, fmt.Errorf("cannot read the script: %w", err)
		}
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		var reply reply
		var refusal error
		if fault := play.Catch(func() { reply, refusal = r.answer(line) }); fault != nil {
			return false, r.crashed(fault)
		}
		if refusal != nil {
			reply, accepted = refused{Error: refusal.Error()}, false
		}
		if err := encoder.Encode(reply); err != nil {
			return false, fmt.Errorf("cannot write the answer: %w", err)
		}
	}
}

// runner is one run of a script.
type runner struct {
	Options
	game     *sim.Game
	lastGood *sim.Moment
}

// remember keeps the present as the start of a crash file.
func (r *runner) remember() {
	if r.Folder == "" {
		return
	}
	if moment, err := r.game.Moment(); err == nil {
		r.lastGood = moment
	}
}

func (r *runner) crashed(fault *play.Fault) error {
	if r.lastGood == nil {
		return fault
	}
	return r.Folder.Crashed(r.game, r.lastGood, fault)
}

// readLine returns the next line without the space around it. Of one that is over
// the limit it keeps only enough to be refused. CR ends a line as LF does, so CRLF
// leaves a blank one.
func readLine(lines *bufio.Reader) (string, error) {
	var line []byte
	letter, err := lines.ReadByte()
	for ; err == nil && letter != '\n' && letter != '\r'; letter, err = lines.ReadByte() {
		if len(line) <= sim.MaxLine {
			line = append(line, letter)
		}
	}
	if errors.Is(err, io.EOF) && len(line) > 0 {
		err = nil
	}
	if len(line) > sim.MaxLine {
		return string(line), err
	}
	// Scripts that have been joined have a byte order mark in the middle.
	return strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")), err
}
