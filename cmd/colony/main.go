// Colony is a dwarf colony roguelike for the terminal.
//
// This package only reads flags and reports errors. Each subcommand has a file, and
// hands its work to one package: ui, or one of those in internal.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"colony/internal/app/hugepages"
)

// The exit statuses besides 0.
const (
	statusRefused    = 1 // a command was refused, a replay differs, or a mod is at fault
	statusCannotPlay = 2
)

// exitError is an error that ends the program with a status of its own.
type exitError struct {
	status int
	cause  error // nil if there is nothing more to print
}

func (e exitError) Error() string { return fmt.Sprint(e.cause) }

func main() {
	go hugepages.Watch()
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func rootCommand() *cobra.Command {
	// Unless this is empty, cobra refuses to run after a double-click on Windows.
	cobra.MousetrapHelpText = ""
	root := playCommand()
	root.AddCommand(runCommand(), savesCommand(), replayCommand(), chronicleCommand(), benchCommand(), modCommand())
	root.Version = version()
	root.SetVersionTemplate("colony {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	registerCompletions(root)
	return root
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Fprintf(stderr, "colony: the game has met a fault of its own, and must stop: %v\n", fault)
			status = statusCannotPlay
		}
	}()
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err == nil {
		return 0
	}
	exit, ok := errors.AsType[exitError](err)
	if !ok {
		exit = exitError{statusCannotPlay, err}
	}
	if exit.cause != nil {
		fmt.Fprintf(stderr, "colony: %s\n", withoutRepeats(exit.cause))
	}
	return exit.status
}
