package headless

import (
	"errors"

	"colony/internal/app/planfile"
	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/saves"
	"colony/world"
)

// queries are the commands that only a script can give.
var queries = command.Table[*runner, reply]{
	query("wait", "Run N ticks, ten to a second.", wait),
	query("report", "Describe the whole game.", report),
	query("hash", "Give a digest of the whole state.", hash),
	query("save", "Write a save.", save),
	query("scenario", "Write the map and the things on it as a scenario.", writeScenario),
	query("copy", "Write a plan of the open space and of what is built in an area.", copyArea),
	query("inspect", "Show a mind's scores, blackboard, memory and running tree.", inspect),
	query("route", "Find a creature's quickest way to a tile.", route),
	query("reach", "List the tiles where a creature could come to rest.", reach),
	query("why", "Say what an order waits for, or why a creature acts as it does.", why),
}

func query[Args any, Pointer command.Arguments[Args]](
	verb, about string, answer func(*runner, Args) (reply, error),
) command.Declaration[*runner, reply] {
	return command.Declare[*runner, reply, Args, Pointer](command.Usage{Verb: verb, About: about}, answer)
}

// Queries lists the commands that only a script can give.
func Queries() []command.Usage { return queries.Usages() }

// Usages lists all that a script can say: the game's commands, and then the queries.
func Usages() []command.Usage { return append(command.Usages(), Queries()...) }

const maxWaitTicks = 100_000_000

type waitArgs struct{ ticks int }

func (a *waitArgs) Form() arg.Form { return arg.Form{arg.Count(&a.ticks, 0, maxWaitTicks)} }

func wait(r *runner, a waitArgs) (reply, error) {
	for range a.ticks {
		if err := r.step(); err != nil {
			return nil, err
		}
	}
	return tickReply{success, r.game.Tick()}, nil
}

func report(r *runner, _ command.NoArgs) (reply, error) {
	whole := r.game.View().Report()
	if r.options.NameKeys != nil {
		for i, goal := range whole.Goals {
			whole.Goals[i].Hint = r.options.NameKeys(goal.Hint)
		}
	}
	return reportReply{success, whole}, nil
}

func hash(r *runner, _ command.NoArgs) (reply, error) {
	digest, err := r.game.Hash()
	return hashReply{success, digest}, err
}

type fileArgs struct{ path string }

func (a *fileArgs) Form() arg.Form { return arg.Form{arg.File(&a.path)} }

func save(r *runner, a fileArgs) (reply, error) {
	if r.game.Summary().Ironman {
		return nil, errors.New("an ironman colony has one slot, so it cannot be saved elsewhere")
	}
	file, err := r.game.File()
	if err != nil {
		return nil, err
	}
	return success, saves.Write(a.path, file)
}

func writeScenario(r *runner, a fileArgs) (reply, error) {
	return success, r.game.WriteScenario(a.path)
}

type copyArgs struct {
	area arg.Corners
	path string
}

func (a *copyArgs) Form() arg.Form { return arg.Form{arg.Area(&a.area), arg.File(&a.path)} }

func copyArea(r *runner, a copyArgs) (reply, error) {
	copied, err := r.game.View().Copy(a.area.Rect())
	if err != nil {
		return nil, err
	}
	return commandReply{status: success, Tiles: copied.Tiles, Warning: copied.LeftOut}, planfile.Write(a.path, copied.Text)
}

type whoArgs struct{ who string }

func (a *whoArgs) Form() arg.Form { return arg.Form{arg.Who(&a.who, nil)} }

func inspect(r *runner, a whoArgs) (reply, error) {
	id, err := r.game.View().Find(a.who)
	if err != nil {
		return nil, err
	}
	inspection, _ := r.game.View().Inspect(id) // Find gives only the living
	return inspectReply{success, inspection}, nil
}

type routeArgs struct {
	who string
	to  world.Point
}

func (a *routeArgs) Form() arg.Form { return arg.Form{arg.Who(&a.who, nil), arg.Tile(&a.to)} }

func route(r *runner, a routeArgs) (reply, error) {
	id, err := r.game.View().Find(a.who)
	if err != nil {
		return nil, err
	}
	found, err := r.game.View().Route(id, a.to)
	return routeReply{success, found != nil, found}, err
}

func reach(r *runner, a whoArgs) (reply, error) {
	id, err := r.game.View().Find(a.who)
	if err != nil {
		return nil, err
	}
	points, err := r.game.View().Reach(id)
	tiles := make([]view.Pair, len(points))
	for i, p := range points {
		tiles[i] = view.PairOf(p)
	}
	return reachReply{success, tiles}, err
}

type whyArgs struct {
	who string // empty if a tile was given
	at  world.Point
}

func (a *whyArgs) Form() arg.Form { return arg.Form{arg.TileOr(&a.at, arg.Who(&a.who, nil))} }

func why(r *runner, a whyArgs) (reply, error) {
	if a.who == "" {
		text, err := r.game.View().Why(a.at)
		return textReply{success, text}, err
	}
	id, err := r.game.View().Find(a.who)
	if err != nil {
		return nil, err
	}
	reasoning, _ := r.game.View().Reasoning(id) // Find gives only the living
	running := []string{}
	for _, line := range reasoning.Tree {
		if line.Running {
			running = append(running, line.Word)
		}
	}
	return reasoningReply{success, reasoning.Text, reasoning.Options, running}, nil
}
