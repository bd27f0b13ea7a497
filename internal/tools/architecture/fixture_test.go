package architecture

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// checkFixture unpacks a module from an archive, and expects the rules to find
// one violation on each line that ends in "// want <words of the rule>", and
// none anywhere else.
func checkFixture(t *testing.T, archivePath string, violations func(t *testing.T, root string) []violation) {
	t.Helper()
	root := unpackFixture(t, archivePath)
	wanted := map[string]string{}
	for _, file := range parseModule(t, root) {
		for _, comment := range file.syntax.Comments {
			if words, ok := strings.CutPrefix(comment.Text(), "want "); ok {
				wanted[file.place(comment)] = strings.TrimSpace(words)
			}
		}
	}
	if len(wanted) == 0 {
		t.Fatalf("%s marks no violation", archivePath)
	}
	for _, v := range violations(t, root) {
		if words, ok := wanted[v.place]; ok && strings.Contains(v.rule, words) {
			delete(wanted, v.place)
		} else {
			t.Errorf("%s: unexpected: %s", v.place, v.rule)
		}
	}
	for place, words := range wanted {
		t.Errorf("%s: missed: %s", place, words)
	}
}

func unpackFixture(t *testing.T, archivePath string) (root string) {
	t.Helper()
	archive, err := txtar.ParseFile(archivePath)
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if err != nil {
		t.Fatal(err)
	}
	root = t.TempDir()
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	return root
}
