package modtest

import (
	"bytes"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
)

// Game is what a test plays.
type Game struct {
	Do     func(line string) error
	Step   func()
	Tick   func() int
	Report func() (json []byte, err error)
	Check  func() error // returns an invariant that is broken
}

// checkTicks is how often the invariants are checked, which costs far more than a tick.
const checkTicks = 10

// player plays one test.
type player struct {
	*Test
	game      Game
	callbacks *callback.Runner
}

// Play plays each stage, and returns the first failure.
func (t *Test) Play(game Game, callbacks *callback.Runner) error {
	p := player{t, game, callbacks}
	for _, s := range t.stages {
		if err := p.playStage(s); err != nil {
			return fmt.Errorf("%w (at tick %d)", err, game.Tick())
		}
	}
	return nil
}

func (p player) playStage(s stage) error {
	if err := p.giveCommands(s.commands); err != nil {
		return err
	}
	for _, r := range s.refusals {
		if err := p.expectRefusal(r); err != nil {
			return err
		}
	}
	if err := p.wait(s); err != nil {
		return err
	}
	if err := p.fault(true); err != nil || s.Expect == nil {
		return err
	}
	result, err := p.call(s.Expect)
	if result == lua.LFalse {
		return fmt.Errorf("%s: expect returned false", p.placeOf(s.Expect))
	}
	return err
}

func (p player) giveCommands(commands lua.LValue) (err error) {
	place := p.path
	if fn, computed := commands.(*lua.LFunction); computed {
		place = p.placeOf(fn)
		commands, err = p.call(fn)
	}
	if err != nil || commands == lua.LNil {
		return err
	}
	var lines []string
	if err := convert.Decode(p.decoder, commands, &lines); err != nil {
		return fmt.Errorf("%s: commands: %w", place, err)
	}
	for _, line := range lines {
		if err := p.game.Do(line); err != nil {
			return fmt.Errorf("%s: %q was refused: %w", p.placeOfText(line, place), line, err)
		}
	}
	return nil
}

func (p player) expectRefusal(r refusal) error {
	place := p.placeOfText(r.command, p.path)
	err := p.game.Do(r.command)
	if err == nil {
		return fmt.Errorf("%s: %q was not refused", place, r.command)
	}
	if !strings.Contains(err.Error(), r.reason) {
		return fmt.Errorf("%s: %q was refused, but not with %q: %w", place, r.command, r.reason, err)
	}
	return nil
}

// wait lets a stage's ticks pass, or as many as it takes for what it waits for.
func (p player) wait(s stage) error {
	for waited := 0; ; waited++ {
		if s.WaitFor != nil {
			result, err := p.call(s.WaitFor)
			if err != nil || lua.LVAsBool(result) {
				return err
			}
		}
		if waited == s.Ticks {
			break
		}
		p.game.Step()
		if err := p.fault(p.game.Tick()%checkTicks == 0); err != nil {
			return err
		}
	}
	if s.WaitFor != nil {
		return fmt.Errorf("%s: what it waits for did not happen in %d ticks", p.placeOf(s.WaitFor), s.Ticks)
	}
	return nil
}

// fault returns the failure of a script, or else of an invariant.
func (p player) fault(checkInvariants bool) error {
	if failures := p.callbacks.Failures(); len(failures) > 0 {
		return fmt.Errorf("%s: a script failed: %s", p.path, failures[0])
	}
	if !checkInvariants {
		return nil
	}
	if err := p.game.Check(); err != nil {
		return fmt.Errorf("%s: the game broke an invariant: %w", p.path, err)
	}
	return nil
}

// call gives a function the report, unless it takes no argument: a report is costly.
func (p player) call(fn *lua.LFunction) (lua.LValue, error) {
	if !fn.IsG && fn.Proto.NumParameters == 0 && fn.Proto.IsVarArg == 0 {
		return p.callbacks.RunOnce(fn, callback.ReadOnly)
	}
	document, err := p.game.Report()
	if err != nil {
		return nil, err
	}
	report, err := convert.FromJSON(document)
	if err != nil {
		return nil, err
	}
	return p.callbacks.RunOnce(fn, callback.ReadOnly, report)
}

func (p player) placeOf(fn *lua.LFunction) string { return callback.SourceOf(fn, p.path) }

// placeOfText returns the line that has a command, if just one does. Lua keeps no place for a string.
func (p player) placeOfText(command, fallback string) string {
	for _, quote := range []string{`"`, `'`} {
		quoted := []byte(quote + command + quote)
		if before, after, found := bytes.Cut(p.source, quoted); found && !bytes.Contains(after, quoted) {
			return fmt.Sprintf("%s:%d", p.path, 1+bytes.Count(before, []byte("\n")))
		}
	}
	return fallback
}
