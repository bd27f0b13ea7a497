package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui"
)

func playCommand() *cobra.Command {
	var (
		game    start
		options ui.Options
	)
	cmd := &cobra.Command{
		Use:   "colony",
		Short: "A dwarf colony roguelike for the terminal",
		Long:  "A dwarf colony roguelike for the terminal. With no flags it opens the title screen.",
		Example: `  colony                    choose from the title screen
  colony --seed 7           start a colony in world 7
  colony --continue         go on from the latest save
  colony --scenario gym     try every obstacle`,
		Args:          noArguments,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			printed := printer{to: cmd.ErrOrStderr()}
			options.Console = new(ui.Console)
			game.Print = func(line string) {
				printed.print(line)
				options.Console.Print(line)
			}
			chosen, err := game.chosen(cmd)
			if err == nil && chosen {
				game.RefuseChanged = len(game.Without) == 0
				game.folder = play.DefaultFolder()
				options.Game, err = game.open()
			}
			_, modsDiffer := errors.AsType[*sim.ModsError](err)
			_, damaged := errors.AsType[*play.DamagedError](err)
			if (modsDiffer || damaged) && game.RefuseChanged && isTerminal(cmd.InOrStdin()) {
				options.Load, err = game.load, nil
			}
			if err != nil {
				return err
			}
			options.Mods, options.Series, options.Ironman = game.mods, game.series, game.Ironman
			defer printed.hold()()
			return ui.Run(options)
		},
	}
	game.addFlags(cmd)
	cmd.Flags().BoolVar(&game.latest, "continue", false, "go on from the latest save")
	cmd.Flags().BoolVar(&game.Ironman, "ironman", false, "give a new colony one save slot, and no rewind")
	cmd.Flags().BoolVar(&options.Steward, "steward", false, "watch the bot play")
	cmd.Flags().BoolVar(&options.ASCII, "ascii", false, "draw with ASCII characters only")
	return cmd
}

func isTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
