package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/text"
)

func modTestCommand() *cobra.Command {
	var others []string
	cmd := &cobra.Command{
		Use:   "test PATH",
		Short: "Play each test_*.lua of a mod",
		Args:  oneArgument("PATH", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := givenMods(cmd, append(args, others...))
			if err != nil {
				return exitError{statusRefused, err}
			}
			out := cmd.OutOrStdout()
			err = modkit.Test(options.Mods[0], options, func(result modkit.TestResult) {
				if result.Failure != nil {
					fmt.Fprintf(out, "FAILED  %s\n        %s\n", text.Clean(result.File), withoutRepeats(result.Failure))
				} else {
					fmt.Fprintf(out, "passed  %s, at tick %d\n", text.Clean(result.File), result.Ticks)
				}
			})
			if err != nil {
				return exitError{statusRefused, err}
			}
			return nil
		},
	}
	registerDependencyFlag(cmd, &others)
	return cmd
}
