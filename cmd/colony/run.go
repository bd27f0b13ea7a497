package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/app/headless"
	"colony/internal/app/planfile"
	"colony/internal/app/play"
	"colony/internal/filename"
	"colony/internal/sim"
	"colony/internal/tools/steward"
	"colony/ui"
)

// runFlags are the flags of `colony run`.
type runFlags struct {
	game       gameFlags
	steward    bool
	check      bool
	checkEvery int
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [SCRIPT]",
		Short: "Play with no screen: read commands, and answer in JSON",
		Long: "Reads commands, one to a line, from SCRIPT or standard input, and answers each with one line of JSON.\n\n" +
			commandList(),
		Args: oneArgument("SCRIPT", false),
		RunE: f.run,
	}
	f.game.register(cmd)
	cmd.Flags().BoolVar(&f.steward, "steward", false, "have the bot play during every wait")
	cmd.Flags().BoolVar(&f.check, "check", false, "verify every invariant after every tick")
	cmd.Flags().IntVar(&f.checkEvery, "check-every", 0, "verify them every `N` ticks")
	return cmd
}

func (f *runFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.game.validate(cmd); err != nil {
		return err
	}
	if cmd.Flags().Changed("check-every") && f.checkEvery < 1 {
		return errors.New("--check-every takes a number of ticks, 1 or more")
	}
	script := cmd.InOrStdin()
	if len(args) > 0 && args[0] != "-" {
		file, err := openScript(args[0])
		if err != nil {
			return fmt.Errorf("cannot read the script %s: %w", args[0], err)
		}
		defer file.Close()
		script = file
	}
	game, err := f.openGame(&printer{to: cmd.ErrOrStderr()})
	if err != nil {
		return err
	}
	accepted, err := headless.Run(game, script, cmd.OutOrStdout(), f.headlessOptions())
	if err == nil && !accepted {
		return exitError{status: statusRefused}
	}
	return err
}

func (f *runFlags) openGame(notes *printer) (*sim.Game, error) {
	generated := f.game.load == "" && f.game.options.Scenario == ""
	if generated && f.game.seed == "" {
		f.game.seed = "1" // so that a script gives the same answers every time
	}
	f.game.options.Print = notes.print
	f.game.note = notes.print
	game, err := f.game.open()
	if err != nil {
		return nil, err
	}
	if note := game.Adapted(); note != "" {
		notes.print(note + " The colony's replay starts from here.")
	}
	return game, nil
}

func (f *runFlags) headlessOptions() headless.Options {
	options := headless.Options{CheckEvery: f.checkEvery, NameKeys: ui.NameDefaultKeys, Folder: play.DefaultFolder()}
	options.Plans = planfile.Library(options.Folder.PlanFolder())
	if f.check && f.checkEvery == 0 {
		options.CheckEvery = 1
	}
	if f.steward {
		options.Pilot = func(g *sim.Game) { steward.GiveOrders(g) }
	}
	return options
}

func openScript(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	file, err := os.Open(path)
	return file, filename.WithoutPath(err) // the caller names the file
}

func commandList() string {
	var list strings.Builder
	for _, usage := range headless.Usages() {
		if usage.Sandbox {
			usage.About += " Only in a scenario."
		}
		fmt.Fprintf(&list, "  %-27s %s\n", usage.Form, usage.About)
	}
	return strings.TrimRight(list.String(), "\n")
}
