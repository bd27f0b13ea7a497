package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/text"
)

func modCheckCommand() *cobra.Command {
	var others []string
	cmd := &cobra.Command{
		Use:   "check PATH",
		Short: "Load a mod, play a small world and its scenarios, and say what is wrong",
		Args:  oneArgument("PATH", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := modkit.Choice{Folder: modkit.DefaultFolder(), Given: append(args, others...)}.ForSave()
			if err != nil {
				return exitError{statusRefused, err}
			}
			stderr := printer{to: cmd.ErrOrStderr()}
			options.Print = stderr.print
			options.Library = append(options.Library, options.Mods[1:]...)
			findings, err := modkit.Check(options.Mods[0], options)
			printFindings(cmd.OutOrStdout(), findings)
			if err != nil {
				return exitError{statusRefused, err}
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s is in order.\n", text.Clean(findings.Name))
			return nil
		},
	}
	cmd.Flags().StringArrayVar(&others, "mod", nil,
		"the `PATH` of a mod that it depends on, if that is not installed; may be repeated")
	return cmd
}

func printFindings(out io.Writer, f modkit.Findings) {
	line := func(label, content string) { fmt.Fprintf(out, "%-10s %s\n", label, text.Clean(content)) }
	if f.Updated != "" {
		line("updated", f.Updated+", for this version of the game")
	}
	if len(f.Needs) > 0 {
		line("needs", strings.Join(f.Needs, ", "))
	}
	for _, group := range f.Adds {
		line("adds", group.Sort+" "+strings.Join(group.Names, ", "))
	}
	for _, group := range f.Overrides {
		line("overrides", group.Sort+" "+strings.Join(group.Names, ", "))
	}
	for _, title := range f.Passed {
		line("played", title+" for "+strconv.Itoa(modkit.TrialTicks)+" ticks")
	}
	if len(f.Uncalled) > 0 {
		line("untried", "the functions at "+strings.Join(f.Uncalled, ", ")+"; a scenario can put them to use")
	}
	for _, warning := range f.Warnings {
		line("warning", warning)
	}
}
