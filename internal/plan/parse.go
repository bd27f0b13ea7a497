package plan

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/internal/text"
	"colony/world"
)

// The headings.
const (
	aboutSection    = "about"
	modsSection     = "mods"
	pictureSection  = "picture"
	legendSection   = "legend"
	machinesSection = "machines"
	wiresSection    = "wires"
)

var sections = []string{aboutSection, modsSection, pictureSection, legendSection, machinesSection, wiresSection}

var (
	heading     = regexp.MustCompile(`^([A-Za-z]+)\s*:(.*)$`)
	namespaced  = regexp.MustCompile(`^\w+:\w`)
	spacedComma = regexp.MustCompile(`\s*,\s*`)
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

var errTooLong = fmt.Errorf("a plan can be at most %d KiB", MaxBytes>>10)

const commentMark = "//"

// Parse reads a plan as an editor has saved it. Errors begin with the name, and with the line if one is at fault.
func Parse(name string, r io.Reader) (*Plan, error) {
	content, err := io.ReadAll(io.LimitReader(text.NewReader(r), MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(content) > MaxBytes {
		return nil, fmt.Errorf("%s: %w", name, errTooLong)
	}
	p := parser{Plan: &Plan{Name: name}}
	var kept []string
	for line := range strings.SplitSeq(lineEnds.Replace(string(content)), "\n") {
		p.line++
		essence, err := p.readLine(line)
		if err != nil {
			return nil, p.errorAt(p.line, err)
		}
		kept = append(kept, essence)
	}
	p.source = strings.TrimRight(strings.Join(kept, "\n"), "\n")
	if err := p.checkPicture(); err != nil {
		return nil, err
	}
	return p.Plan, nil
}

type parser struct {
	*Plan
	line    int
	section string
	seen    []string // the sections so far
}

// readLine returns as much of the line as a command must keep.
func (p *parser) readLine(line string) (essence string, err error) {
	content := strings.TrimSpace(line)
	indent := line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))]
	if strings.HasPrefix(content, commentMark) {
		return "", nil
	}
	if match := heading.FindStringSubmatch(content); match != nil {
		word := strings.ToLower(match[1])
		isProse := p.section == aboutSection && match[2] != "" && !slices.Contains(sections, word)
		isModsMachine := p.section == machinesSection && namespaced.MatchString(content)
		if !isProse && !isModsMachine {
			if err := p.begin(word); err != nil {
				return "", err
			}
			essence = word + ":"
			content = match[2]
		}
	}
	if p.section == aboutSection {
		p.About = strings.TrimSpace(p.About + " " + strings.TrimSpace(text.Clean(content)))
		return "", nil
	}
	content, _, _ = strings.Cut(content, commentMark)
	content = strings.Join(strings.Fields(content), " ")
	if content == "" {
		return essence, nil
	}
	return strings.TrimSpace(essence + " " + content), p.readContent(indent, content)
}

func (p *parser) begin(section string) error {
	switch {
	case !slices.Contains(sections, section):
		return text.Unknown("heading", section, sections)
	case slices.Contains(p.seen, section):
		return fmt.Errorf("the heading %q is there twice", section)
	}
	p.section = section
	p.seen = append(p.seen, section)
	return nil
}

func (p *parser) readContent(indent, content string) error {
	if !utf8.ValidString(content) || content != text.Clean(content) {
		return errors.New("this is not plain text; save the plan as UTF-8")
	}
	switch p.section {
	case modsSection:
		for mod := range strings.SplitSeq(strings.ToLower(content), ",") {
			p.mods = append(p.mods, strings.TrimSpace(mod))
		}
		p.mods = slices.DeleteFunc(p.mods, func(mod string) bool { return mod == "" })
		return nil
	case pictureSection:
		return p.readRow(indent, content)
	case legendSection:
		return p.readEntry(content)
	case machinesSection:
		return p.readMachine(content)
	case wiresSection:
		return p.readWire(content)
	}
	return errors.New(`a plan begins with the heading "about:" or "picture:", and a comment with //`)
}

// names splits at spaces and commas, and ignores letter case.
func names(list string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(list), ",", " "))
}

func (p *parser) readRow(indent, content string) error {
	letters := []rune(content)
	switch {
	case strings.Contains(content, " "):
		return errors.New(`a row of the picture has no spaces: "." is open, "#" is left as it is, and other letters go under "legend:"`)
	case len(letters) > MaxSide || len(p.rows) == MaxSide:
		return fmt.Errorf("a plan can be at most %d tiles wide and %[1]d high", MaxSide)
	}
	p.rows = append(p.rows, row{line: p.line, indent: indent, letters: letters})
	p.width = max(p.width, len(letters))
	return nil
}

func (p *parser) readEntry(content string) error {
	letter, size := utf8.DecodeRuneInString(content)
	meaning, assigned := strings.CutPrefix(strings.TrimSpace(content[size:]), "=")
	words := names(meaning)
	switch {
	case !assigned || len(words) == 0:
		return errors.New(`a line of the legend has one letter and what it stands for, as in "b = bed"`)
	case !isLetter(letter):
		return fmt.Errorf("%q cannot be given a meaning; choose another letter", letter)
	}
	if earlier := p.entryOf(letter); earlier != nil {
		return fmt.Errorf("%q has a meaning already, on line %d", letter, earlier.line)
	}
	e := entry{line: p.line, letter: letter}
	if words[0] != stockpileWord {
		e.thing, words = words[0], words[1:]
	}
	if e.thing == openWord {
		e.thing = ""
	}
	if len(words) > 0 && words[0] != stockpileWord {
		return fmt.Errorf("%q is one word too many; only a stockpile can share a tile", text.Clip(words[0]))
	}
	if len(words) > 0 {
		e.stockpile, e.filter = true, words[1:]
	}
	p.legend = append(p.legend, e)
	return nil
}

// isLetter reports whether a legend can give a character a meaning.
func isLetter(r rune) bool {
	return unicode.IsPrint(r) && !strings.ContainsRune("/:,", r) && r != keepLetter && r != openLetter
}

func (p *Plan) entryOf(letter rune) *entry {
	if i := slices.IndexFunc(p.legend, func(e entry) bool { return e.letter == letter }); i >= 0 {
		return &p.legend[i]
	}
	return nil
}

func (p *parser) readMachine(content string) error {
	words := strings.Fields(spacedComma.ReplaceAllString(content, ","))
	switch {
	case len(words) != 4 || !strings.EqualFold(words[2], "to"):
		return errors.New(`a machine is written as in "chute a to b" or "chute 2,0 to 2,9"`)
	case len(p.machines) == maxMachines:
		return fmt.Errorf("a plan can have at most %d machines", maxMachines)
	}
	machine, err := p.readLink(words[1], words[3])
	machine.thing = strings.ToLower(words[0])
	p.machines = append(p.machines, machine)
	return err
}

func (p *parser) readWire(content string) error {
	words := strings.Fields(spacedComma.ReplaceAllString(content, ","))
	inverted := len(words) == 4 && strings.EqualFold(words[3], "not")
	if len(words) != 3 && !inverted || !strings.EqualFold(words[1], "to") {
		return errors.New(`a wire is written as in "L to G" or "2,0 to 5,1 not"`)
	}
	wire, err := p.readLink(words[0], words[2])
	wire.inverted = inverted
	p.wires = append(p.wires, wire)
	return err
}

func (p *parser) readLink(from, to string) (l link, err error) {
	l.line = p.line
	l.from, err = parsePlace(from)
	if err == nil {
		l.to, err = parsePlace(to)
	}
	return l, err
}

func parsePlace(word string) (place, error) {
	if letters := []rune(word); len(letters) == 1 {
		return place{letter: letters[0]}, nil
	}
	first, second, _ := strings.Cut(word, ",")
	x, errX := strconv.ParseUint(first, 10, 16)
	y, errY := strconv.ParseUint(second, 10, 16)
	if errX != nil || errY != nil {
		return place{}, fmt.Errorf("%q is neither a letter of the picture nor a tile of it, such as 2,0", text.Clip(word))
	}
	return place{at: world.Pt(int(x), int(y))}, nil
}

func (p *parser) checkPicture() error {
	if len(p.rows) == 0 {
		return p.errorAt(1, errors.New(`there is no picture; its rows go under the heading "picture:"`))
	}
	known := map[rune]bool{keepLetter: true, openLetter: true}
	for _, e := range p.legend {
		known[e.letter] = true
	}
	widest := p.rows[slices.IndexFunc(p.rows, func(r row) bool { return len(r.letters) == p.width })]
	for _, r := range p.rows {
		if i := slices.IndexFunc(r.letters, func(letter rune) bool { return !known[letter] }); i >= 0 {
			return p.errorAt(r.line, fmt.Errorf("the letter %q is not in the legend", r.letters[i]))
		}
		// Spaces may have been meant to shift the row.
		if len(r.letters) < p.width && r.indent != widest.indent {
			const problem = `this row is shorter than that on line %d, and has another indent; fill it out with "#"`
			return p.errorAt(r.line, fmt.Errorf(problem, widest.line))
		}
	}
	return nil
}
