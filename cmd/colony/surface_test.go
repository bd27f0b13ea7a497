package main

import (
	"encoding/json"
	"flag"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"colony/internal/app/headless"
	"colony/internal/tools/bench"
	"colony/internal/tools/listing"
)

var update = flag.Bool("update", false, "rewrite the listing of the unreleased commands, flags and JSON fields")

var surface = listing.Listing{
	Released:   "testdata/surface.txt",
	Digest:     "a0643b577276aacd",
	Unreleased: "testdata/surface_unreleased.txt",
	Extends:    gainsOptionalParts,
}

// optionalParts matches endings such as " [SQUAD]" and " [by RECIPE] [WHO]...".
var optionalParts = regexp.MustCompile(`^( \[[^\[\]]+\](\.\.\.)?)+$`)

// gainsOptionalParts reports whether a command's form has only grown at its end, by parts that can be left off.
func gainsOptionalParts(current, released string) bool {
	ending, grown := strings.CutPrefix(current, released)
	return grown && strings.HasPrefix(released, "command ") && optionalParts.MatchString(ending)
}

// Scripts rely on every released line, so none may go.
func TestCommandsFlagsAndFieldsAreAsListed(t *testing.T) {
	complaints, err := surface.Check(currentSurface(), *update)
	if err != nil {
		t.Fatal(err)
	}
	for _, complaint := range complaints {
		t.Error(complaint)
	}
}

func TestAReleasedFormMayGainOnlyOptionalParts(t *testing.T) {
	const undo, flagLine, field = "command undo", "colony run --seed", "json report.tick"
	const vein = "command vein X,Y"
	for _, c := range []struct {
		released, changed string
		allowed           bool
	}{
		{vein, vein + " [SQUAD]", true},
		{vein, vein + " [by RECIPE] [WHO]...", true},
		{undo, undo + " [N]", true},
		{vein, vein + " SQUAD", false},
		{vein, vein + " [flip] FILE", false},
		{vein, "command vein [flip] X,Y", false},
		{vein, "command vein AREA", false},
		{undo, undo + "all", false},
		{flagLine, flagLine + "s", false},
		{field, field + " [x]", false},
	} {
		current := slices.DeleteFunc(currentSurface(), func(line string) bool {
			return line == c.released || gainsOptionalParts(line, c.released)
		})
		trial := surface
		trial.Unreleased = t.TempDir() + "/unreleased.txt"
		complaints, err := trial.Check(append(current, c.changed), true)
		if err != nil || (len(complaints) == 0) != c.allowed {
			t.Errorf("%q, with -update: got %q and %v", c.changed, complaints, err)
		}
	}
}

func currentSurface() []string {
	lines := flagLines(rootCommand())
	for _, usage := range headless.Usages() {
		lines = append(lines, "command "+usage.Form)
	}
	replies := headless.ReplyTypes()
	for _, name := range slices.Sorted(maps.Keys(replies)) {
		lines = append(lines, fieldLines(name, replies[name])...)
	}
	return slices.Concat(
		lines,
		fieldLines("saves", reflect.TypeFor[listedSave]()),
		fieldLines("bench", reflect.TypeFor[bench.Result]()),
	)
}

func flagLines(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	cmd.Flags().VisitAll(func(f *pflag.Flag) { lines = append(lines, cmd.CommandPath()+" --"+f.Name) })
	for _, sub := range cmd.Commands() {
		lines = append(lines, flagLines(sub)...)
	}
	return lines
}

func fieldLines(path string, t reflect.Type) (lines []string) {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return fieldLines(path, t.Elem())
	case kind == reflect.Slice || kind == reflect.Array:
		return fieldLines(path+"[]", t.Elem())
	case kind != reflect.Struct || t.Implements(reflect.TypeFor[json.Marshaler]()):
		return []string{"json " + path}
	}
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" {
			lines = append(lines, fieldLines(path, field.Type)...)
		} else if name != "-" {
			lines = append(lines, fieldLines(path+"."+name, field.Type)...)
		}
	}
	return lines
}
