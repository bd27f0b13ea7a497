package settings

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"colony/internal/text"
	"colony/ui/internal/keymap"
)

const keysHeading = `# To rebind an action, take the # off its line. Put spaces between keys.
# A key is a character, or a name such as Space, Enter, Tab, PgUp, F2, Shift-Up or Ctrl-D.
[keys]
`

func (o Option) literal(value string) string {
	if value == "true" || value == "false" {
		return value
	}
	return strconv.Quote(value)
}

// withMissingEntries returns the text, with an entry added for each option and action that it lacks.
func (d *document) withMissingEntries() string {
	var options, actions strings.Builder
	for _, o := range Options {
		if _, present := d.places[o.Name]; present {
			continue
		}
		fmt.Fprintf(&options, "# %s\n", o.About)
		if o.IsReaction() {
			options.WriteString("# true pauses, \"slow\" goes down to 1x, and false does nothing.\n")
		} else if !o.Switch() {
			fmt.Fprintf(&options, "# One of %s.\n", text.Join(o.Values, "or"))
		}
		fmt.Fprintf(&options, "%s = %s\n\n", o.Name, o.literal(o.Values[0]))
	}
	if d.keysStart < 0 && len(d.settings.keys) == 0 {
		actions.WriteString(keysHeading)
	}
	for _, a := range keymap.All() {
		if _, bound := d.settings.keys[a.Name]; !bound && commentedOut(a.Name).FindString(d.source) == "" {
			fmt.Fprintf(&actions, "%-36s # %s\n", fmt.Sprintf("# %s = %q", a.Name, a.Default), a.About)
		}
	}
	source := d.source
	if source != "" && !strings.HasSuffix(source, "\n") {
		source += "\n"
	}
	end := len(source)
	if d.keysStart >= 0 {
		end = startOfComment(source, d.keysStart)
	}
	return source[:end] + options.String() + source[end:] + actions.String()
}

func commentedOut(action string) *regexp.Regexp {
	return regexp.MustCompile(`(?m)^# ?` + action + ` *= *"[^"\\\n]*"`)
}

// startOfComment returns where a line starts, with the comment that is above it.
func startOfComment(source string, offset int) int {
	start := strings.LastIndexByte(source[:offset], '\n') + 1
	if start > 0 && strings.HasPrefix(source[strings.LastIndexByte(source[:start-1], '\n')+1:], "#") {
		return startOfComment(source, start-1)
	}
	return start
}

// withValue returns the text with one value changed. The text must have no missing entries.
func (d *document) withValue(name, literal string) string {
	source := d.source
	if at, present := d.places[name]; present {
		spelling, _, _ := strings.Cut(source[at.start:], "=")
		return source[:at.start] + spelling + "= " + literal + source[at.end:]
	}
	if strings.HasPrefix(name, incidentPrefix) { // that of a mod, which is never added as missing
		end := len(source)
		if d.keysStart >= 0 {
			end = startOfComment(source, d.keysStart)
		}
		return source[:end] + strconv.Quote(name) + " = " + literal + "\n\n" + source[end:]
	}
	if d.keysStart < 0 {
		return name + " = " + literal + "\n" + source
	}
	action := strings.TrimPrefix(name, keysTable+".")
	head := source[:d.keysStart]
	table := source[d.keysStart:]
	if at := commentedOut(action).FindStringIndex(table); at != nil {
		return head + table[:at[0]] + action + " = " + literal + table[at[1]:]
	}
	return source + action + " = " + literal + "\n"
}
