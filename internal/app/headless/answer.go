package headless

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"colony/internal/sim"
	"colony/saves"
	"colony/world"
)

// reply is an answer as it is written: a struct that embeds ok, or refused.
type reply interface{ isReply() }

type ok struct {
	OK bool `json:"ok"`
}

type refused struct {
	ok
	Error string `json:"error"`
}

func (ok) isReply() {}

var yes = ok{true}

// Queries lists the commands that only a script can give.
func Queries() []sim.Usage {
	return []sim.Usage{
		{Verb: "wait", Form: "wait N", About: "Run N ticks, ten to a second."},
		{Verb: "report", Form: "report", About: "Describe the whole game."},
		{Verb: "hash", Form: "hash", About: "Give a digest of the whole state."},
		{Verb: "save", Form: "save FILE", About: "Write a save."},
		{Verb: "scenario", Form: "scenario FILE", About: "Write the map and the things on it as a scenario."},
		{Verb: "inspect", Form: "inspect WHO", About: "Show a mind's scores, blackboard, memory and running tree."},
		{Verb: "route", Form: "route WHO X,Y", About: "Find a creature's quickest way to a tile."},
		{Verb: "reach", Form: "reach WHO", About: "List the tiles where a creature could come to rest."},
		{Verb: "why", Form: "why WHO|X,Y", About: "Say what an order waits for, or why a creature acts as it does."},
	}
}

func (r *runner) answer(line string) (reply, error) {
	verb := line[:strings.IndexFunc(line+" ", unicode.IsSpace)]
	if path := strings.TrimSpace(line[len(verb):]); path != "" && len(line) <= sim.MaxLine {
		switch strings.ToLower(verb) {
		case "save":
			return yes, r.save(path)
		case "scenario":
			return yes, r.game.WriteScenario(path)
		}
	}
	c, err := sim.ParseAs(line, slices.Concat(sim.Usages(), Queries()))
	if err != nil {
		return nil, err
	}
	switch c.Verb {
	case "wait":
		return r.wait(c.Count)
	case "report":
		return struct {
			ok
			sim.Report
		}{yes, r.report()}, nil
	case "hash":
		hash, err := r.game.Hash()
		return struct {
			ok
			Hash string `json:"hash"`
		}{yes, hash}, err
	case "why", "route", "reach", "inspect":
		return r.ask(c)
	}
	applied, err := r.game.Do(c)
	return struct {
		ok
		Tiles int `json:"tiles"`
	}{yes, applied}, err
}

func (r *runner) report() sim.Report {
	report := r.game.Report()
	for i, goal := range report.Goals {
		if r.NameKeys != nil {
			report.Goals[i].Hint = r.NameKeys(goal.Hint)
		}
	}
	return report
}

func (r *runner) save(path string) error {
	if r.game.Summary().Ironman {
		return errors.New("an ironman colony has one slot, so it cannot be saved elsewhere")
	}
	file, err := r.game.File()
	if err != nil {
		return err
	}
	return saves.Write(path, file)
}

func (r *runner) wait(ticks int) (reply, error) {
	for range ticks {
		if r.Pilot != nil {
			r.Pilot(r.game)
		}
		r.game.Step()
		if r.CheckEvery > 0 && r.game.Tick()%r.CheckEvery == 0 {
			if err := r.game.Check(); err != nil {
				return nil, fmt.Errorf("an invariant broke at tick %d: %w", r.game.Tick(), err)
			}
		}
		if r.game.Tick()%world.TicksPerDay == 0 {
			r.remember()
		}
	}
	return struct {
		ok
		Tick int `json:"tick"`
	}{yes, r.game.Tick()}, nil
}

// ask answers a question about a tile or a creature.
func (r *runner) ask(c sim.Command) (reply, error) {
	if c.Who == "" {
		why, err := r.game.Why(c.From)
		return struct {
			ok
			Text string `json:"text"`
		}{yes, why}, err
	}
	id, err := r.game.Find(c.Who)
	if err != nil {
		return nil, err
	}
	switch c.Verb {
	case "route":
		route, err := r.game.Route(id, c.From)
		return struct {
			ok
			Found bool `json:"found"`
			*sim.Route
		}{yes, route != nil, route}, err
	case "reach":
		return r.reach(id)
	case "inspect":
		inside, _ := r.game.Inspect(id) // Find gives only the living
		return struct {
			ok
			sim.Inspection
		}{yes, inside}, nil
	}
	return r.reasoning(id)
}

func (r *runner) reach(id world.ID) (reply, error) {
	points, err := r.game.Reach(id)
	tiles := make([]sim.Pair, len(points))
	for i, p := range points {
		tiles[i] = sim.Pair{p.X, p.Y}
	}
	return struct {
		ok
		Tiles []sim.Pair `json:"tiles"`
	}{yes, tiles}, err
}

func (r *runner) reasoning(id world.ID) (reply, error) {
	reasoning, alive := r.game.Reasoning(id)
	if !alive {
		return nil, errors.New("it is gone")
	}
	running := []string{}
	for _, line := range reasoning.Tree {
		if line.Running {
			running = append(running, line.Word)
		}
	}
	return struct {
		ok
		Text    string       `json:"text"`
		Options []sim.Option `json:"options"`
		Running []string     `json:"running"` // nodes of its tree, from the root down
	}{yes, reasoning.Text, reasoning.Options, running}, nil
}
