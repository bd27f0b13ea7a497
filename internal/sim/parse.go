package sim

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// MaxLine is the length of the longest command, in bytes.
const MaxLine = 64 << 10

// Command is one thing asked of a game, as plain values. Its verb's form says
// which fields are used.
type Command struct {
	Verb     string
	Who      string
	Words    []string    // kinds, items and the like, in lower case
	From, To world.Point // a tile, or the corners of an area
	Count    int
	Priority int
	Velocity fixed.Vec
	Flag     bool // "force" or "on"

	line string
}

// String returns the command as it was given, with its spacing tidied.
func (c Command) String() string { return c.line }

// Area returns the tiles that the command names.
func (c Command) Area() world.Rect { return world.Span(c.From, c.To) }

// Usage describes one command.
type Usage struct {
	Verb    string
	Form    string // the verb and its arguments, which is also how it is parsed
	About   string
	Sandbox bool
}

// Usages lists the commands that change a game.
func Usages() []Usage {
	usages := make([]Usage, 0, len(verbs()))
	for _, v := range verbs() {
		usages = append(usages, v.Usage)
	}
	return usages
}

// Parse reads a command that changes a game.
func Parse(line string) (Command, error) { return ParseAs(line, Usages()) }

var comma = regexp.MustCompile(`\s*,\s*`)

// ParseAs reads a command that has one of some forms.
func ParseAs(line string, usages []Usage) (Command, error) {
	if len(line) > MaxLine {
		return Command{}, errors.New("the command is longer than the limit of 64 KiB")
	}
	words := strings.Fields(comma.ReplaceAllString(text.Clean(line), ","))
	if len(words) == 0 {
		return Command{}, errors.New("there is no command")
	}
	usage, err := world.Find("command", words[0], usages, func(u Usage) string { return u.Verb })
	if err != nil {
		return Command{}, err
	}
	p := parser{rest: words[1:], Command: Command{Verb: usage.Verb, Count: 1, Priority: orders.DefaultPriority, line: strings.Join(words, " ")}}
	for _, part := range strings.Fields(strings.ReplaceAll(usage.Form, "priority P]", "priority]"))[1:] {
		err = p.read(part)
		if err != nil {
			break
		}
	}
	if err == nil && len(p.rest) > 0 {
		err = fmt.Errorf("%q is one word too many", text.Clip(p.rest[0]))
	}
	if err != nil {
		return Command{}, fmt.Errorf("%w (the form is: %s)", err, usage.Form)
	}
	return p.Command, nil
}

type parser struct {
	Command
	rest []string
}

func (p *parser) next() string {
	word := p.rest[0]
	p.rest = p.rest[1:]
	return word
}

// read takes the words for one part of a form.
func (p *parser) read(part string) (err error) {
	if len(p.rest) == 0 {
		if strings.HasPrefix(part, "[") {
			return nil
		}
		return fmt.Errorf("%s is missing", part)
	}
	switch part {
	case "X,Y", "AREA":
		p.From, err = parseTile(p.next())
		p.To = p.From
		if err == nil && part == "AREA" && len(p.rest) > 0 && meantAsTile(p.rest[0]) {
			p.To, err = parseTile(p.next())
		}
	case "WHO":
		p.Who = p.next()
	case "WHO|X,Y":
		if meantAsTile(p.rest[0]) {
			return p.read("X,Y")
		}
		p.Who = p.next()
	case "N", "[N]":
		p.Count, err = parseCount(p.next())
	case "VX,VY":
		p.Velocity, err = parseVelocity(p.next())
	case "[force]":
		_, err = p.keyword("force")
		p.Flag = true
	case "on|off":
		var word string
		word, err = p.keyword("on", "off")
		p.Flag = word == "on"
	case "[priority]":
		_, err = p.keyword("priority")
		if err == nil {
			err = p.read("P")
		}
	case "P":
		p.Priority, err = parsePriority(p.next())
	case "[ITEM]...":
		for len(p.rest) > 0 {
			p.Words = append(p.Words, strings.FieldsFunc(strings.ToLower(p.next()), func(r rune) bool { return r == ',' })...)
		}
	default:
		p.Words = append(p.Words, strings.ToLower(p.next()))
	}
	return err
}

func (p *parser) keyword(valid ...string) (string, error) {
	word := strings.ToLower(p.next())
	if !slices.Contains(valid, word) {
		return "", text.Unknown("word", word, valid)
	}
	return word, nil
}

// meantAsTile tells a tile, even a mistyped one, from a name or a list of items.
func meantAsTile(word string) bool {
	first, _, paired := strings.Cut(word, ",")
	return paired && !strings.ContainsFunc(first, unicode.IsLetter)
}

func parseTile(word string) (world.Point, error) {
	first, second, _ := strings.Cut(word, ",")
	x, errX := strconv.ParseInt(first, 10, 32)
	y, errY := strconv.ParseInt(second, 10, 32)
	switch err := errors.Join(errX, errY); {
	case errors.Is(err, strconv.ErrRange):
		return world.Point{}, fmt.Errorf("%s is outside any map", text.Clip(word))
	case err != nil:
		return world.Point{}, fmt.Errorf("%q is not a tile, such as 12,5", text.Clip(word))
	}
	return world.Pt(int(x), int(y)), nil
}

func parseCount(word string) (int, error) {
	const most = 100_000_000
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil || n < 0 || n > most {
		return 0, fmt.Errorf("%q is not a whole number from 0 to %d", text.Clip(word), most)
	}
	return int(n), nil
}

func parsePriority(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < orders.LowestPriority || n > orders.HighestPriority {
		return 0, fmt.Errorf("a priority is from %d to %d, not %s", orders.LowestPriority, orders.HighestPriority, text.Clip(word))
	}
	return n, nil
}

func parseVelocity(word string) (fixed.Vec, error) {
	first, second, paired := strings.Cut(word, ",")
	if !paired {
		return fixed.Vec{}, fmt.Errorf("%q is not a velocity, such as 5,-2.5", text.Clip(word))
	}
	x, err := fixed.Parse(first)
	if err != nil {
		return fixed.Vec{}, err
	}
	y, err := fixed.Parse(second)
	return fixed.Vec{X: x, Y: y}, err
}
