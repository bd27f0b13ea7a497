package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui"
)

// replayFlags are the flags of `colony replay`.
type replayFlags struct {
	screen ui.Options
	verify bool
}

func replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch the history in a save or a crash file, or verify it",
		Args:  oneArgument("FILE", true),
		RunE:  f.run,
	}
	cmd.Flags().BoolVar(&f.verify, "verify", false, "play it with no screen, and compare the result with the save")
	cmd.Flags().BoolVar(&f.screen.ASCII, "ascii", false, "draw with ASCII characters only")
	registerModFlag(cmd, &f.screen.Mods)
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, args []string) error {
	path := args[0]
	hasTerminal := isTerminal(cmd.InOrStdin()) && isTerminal(cmd.OutOrStdout())
	if !f.verify && !hasTerminal {
		return errors.New("watching a replay needs a terminal; to check one without, add --verify")
	}
	options, err := f.screen.Mods.ForSave()
	if err != nil {
		return err
	}
	if !f.verify {
		f.screen.Console = new(ui.Console)
		options.Print = f.screen.Console.Print
	}
	f.screen.Replay, f.screen.Game, err = sim.OpenReplay(path, options)
	if err != nil {
		return err
	}
	if f.verify {
		return verifyReplay(path, f.screen.Replay, f.screen.Game, cmd.OutOrStdout(), cmd.ErrOrStderr())
	}
	return ui.Run(f.screen)
}

func verifyReplay(path string, replay *sim.Replay, game *sim.Game, stdout, stderr io.Writer) (err error) {
	var ticks, commands int
	fault := play.Catch(func() { ticks, commands, err = replay.Verify(game) })
	switch {
	case fault != nil:
		what := "the game breaks"
		if fault.Cause == replay.Crash {
			what = "the crash recurs"
		}
		// This is printed here, because a returned error would lose the stack's repeated lines.
		fmt.Fprintf(stderr, "colony: %s: %s at tick %d: %s\n%s", path, what, game.Tick(), fault.Cause, fault.Stack)
		return exitError{status: statusRefused}
	case errors.Is(err, sim.ErrDiverged):
		return exitError{statusRefused, err}
	case err != nil:
		return err
	case replay.Crash != "":
		fmt.Fprintf(stdout, "%s: the crash (%s) no longer happens, in %d ticks and %d commands\n",
			path, replay.Crash, ticks, commands)
	default:
		fmt.Fprintf(stdout, "%s: %d ticks and %d commands replay to the saved state\n", path, ticks, commands)
	}
	return nil
}
