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

// playFlags are the flags of `colony` by itself.
type playFlags struct {
	game   gameFlags
	screen ui.Options
}

func playCommand() *cobra.Command {
	var f playFlags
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
		RunE:          f.run,
	}
	f.game.register(cmd)
	cmd.Flags().BoolVar(&f.game.latest, "continue", false, "go on from the latest save")
	cmd.Flags().BoolVar(&f.game.options.Ironman, "ironman", false, "give a new colony one save slot, and no rewind")
	cmd.Flags().BoolVar(&f.screen.Steward, "steward", false, "watch the bot play")
	cmd.Flags().BoolVar(&f.screen.ASCII, "ascii", false, "draw with ASCII characters only")
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, _ []string) error {
	if err := f.game.validate(cmd); err != nil {
		return err
	}
	stderr := printer{to: cmd.ErrOrStderr()}
	f.screen.Console = new(ui.Console)
	f.game.options.Print = func(line string) {
		stderr.print(line)
		f.screen.Console.Print(line)
	}
	f.game.note = func(line string) {
		stderr.print(line)
		f.screen.Notice = line
	}
	if len(f.game.sources()) > 0 {
		if err := f.openGame(isTerminal(cmd.InOrStdin())); err != nil {
			return err
		}
	}
	f.screen.Mods = f.game.mods
	f.screen.Series = f.game.series
	f.screen.Ironman = f.game.options.Ironman
	release := stderr.hold()
	defer release()
	return ui.Run(f.screen)
}

// openGame opens the game that the flags name. If a save is damaged or its mods have
// changed, and the player can be asked what to do, it leaves the loading to the screen.
func (f *playFlags) openGame(canAsk bool) (err error) {
	f.game.options.RefuseChanged = len(f.game.options.Without) == 0
	f.game.folder = play.DefaultFolder()
	f.screen.Game, err = f.game.open()
	_, modsDiffer := errors.AsType[*sim.ModsError](err)
	_, damaged := errors.AsType[*play.DamagedError](err)
	if (modsDiffer || damaged) && f.game.options.RefuseChanged && canAsk {
		f.screen.Load = f.game.load
		return nil
	}
	return err
}

// isTerminal takes a reader or a writer.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
