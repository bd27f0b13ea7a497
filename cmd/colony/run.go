package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/app/headless"
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/steward"
	"colony/ui"
)

func runCommand() *cobra.Command {
	var (
		game    start
		options headless.Options
		check   bool
	)
	cmd := &cobra.Command{
		Use:   "run [SCRIPT]",
		Short: "Play with no screen: read commands, and answer in JSON",
		Long:  "Reads commands, one to a line, from SCRIPT or standard input, and answers each with one line of JSON.\n\n" + commandList(),
		Args:  oneFile("SCRIPT", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			chosen, err := game.chosen(cmd)
			if err != nil {
				return err
			}
			if !chosen || (game.size != "" || game.Difficulty != "") && game.seed == "" {
				game.seed = "1" // so that a script gives the same answers every time
			}
			if cmd.Flags().Changed("check-every") && options.CheckEvery < 1 {
				return errors.New("--check-every takes a number of ticks, 1 or more")
			}
			if check && options.CheckEvery == 0 {
				options.CheckEvery = 1
			}
			options.NameKeys, options.Folder = ui.NameDefaultKeys, play.DefaultFolder()
			return runScript(cmd, &game, args, options)
		},
	}
	game.addFlags(cmd)
	cmd.Flags().BoolFunc("steward", "have the bot play during every wait", func(value string) error {
		on, err := strconv.ParseBool(value)
		options.Pilot = nil
		if on {
			options.Pilot = func(g *sim.Game) { steward.Attend(g) }
		}
		return err
	})
	cmd.Flags().BoolVar(&check, "check", false, "verify every invariant after every tick")
	cmd.Flags().IntVar(&options.CheckEvery, "check-every", 0, "verify them every `N` ticks")
	return cmd
}

func runScript(cmd *cobra.Command, s *start, args []string, options headless.Options) error {
	script := cmd.InOrStdin()
	if len(args) > 0 && args[0] != "-" {
		file, err := openScript(args[0])
		if err != nil {
			return fmt.Errorf("cannot read the script %s: %w", args[0], err)
		}
		defer file.Close()
		script = file
	}
	s.Print = (&printer{to: cmd.ErrOrStderr()}).print
	game, err := s.open()
	if err != nil {
		return err
	}
	if note := game.Adapted(); note != "" {
		s.Print(note + " The colony's replay starts from here.")
	}
	accepted, err := headless.Run(game, script, cmd.OutOrStdout(), options)
	if err == nil && !accepted {
		return exit{status: statusRefused}
	}
	return err
}

func openScript(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	file, err := os.Open(path)
	return file, errors.Unwrap(err) // the caller names the file
}

func commandList() string {
	var list strings.Builder
	for _, usage := range append(sim.Usages(), headless.Queries()...) {
		if usage.Sandbox {
			usage.About += " Only in a scenario."
		}
		fmt.Fprintf(&list, "  %-27s %s\n", usage.Form, usage.About)
	}
	return strings.TrimRight(list.String(), "\n")
}
