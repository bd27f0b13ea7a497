package ui

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestTextThatLooksLikeMarkupStaysText(t *testing.T) {
	for _, name := range testgame.Sample([]string{"[Urist]", "[:::url]x", `["a"]b[""]`, "[x[]", "漢[-]字"}, 2) {
		mod := fmt.Sprintf(`colony.item "tag" { label = %q, plural = %[1]q, about = %[1]q }
			colony.recipe "tag" { workshop = "carpenter", takes = { wood = 1 }, makes = { tag = 1 }, work = 10 }`, name)
		p := playing(t, 1<<24, Options{Game: testgame.New(t, sim.Options{
			Scenario: testgame.Write(t, "hall.lua", strings.Replace(hall, `"[red]Orm"`, strconv.Quote(name), 1)),
			Mods:     []string{testgame.Write(t, "tags.lua", mod)},
		}).Game})
		p.resize(200, 40)
		shown := strings.NewReplacer("漢", "漢 ", "字", "字 ").Replace(name) // each is two cells wide
		for _, c := range []struct{ widget, keys, want string }{
			{"a list", "u", "☻ %s"},
			{"a grid", "D", "%s: dig is on"},
			{"a title", "u Enter", "─ %s ─"},
			{"a text", "? End", "%s"},
			{"an article", "? /", "%s, item"},
			{"a prompt's label", "o Enter /", "how many %s?"},
		} {
			p.press("Esc Esc Esc Esc " + c.keys)
			if strings.HasSuffix(c.keys, "/") {
				p.write(name)
				p.press("Enter Enter")
			}
			if !strings.Contains(p.screen(), fmt.Sprintf(c.want, shown)) {
				t.Errorf("%s does not show %q:\n%s", c.widget, name, p.screen())
			}
		}
		p.press("Esc Esc Esc :")
		p.write(name)
		p.sees(": " + shown)
		p.press("Esc W")
		p.write(filepath.Join(t.TempDir(), "[b]"))
		p.press("Enter W")
		p.sees("/[b].lua") // a prompt's suggestion
	}
}
