package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/text"
)

func modCheckCommand() *cobra.Command {
	var others []string
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Load a mod, play a small world and its scenarios, and say what is wrong",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return oneArgument("PATH", true)(cmd, args)
			}
			if err := checkMods(cmd, args, others); err != nil {
				return exitError{statusRefused, err}
			}
			return nil
		},
	}
	cmd.Flags().StringArrayVar(&others, "mod", nil,
		"the `PATH` of a mod that it depends on, or that it should work beside; may be repeated")
	return cmd
}

// checkMods checks each mod by itself, and then all of them together with the others.
func checkMods(cmd *cobra.Command, mods, others []string) error {
	options, err := givenMods(cmd, slices.Concat(mods, others))
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	var names []string
	var problems []error
	for _, path := range options.Mods[:len(mods)] {
		findings, err := modkit.Check(path, options)
		if len(mods) > 1 {
			printLine(out, "mod", findings.Name)
		}
		printFindings(out, findings)
		names = append(names, text.Clean(findings.Name))
		problems = append(problems, err)
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	conflicts, err := modkit.Conflicts(options.Mods, options.Library)
	if err != nil {
		return err
	}
	for _, conflict := range conflicts {
		printLine(out, "warning", conflict)
	}
	for _, name := range names {
		fmt.Fprintf(out, "%s is in order.\n", name)
	}
	return nil
}

func printLine(out io.Writer, label, content string) {
	fmt.Fprintf(out, "%-10s %s\n", label, text.Clean(content))
}

func printFindings(out io.Writer, f modkit.Findings) {
	line := func(label, content string) { printLine(out, label, content) }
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
		line("untried", "the functions at "+strings.Join(f.Uncalled, ", ")+"; a test or a scenario can put them to use")
	}
	for _, warning := range f.Warnings {
		line("warning", warning)
	}
}
