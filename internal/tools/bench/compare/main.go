// Compare measures this checkout against release 1, and prints a Markdown table.
//
// A machine's speed drifts, so whole runs cannot be compared. Both builds run at once, as
// child processes, and take short turns at the same ticks of the same workload.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	var o options
	o.declare(flag.CommandLine)
	flag.Parse()
	// A suspended child would not hear these signals itself.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o, flag.Args(), os.Stdout)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options, args []string, out io.Writer) (err error) {
	if len(args) > 0 {
		return fmt.Errorf("unexpected argument %q; choose rows with -rows", args[0])
	}
	rows, err := o.chosenRows()
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "colony-compare")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	sides, err := buildSides(ctx, o, scratch)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(out, tableHead(sides)); err != nil {
		return err
	}
	for _, r := range rows {
		samples, err := r.run(ctx, sides)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		if _, err := io.WriteString(out, tableLines(r, samples)); err != nil {
			return err
		}
	}
	return nil
}

func buildSides(ctx context.Context, o options, scratch string) (sides [2]side, err error) {
	b, err := newBuilder(ctx, scratch)
	if err != nil {
		return sides, err
	}
	today, err := b.today(ctx)
	if err != nil {
		return sides, err
	}
	if o.self {
		return [2]side{{"Today", today}, {"Today again", today}}, nil
	}
	release1, err := b.release1(ctx, o.release1)
	return [2]side{{"Release 1", release1}, {"Today", today}}, err
}
