package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"colony/internal/modkit"
	"colony/internal/sim"
)

func replayCommand() *cobra.Command {
	var (
		mods   modkit.Choice
		verify bool
	)
	cmd := &cobra.Command{
		Use:   "replay FILE --verify",
		Short: "Play a save's commands from its start, and compare the result with it",
		Args:  oneFile("FILE", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !verify {
				return errors.New("replay needs --verify")
			}
			options, err := mods.ForSave()
			if err != nil {
				return err
			}
			replay, game, err := sim.OpenReplay(args[0], options)
			if err != nil {
				return err
			}
			ticks, commands, err := replay.Verify(game)
			if errors.Is(err, sim.ErrDiverged) {
				return exit{statusRefused, err}
			} else if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %d ticks and %d commands replay to the saved state\n", args[0], ticks, commands)
			return nil
		},
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "compare the result with the save")
	addModFlag(cmd, &mods)
	return cmd
}
