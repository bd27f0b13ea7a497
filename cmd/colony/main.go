// Colony is a dwarf colony roguelike for the terminal.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"colony/internal/hugepages"
)

// The exit statuses besides 0.
const (
	statusRefused    = 1 // a command was refused, or a replay differs
	statusCannotPlay = 2
)

// exit is an error that ends the program with a status of its own.
type exit struct {
	status int
	cause  error // nil if all has been said
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }

func main() {
	go hugepages.Watch()
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Fprintf(stderr, "colony: the game has met a fault of its own, and must stop: %v\n", fault)
			status = statusCannotPlay
		}
	}()
	root := playCommand()
	root.AddCommand(runCommand(), savesCommand(), replayCommand(), benchCommand(), modCommand())
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetFlagErrorFunc(explainFlag)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err == nil {
		return 0
	}
	end, ok := errors.AsType[exit](err)
	if !ok {
		end = exit{statusCannotPlay, err}
	}
	if end.cause != nil {
		fmt.Fprintf(stderr, "colony: %s\n", withoutRepeats(end.cause))
	}
	return end.status
}
