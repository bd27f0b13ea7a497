package luadoc

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// ownType matches the names of our classes and aliases, which alone have capitals.
	ownType = regexp.MustCompile(`\b[A-Z]\w*`)
	literal = regexp.MustCompile(`^(-?[0-9.]+|true|false|".*"|\{.*\})$`)
)

func code(s string) string { return "`" + s + "`" }

func joinNonEmpty(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func (f field) rangeText() string {
	low, high, bounded := strings.Cut(f.Range, ",")
	switch {
	case !bounded:
		return ""
	case high == "":
		return "at least " + low
	}
	return low + " to " + high
}

// defaultText says what happens if the field is left out.
func (f field) defaultText() string {
	switch {
	case f.Required:
		return "required"
	case literal.MatchString(f.Default):
		return code(f.Default)
	}
	return f.Default
}

// rangeAndDefault gives both in one phrase.
func (f field) rangeAndDefault() string {
	if f.Default == "" {
		return f.rangeText()
	}
	return joinNonEmpty(", ", f.rangeText(), "default "+f.defaultText())
}

// callName returns a function's name as a mod writes it.
func (s section) callName(f function) string {
	switch s.Owner {
	case "":
		return f.Name
	case "colony":
		return "colony." + f.Name
	}
	return strings.ToLower(s.Owner) + ":" + f.Name
}

func (f function) paramList(optionalMark string) string {
	var names []string
	for _, p := range f.Params {
		if p.Required {
			names = append(names, p.Name)
		} else {
			names = append(names, p.Name+optionalMark)
		}
	}
	return "(" + strings.Join(names, ", ") + ")"
}
