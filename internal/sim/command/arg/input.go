package arg

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"colony/internal/text"
	"colony/world"
)

// Input is a line that is being parsed.
type Input struct {
	// FullName, if set, gives each name its namespace: magpie:nest for nest.
	FullName func(name string) string

	// What the arguments have read so far.
	Tiles   []world.Point
	Summary []string // the names and numbers, which say what the command is about

	typed string
	words []string
	used  int // how many of the words have been read

	keywords []string // those that the next word could have been, and is not
	expected []Arg    // those that found the line at its end, in order
}

var spacedComma = regexp.MustCompile(`\s*,\s*`)

// NewInput splits a line into words. Spaces around a comma do not split it.
func NewInput(line string) *Input {
	tidy := spacedComma.ReplaceAllString(text.Clean(line), ",")
	return &Input{typed: line, words: strings.Fields(tidy)}
}

// Verb reads the first word, or returns "" if the line is blank.
func (in *Input) Verb() string {
	if in.atEnd() {
		return ""
	}
	return in.next()
}

// Head returns the line's first word as it was typed, which may have been joined to the next at a comma.
func (in *Input) Head() string {
	head, _, _ := strings.Cut(strings.Join(strings.Fields(in.typed), " "), " ")
	return head
}

// SkipHead reads only the word that [Input.Head] returns. All that follows must be a [File].
func (in *Input) SkipHead() {
	in.words = strings.Fields(in.typed)
	in.used = 1
}

// String returns the line with its spacing tidied.
func (in *Input) String() string { return strings.Join(in.words, " ") }

func (in *Input) atEnd() bool { return in.used == len(in.words) }

func (in *Input) peek() string { return in.words[in.used] }

func (in *Input) next() string {
	word := in.peek()
	in.used++
	in.keywords = nil
	return word
}

// rest reads all that is left of the line as one word, exactly as it was typed.
func (in *Input) rest() string {
	// Tidying changes only the spacing, so skip as many other characters as have been read.
	rest := in.typed
	for skip := utf8.RuneCountInString(strings.Join(in.words[:in.used], "")); skip > 0; {
		_, size := utf8.DecodeRuneInString(rest)
		if strings.TrimSpace(text.Clean(rest[:size])) != "" {
			skip--
		}
		rest = rest[size:]
	}
	in.words = append(in.words[:in.used], strings.TrimSpace(rest))
	return in.next()
}

// name returns a name in lower case and in full, and adds it to the summary.
func (in *Input) name(word string) string {
	name := strings.ToLower(word)
	in.Summary = append(in.Summary, name)
	if in.FullName == nil {
		return name
	}
	return in.FullName(name)
}

func (in *Input) expect(a Arg) { in.expected = append(in.expected, a) }
