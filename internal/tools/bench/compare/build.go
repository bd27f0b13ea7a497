package main

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	release1Commit = "d93cd8a"
	toolFolder     = "internal/tools/bench/compare"
)

// addedToRelease1 gives, for each file that release 1 is built with, its source in this checkout.
var addedToRelease1 = map[string]string{
	toolFolder + "/driver/main.go":        toolFolder + "/testdata/release1/main.go",
	"internal/sim/instrument.go":          toolFolder + "/testdata/release1/instrument.go",
	toolFolder + "/probe/probe.go":        toolFolder + "/probe/probe.go",
	"internal/tools/bench/tally/tally.go": "internal/tools/bench/tally/tally.go",
}

// A builder makes the drivers of both sides, with one toolchain and the same flags.
type builder struct {
	root    string // of this checkout
	scratch string
}

func newBuilder(ctx context.Context, scratch string) (builder, error) {
	root, err := output(ctx, ".", "go", "list", "-m", "-f", "{{.Dir}}", "colony")
	return builder{root: root, scratch: scratch}, err
}

func (b builder) today(ctx context.Context) (program string, err error) {
	return b.build(ctx, b.root, "today")
}

// release1 builds the source in a folder, or else the release's commit. The added files
// are an overlay, so the folder is never written to.
func (b builder) release1(ctx context.Context, folder string) (program string, err error) {
	if folder == "" {
		folder = filepath.Join(b.scratch, "source")
		err = b.extractRelease1(ctx, folder)
		if err != nil {
			return "", fmt.Errorf("%w\nwithout the commit %s, give its source with -release1", err, release1Commit)
		}
	}
	folder, err = filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(filepath.Join(folder, "internal", "bench")); err != nil {
		return "", fmt.Errorf("%s is not the source of release 1: %w", folder, err)
	}
	overlay, err := b.writeOverlay(folder)
	if err != nil {
		return "", err
	}
	return b.build(ctx, folder, "release1", "-overlay", overlay)
}

func (b builder) extractRelease1(ctx context.Context, folder string) error {
	path := filepath.Join(b.scratch, "source.zip")
	if _, err := output(ctx, b.root, "git", "archive", "--output", path, release1Commit); err != nil {
		return err
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	return errors.Join(os.CopyFS(folder, archive), archive.Close())
}

func (b builder) writeOverlay(folder string) (path string, err error) {
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for added, source := range addedToRelease1 {
		overlay.Replace[filepath.Join(folder, added)] = filepath.Join(b.root, source)
	}
	text, err := json.Marshal(overlay)
	if err != nil {
		return "", err
	}
	path = filepath.Join(b.scratch, "overlay.json")
	return path, os.WriteFile(path, text, 0o666)
}

func (b builder) build(ctx context.Context, tree, name string, flags ...string) (program string, err error) {
	program = filepath.Join(b.scratch, name+".exe") // Windows needs the ending, and no other system minds it
	args := slices.Concat([]string{"build", "-buildvcs=false", "-o", program}, flags, []string{"./" + toolFolder + "/driver"})
	_, err = output(ctx, tree, "go", args...)
	return program, err
}

// output runs a program in a folder, and returns what it printed.
func output(ctx context.Context, folder, program string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = folder
	cmd.Stderr = &complaints
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w: %s", program, args[0], err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(printed)), nil
}
