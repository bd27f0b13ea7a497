package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/text"
)

func modPackCommand() *cobra.Command {
	var others []string
	var output string
	cmd := &cobra.Command{
		Use:   "pack PATH",
		Short: "Write a mod as one zip, to share",
		Args:  oneArgument("PATH", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := givenMods(cmd, append(args, others...))
			if err != nil {
				return exitError{statusRefused, err}
			}
			path, err := modkit.Pack(options.Mods[0], output, options)
			if err != nil {
				return exitError{statusRefused, err}
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Made %s. A player puts it in the mod folder as it is.\n", text.Clean(path))
			return nil
		},
	}
	cmd.Flags().StringVar(&output, "output", "", "the zip `FILE` to write, in place of NAME.zip here")
	registerDependencyFlag(cmd, &others)
	return cmd
}
