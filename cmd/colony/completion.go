package main

import (
	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/bench"
)

// registerCompletions tells a shell what may follow each flag of a command, and of its
// subcommands.
func registerCompletions(cmd *cobra.Command) {
	saves := cobra.FixedCompletions([]string{"save", "bak", "crash"}, cobra.ShellCompDirectiveFilterFileExt)
	for name, complete := range map[string]cobra.CompletionFunc{
		"difficulty":  namesOnly(baseDifficulties),
		"start":       namesOnly(baseStarts),
		"mine":        namesOnly(bench.Mines),
		"scenario":    namesOrFiles(script.BuiltInScenarios),
		"mod":         namesOrFiles(installedMods),
		"without":     namesOnly(installedMods),
		"load":        saves,
		"rank":        cobra.NoFileCompletions,
		"seed":        cobra.NoFileCompletions,
		"size":        cobra.NoFileCompletions,
		"check-every": cobra.NoFileCompletions,
		"dwarves":     cobra.NoFileCompletions,
		"ticks":       cobra.NoFileCompletions,
	} {
		if cmd.Flags().Lookup(name) != nil {
			_ = cmd.RegisterFlagCompletionFunc(name, complete) // it fails only for a flag that is not there
		}
	}
	switch cmd.Name() {
	case "replay", "chronicle":
		cmd.ValidArgsFunction = saves
	case "on", "off":
		cmd.ValidArgsFunction = namesOnly(installedMods)
	}
	for _, sub := range cmd.Commands() {
		registerCompletions(sub)
	}
}

func namesOnly(names func() []string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return names(), cobra.ShellCompDirectiveNoFileComp
	}
}

// namesOrFiles leaves the shell to offer files when none of the names fits.
func namesOrFiles(names func() []string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return names(), cobra.ShellCompDirectiveDefault
	}
}

func installedMods() (names []string) {
	mods, _ := modkit.DefaultFolder().List() // a folder that cannot be read has nothing to offer
	for _, mod := range mods {
		names = append(names, mod.Name)
	}
	return names
}

func baseStarts() (names []string) {
	starts, _, _ := sim.Starts(sim.Options{}) // the base game alone always loads
	for _, start := range starts {
		names = append(names, start.Name)
	}
	return names
}

func baseDifficulties() (names []string) {
	difficulties, _ := sim.Difficulties(sim.Options{}) // the base game alone always loads
	for _, difficulty := range difficulties {
		names = append(names, difficulty.Name)
	}
	return names
}
