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

func replayCommand() *cobra.Command {
	var (
		screen ui.Options
		verify bool
	)
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch the history in a save or a crash file, or verify it",
		Args:  oneFile("FILE", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !verify && !(isTerminal(cmd.InOrStdin()) && isTerminal(cmd.OutOrStdout())) {
				return errors.New("watching a replay needs a terminal; to check one without, add --verify")
			}
			options, err := screen.Mods.ForSave()
			if err != nil {
				return err
			}
			if !verify {
				screen.Console = new(ui.Console)
				options.Print = screen.Console.Print
			}
			screen.Replay, screen.Game, err = sim.OpenReplay(args[0], options)
			if err != nil {
				return err
			}
			if verify {
				return verifyReplay(args[0], screen.Replay, screen.Game, cmd.OutOrStdout(), cmd.ErrOrStderr())
			}
			return ui.Run(screen)
		},
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "play it with no screen, and compare the result with the save")
	cmd.Flags().BoolVar(&screen.ASCII, "ascii", false, "draw with ASCII characters only")
	addModFlag(cmd, &screen.Mods)
	return cmd
}

func verifyReplay(path string, replay *sim.Replay, game *sim.Game, stdout, stderr io.Writer) (err error) {
	var ticks, commands int
	switch fault := play.Catch(func() { ticks, commands, err = replay.Verify(game) }); {
	case fault != nil:
		what := "the game breaks"
		if fault.Cause == replay.Crash {
			what = "the crash recurs"
		}
		// Not by way of the error, which would lose the stack's repeated lines.
		fmt.Fprintf(stderr, "colony: %s: %s at tick %d: %s\n%s", path, what, game.Tick(), fault.Cause, fault.Stack)
		return exit{status: statusRefused}
	case errors.Is(err, sim.ErrDiverged):
		return exit{statusRefused, err}
	case err != nil:
		return err
	case replay.Crash != "":
		fmt.Fprintf(stdout, "%s: the crash (%s) no longer happens, in %d ticks and %d commands\n", path, replay.Crash, ticks, commands)
	default:
		fmt.Fprintf(stdout, "%s: %d ticks and %d commands replay to the saved state\n", path, ticks, commands)
	}
	return nil
}
