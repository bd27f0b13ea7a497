package chroniclepage

import (
	"bytes"
	"encoding/base64"
	"html"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func render(t *testing.T, source Source) string {
	t.Helper()
	page, err := source.Render()
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestHostileWordsStayText(t *testing.T) {
	const hostile = `"'><script>x</script><img/src=//h>{{.}}`
	g := testgame.Scenario(t, "###### #.AB.# ######", "", `
		local words = [[`+hostile+`]]
		colony.handler "m:go" { on = "start", run = function()
			local ada = colony.entity("Ada")
			ada:rename(words)
			ada:set_epithet(words)
			ada:remember(words, 2)
			ada:tie(colony.entity("Bor"), "base:friend")
			colony.chapter(words)
			colony.chronicle(words, { weight = 2, who = ada })
		end }`)
	g.Run(400)
	source := Read(g.View())
	source.Account.Colony = hostile
	source.Account.Command = hostile
	source.Account.Mods = []string{hostile}
	source.Account.Lost = []string{hostile}
	page := render(t, source)
	if strings.Contains(page, "<script") || strings.Count(page, "<img") != 1 || strings.Contains(page, `"'>`) || strings.Contains(page, "ZgotmplZ") {
		t.Errorf("words have become markup:\n%s", page)
	}
	if n := strings.Count(html.UnescapeString(page), hostile); n < 12 {
		t.Errorf("the words are shown only %d times", n)
	}
	for _, link := range regexp.MustCompile(` (?:src|href)="(.{5})`).FindAllStringSubmatch(page, -1) {
		if link[1] != "data:" && link[1] != "#turn" {
			t.Errorf("the page refers to %s", link[0])
		}
	}
	if strings.Count(page, "<polyline") != len(measures) || !strings.Contains(page, `id="turn1"`) {
		t.Errorf("charts or turning points are missing:\n%s", page)
	}
}

func TestThePictureShowsWhatHasBeenSeenAndNoMore(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 4, Size: world.Pt(64, 48)})
	source := Read(g.View())
	page := html.UnescapeString(render(t, source))
	encoded, err := base64.StdEncoding.DecodeString(regexp.MustCompile(`base64,([^"]*)`).FindStringSubmatch(page)[1])
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	area := seenArea(&source.Scene)
	var seen, unseen int
	for p := range area.Points() {
		isDark := picture.At((p.X-area.Min.X)*tileSide+2, (p.Y-area.Min.Y)*tileSide+3) == unseenColor
		if isDark != (source.Scene.At(p).Tile == nil) {
			t.Fatalf("at %v the picture is dark: %v", p, isDark)
		}
		if isDark {
			unseen++
		} else {
			seen++
		}
	}
	if seen == 0 || unseen == 0 || !strings.Contains(page, "colony --seed 4 --start classic") {
		t.Errorf("%d tiles are seen and %d unseen, or the command is missing", seen, unseen)
	}
}
