package tale

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/internal/text"
	"colony/world"
)

// isAtTheStart reports whether a tick is among those in which a run is set up.
func isAtTheStart(tick int) bool { return tick <= world.TicksPerSecond }

// calendar is the day that the reader was last told of, or zero.
type calendar struct {
	day   int
	steps int // how often it has advanced since a day was given by its number
}

// advance returns the words that take the reader to a day. It varies them, and soon gives a number again.
func (c *calendar) advance(day int) string {
	const maxSteps, maxGap = 2, 6
	gap := day - c.day
	isRelative := c.day > 0 && c.steps < maxSteps && gap > 0 && gap <= maxGap
	c.day = day
	c.steps++
	switch {
	case !isRelative:
		c.steps = 0
		return fmt.Sprintf("On day %d", day)
	case gap > 1:
		return text.Capital(number(gap)) + " days later"
	case c.steps == 1:
		return "The next day"
	}
	return "A day after that"
}

// dated says when a sentence happened, if that is a new day.
func (t *teller) dated(sentence string, tick int, clock *calendar) string {
	if isAtTheStart(tick) || Day(tick) == clock.day {
		return sentence
	}
	when := clock.advance(Day(tick))
	first := sentence[:strings.IndexAny(sentence+" ", " ,'")]
	switch lower := strings.ToLower(first); {
	case t.names[first]:
		return when + " " + sentence
	case slices.Contains(openers, lower) || slices.Contains(numbers, lower):
		return when + " " + uncapital(sentence)
	}
	// The word may be a name, so it has to stay at the start of a sentence.
	return fmt.Sprintf("Day %d came. %s", clock.day, sentence)
}

// openers are words that often begin a sentence, and are not names.
var openers = strings.Fields("a an the there they their it its his her all some every everyone nobody nothing in at with by for")

var numbers = strings.Fields("no one two three four five six seven eight nine ten eleven twelve")

func number(n int) string {
	if n >= 0 && n < len(numbers) {
		return numbers[n]
	}
	return strconv.Itoa(n)
}

func count(n int, one, many string) string {
	if n == 1 {
		return "one " + one
	}
	return number(n) + " " + many
}

func uncapital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToLower(first)) + s[size:]
}

// MaxNames is how many people a sentence lists by name.
const MaxNames = 8

// listSome names the first few of a group, and counts the rest. All is the size of the group.
func listSome(names []string, all int) string {
	names = slices.Clone(names[:min(len(names), MaxNames)])
	if rest := all - len(names); rest > 0 {
		names = append(names, count(rest, "other", "others"))
	}
	return text.Join(names, "and")
}
