package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/text"
)

func modCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mod",
		Short: "List, switch, make, test and pack mods",
		Args:  noArguments,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		modListCommand(),
		modSwitchCommand(true),
		modSwitchCommand(false),
		modNewCommand(),
		modExamplesCommand(),
		modCheckCommand(),
		modTestCommand(),
		modPackCommand(),
	)
	return cmd
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func modListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the mods in the mod folder, in the order that they load",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folder := modkit.DefaultFolder()
			mods, err := folder.List()
			if err != nil {
				return err
			}
			out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			if len(mods) == 0 {
				fmt.Fprintf(out, "There are no mods in %s\n", folder)
			} else {
				fmt.Fprintf(out, "Mods in %s\n", folder)
			}
			var copies []error
			for _, mod := range mods {
				title := strings.TrimSpace(text.Clean(mod.Name + " " + text.Clip(mod.Version)))
				fmt.Fprintf(out, "%s\t%s\t%s\n", onOrOff(mod.On), title, mod.Summary())
				copies = append(copies, modkit.CheckSingle(mods, mod))
			}
			if err := errors.Join(copies...); err != nil {
				fmt.Fprintf(out, "Note: %s\n", withoutRepeats(err))
			}
			return out.Flush()
		},
	}
}

func modSwitchCommand(on bool) *cobra.Command {
	return &cobra.Command{
		Use:   onOrOff(on) + " NAME",
		Short: "Switch a mod " + onOrOff(on) + " for new games",
		Args:  oneArgument("NAME", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			mod, err := modkit.DefaultFolder().Switch(args[0], on)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s is %s for new games. A save keeps the mods that it has.\n",
				text.Clean(mod.Name), onOrOff(on))
			return nil
		},
	}
}

// newModAdvice takes the mod's path, its name and the path of its scenario.
const newModAdvice = `Made %s. Its creature is in init.lua.

Watch it:
  colony --mod %s --scenario %s
After a change, check and test it:
  colony mod check %[2]s
  colony mod test %[2]s
`

func modNewCommand() *cobra.Command {
	var install bool
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Make a small working mod, with a scenario, to start from",
		Args:  oneArgument("NAME", true),
		RunE: func(cmd *cobra.Command, args []string) error {
			parent := "."
			if install {
				parent = string(modkit.DefaultFolder())
			}
			path, err := modkit.Create(parent, args[0])
			if err != nil {
				return err
			}
			scenario := quotedIfNeeded(filepath.Join(path, modkit.ScenarioFile))
			fmt.Fprintf(cmd.OutOrStdout(), newModAdvice, path, args[0], scenario)
			return nil
		},
	}
	cmd.Flags().BoolVar(&install, "install", false, "make it in the mod folder, and not in the current one")
	return cmd
}

const examplesAdvice = `Made examples. Try one:
  colony --mod examples/magpie --scenario examples/magpie/scenario.lua
`

func modExamplesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "examples",
		Short: "Write the example mods, and the base game's source, into the folder examples",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := modkit.WriteExamples("examples")
			if err != nil {
				return err
			}
			fmt.Fprint(cmd.OutOrStdout(), examplesAdvice)
			return nil
		},
	}
}

// quotedIfNeeded makes one word of a path for a shell.
func quotedIfNeeded(word string) string {
	if strings.ContainsAny(word, " '()&") {
		return `"` + word + `"`
	}
	return word
}

func registerDependencyFlag(cmd *cobra.Command, others *[]string) {
	cmd.Flags().StringArrayVar(others, "mod", nil,
		"the `PATH` of a mod that it depends on, if that is not installed; may be repeated")
}

// givenMods returns options with some mods, whose library has those and the installed ones.
func givenMods(cmd *cobra.Command, given []string) (sim.Options, error) {
	options, err := modkit.Choice{Folder: modkit.DefaultFolder(), Given: given}.ForSave()
	stderr := &printer{to: cmd.ErrOrStderr()}
	options.Print = stderr.print
	options.Library = append(options.Library, options.Mods...)
	return options, err
}
