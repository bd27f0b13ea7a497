package main

import (
	"github.com/spf13/cobra"

	"colony/ui"
)

func playCommand() *cobra.Command {
	var (
		game    start
		options ui.Options
	)
	cmd := &cobra.Command{
		Use:           "colony",
		Short:         "A dwarf colony roguelike for the terminal",
		Long:          "A dwarf colony roguelike for the terminal. With no flags it opens the title screen.",
		Args:          noArguments,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			printed := printer{to: cmd.ErrOrStderr()}
			game.Print = printed.print
			chosen, err := game.chosen(cmd)
			if err == nil && chosen {
				options.Game, err = game.open()
			}
			if err != nil {
				return err
			}
			options.Mods = game.Mods
			defer printed.hold()()
			return ui.Run(options)
		},
	}
	game.addFlags(cmd)
	cmd.Flags().BoolVar(&game.latest, "continue", false, "go on from the latest save")
	cmd.Flags().BoolVar(&options.Steward, "steward", false, "watch the bot play")
	cmd.Flags().BoolVar(&options.ASCII, "ascii", false, "draw with ASCII characters only")
	return cmd
}
