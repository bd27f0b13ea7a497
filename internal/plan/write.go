package plan

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"colony/internal/text"
	"colony/world"
)

// Text writes a layout as a plan. Its names must be those of the rules.
func (l Layout) Text(rules Rules) string {
	w := writer{layout: l.Placed(world.Point{}, false), rules: rules, letters: map[string]rune{}, taken: map[rune]bool{}}
	w.drawPicture()
	machines := w.machineLines()
	wires := w.wireLines()
	var rows []string
	for _, letters := range w.picture {
		rows = append(rows, string(letters))
	}
	var out strings.Builder
	section := func(heading string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&out, "\n%s:\n  %s\n", heading, strings.Join(lines, "\n  "))
		}
	}
	out.WriteString(aboutSection + ":\n")
	section(modsSection, w.mods())
	section(pictureSection, rows)
	section(legendSection, w.legend)
	section(machinesSection, machines)
	section(wiresSection, wires)
	return out.String()
}

type writer struct {
	layout  Layout
	rules   Rules
	picture [][]rune
	legend  []string
	letters map[string]rune // by meaning
	taken   map[rune]bool
}

// newLetter takes the first of some letters that is free, or else any.
func (w *writer) newLetter(preferred, meaning string) rune {
	const ordinary = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	candidates := []rune(preferred + ordinary)
	letter := 'À'
	if i := slices.IndexFunc(candidates, func(r rune) bool { return isLetter(r) && !w.taken[r] }); i >= 0 {
		letter = candidates[i]
	}
	for w.taken[letter] || !isLetter(letter) || unicode.IsMark(letter) {
		letter++
	}
	w.taken[letter] = true
	w.legend = append(w.legend, fmt.Sprintf("%c = %s", letter, meaning))
	return letter
}

// preferredLetters returns the letter that scenarios have for a name, if any, and then its initials.
func (w *writer) preferredLetters(name string) string {
	b, _ := w.rules.Blueprint(name) // a stockpile has none
	initial := fmt.Sprintf("%.1s", text.ShortName(name))
	return b.Letter + initial + strings.ToUpper(initial)
}

func (w *writer) drawPicture() {
	area := w.layout.Area
	meanings := map[world.Point]string{}
	for _, t := range w.layout.Things {
		for at := range t.Footprint().Points() {
			if !t.HasEnds {
				meanings[at] = t.Name
			}
		}
	}
	for _, s := range w.layout.Stockpiles {
		meanings[s.At] = strings.TrimSpace(strings.Join(append([]string{meanings[s.At], stockpileWord}, s.Filter...), " "))
	}
	for range area.Height() {
		w.picture = append(w.picture, slices.Repeat([]rune{keepLetter}, area.Width()))
	}
	for _, at := range w.layout.Open {
		w.picture[at.Y][at.X] = openLetter
	}
	for at := range area.Points() {
		meaning := meanings[at]
		if meaning == "" {
			continue
		}
		if w.letters[meaning] == 0 {
			w.letters[meaning] = w.newLetter(w.preferredLetters(strings.Fields(meaning)[0]), meaning)
		}
		w.picture[at.Y][at.X] = w.letters[meaning]
	}
}

// place names a tile by its letter if that is in no more than so many, so that the name outlasts edits of the picture.
func (w *writer) place(at world.Point, tiles int) string {
	letter := w.picture[at.Y][at.X]
	for _, letters := range w.picture {
		for _, other := range letters {
			if other == letter {
				tiles--
			}
		}
	}
	if tiles < 0 || !isLetter(letter) {
		return at.String()
	}
	return string(letter)
}

func (w *writer) machineLines() (lines []string) {
	for _, t := range w.layout.Things {
		if !t.HasEnds {
			continue
		}
		for _, end := range []world.Point{t.At, t.To} {
			if w.picture[end.Y][end.X] == openLetter {
				w.picture[end.Y][end.X] = w.newLetter(w.preferredLetters(t.Name), openWord)
			}
		}
		lines = append(lines, fmt.Sprintf("%s %s to %s", t.Name, w.place(t.At, 1), w.place(t.To, 1)))
	}
	return lines
}

func (w *writer) wireLines() (lines []string) {
	byTile := w.layout.thingsByTile(func(t Thing) bool {
		b, _ := w.rules.Blueprint(t.Name)
		return b.Building
	})
	terminal := func(i int) string {
		t := w.layout.Things[i]
		switch {
		case !t.HasEnds:
			return w.place(t.At, t.Size.X*t.Size.Y)
		case byTile[t.At] != i:
			return w.place(t.To, 1)
		}
		return w.place(t.At, 1)
	}
	for _, wire := range w.layout.Wires {
		line := terminal(wire.From) + " to " + terminal(wire.To)
		if wire.Inverted {
			line += " not"
		}
		lines = append(lines, line)
	}
	return lines
}

// mods lists those that the layout needs, since a name need not say whose it is.
func (w *writer) mods() (mods []string) {
	var used []string
	for _, t := range w.layout.Things {
		used = append(used, t.Name)
	}
	for _, s := range w.layout.Stockpiles {
		used = append(used, s.Filter...)
	}
	slices.Sort(used)
	for _, name := range slices.Compact(used) {
		if mod := w.rules.ModOf(name); mod != "" {
			mods = append(mods, mod)
		}
	}
	slices.Sort(mods)
	return slices.Compact(mods)
}
