package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/text"
)

func modCheckCommand() *cobra.Command {
	var others []string
	cmd := &cobra.Command{
		Use:   "check PATH",
		Short: "Load a mod, play a small world and its scenarios, and say what is wrong",
		Args:  oneArgument("PATH", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, options, err := modWithLibrary(cmd, args[0], others)
			if err != nil {
				return exitError{statusRefused, err}
			}
			findings, err := modkit.Check(path, options)
			printFindings(cmd.OutOrStdout(), findings)
			if err != nil {
				return exitError{statusRefused, err}
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s is in order.\n", text.Clean(findings.Name))
			return nil
		},
	}
	registerDependencyFlag(cmd, &others)
	return cmd
}

func registerDependencyFlag(cmd *cobra.Command, others *[]string) {
	cmd.Flags().StringArrayVar(others, "mod", nil,
		"the `PATH` of a mod that it depends on, if that is not installed; may be repeated")
}

// modWithLibrary returns the path of a mod, and options whose library has the others and the installed mods.
func modWithLibrary(cmd *cobra.Command, mod string, others []string) (string, sim.Options, error) {
	options, err := modkit.Choice{Folder: modkit.DefaultFolder(), Given: append([]string{mod}, others...)}.ForSave()
	if err != nil {
		return "", options, err
	}
	stderr := &printer{to: cmd.ErrOrStderr()}
	options.Print = stderr.print
	options.Library = append(options.Library, options.Mods[1:]...)
	return options.Mods[0], options, nil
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
