package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"colony/internal/text"
)

// explainFlagError puts the flag parser's errors in the player's terms.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		typed := "--" + unknown.GetSpecifiedName()
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			name, _, _ := strings.Cut(letters, "=")
			typed = "-" + name
		}
		return text.Unknown("flag", typed, names)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value", missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		takes := "a whole number"
		if invalid.GetFlag().Value.Type() == "bool" {
			takes = "no value"
		}
		return fmt.Errorf("--%s takes %s, not %q", invalid.GetFlag().Name, takes, text.Clip(invalid.GetValue()))
	}
	return err
}

// withoutRepeats gives each line of an error once. A mistake in a node that several
// actions share is found once for each of them.
func withoutRepeats(err error) string {
	var lines []string
	for line := range strings.SplitSeq(err.Error(), "\n") {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// noArguments explains a word that is neither a flag nor a subcommand.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	switch strings.ToLower(filepath.Ext(args[0])) {
	case ".save", ".bak":
		return fmt.Errorf("to go on from a save, use --load %s", args[0])
	case ".crash":
		return fmt.Errorf("to reproduce a crash, use colony replay %s", args[0])
	case ".zip":
		return fmt.Errorf("to use a zipped mod, say --mod %s", args[0])
	case ".lua":
		return fmt.Errorf("to use a Lua file, say --scenario %s or --mod %[1]s", args[0])
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return text.Unknown("command", args[0], names)
}

// oneArgument lets a subcommand have one argument, and no more.
func oneArgument(name string, required bool) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 1:
			return fmt.Errorf("%s takes one %s, so %q is one word too many", cmd.Name(), name, text.Clip(args[1]))
		case len(args) == 0 && required:
			return fmt.Errorf("%s is missing (the form is: colony %s)", name, cmd.Use)
		}
		return nil
	}
}
