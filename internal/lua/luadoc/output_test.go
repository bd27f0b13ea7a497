package luadoc

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/lua-reference.md")

func TestTheReferenceIsUpToDate(t *testing.T) {
	const path = "../../../docs/lua-reference.md"
	want := described(t).Reference()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// Git may check it out with Windows's line ends.
	if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Error("docs/lua-reference.md is stale; run go test ./internal/lua/luadoc -update")
	}
}

func captures(pattern, source string) []string {
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(source, -1)
	return namesOf(matches, func(match []string) string { return match[1] })
}

func TestEachLinkInTheReferenceLeadsToOneHeading(t *testing.T) {
	reference := described(t).Reference()
	anchors := namesOf(captures(`(?m)^#+ (.*)$`, reference), anchor)
	for _, target := range captures(`\]\((#[^)]*)\)`, reference) {
		if i := slices.Index(anchors, target); i < 0 || slices.Contains(anchors[i+1:], target) {
			t.Errorf("%s leads to no heading, or to several", target)
		}
	}
}

func TestTheDefinitionsAreLuaAndDefineEachTypeOnce(t *testing.T) {
	definitions := described(t).Definitions()
	err := loadMod(t, definitions+"\nerror('it ran to the end')")
	if !strings.Contains(fmt.Sprint(err), "it ran to the end") {
		t.Errorf("running them gave %v", err)
	}
	defined := captures(`(?m)^---@(?:class|alias) (colony\.[\w.]+)`, definitions)
	for _, used := range captures(`(colony\.[A-Z][a-z][\w.]*)`, definitions) {
		if i := slices.Index(defined, used); i < 0 || slices.Contains(defined[i+1:], used) {
			t.Errorf("%s is not defined, or is defined twice", used)
		}
	}
}

func TestTheIndexByTaskLeadsToRealPagesAndExamples(t *testing.T) {
	reference := described(t).Reference()
	for _, link := range captures(`\]\((\w[^)]*)\)`, reference) {
		page, heading, _ := strings.Cut(link, "#")
		content, err := os.ReadFile("../../../docs/" + page)
		anchors := namesOf(captures(`(?m)^#+ (.*?)\r?$`, string(content)), anchor)
		if err != nil || heading != "" && !slices.Contains(anchors, "#"+heading) {
			t.Errorf("%s leads nowhere", link)
		}
	}
	_, index, _ := strings.Cut(reference, "\n## By task\n")
	index, _, _ = strings.Cut(index, "\n## ")
	examples := captures("`(\\w+)`", strings.Join(captures(`(?m)^\|[^|\n]*\|[^|\n]*\|([^|\n]*)\|$`, index), " "))
	if len(examples) == 0 {
		t.Fatal("the index names no example")
	}
	for _, name := range examples {
		if _, err := os.Stat("../../../data/examples/" + name); err != nil {
			t.Error(err)
		}
	}
}
