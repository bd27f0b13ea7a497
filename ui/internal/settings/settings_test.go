package settings

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/ui/internal/keymap"
)

func fileOf(t *testing.T, source string) File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return File(path)
}

func contents(t *testing.T, f File) string {
	t.Helper()
	data, err := os.ReadFile(string(f))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAMistakeIsNamedWithItsLineAndTheFileIsLeftAlone(t *testing.T) {
	for source, want := range map[string]string{
		"mouse = false\ntheme = light\n# end\n":     "line 2: this is not TOML",
		"mouse = false\n[keys\n\n":                  "line 2: this is not TOML",
		"mouse = false\ncolours = 256":              `line 2: unknown setting "colours"; did you mean "colors"?`,
		"theme = 'ligth'":                           `line 1: unknown value of theme "ligth"; did you mean "light"?`,
		"mouse = 3":                                 "expected true or false",
		"mouse = false\nMouse = true":               "line 2: mouse is already set on line 1",
		"[key]\ndig = 'y'":                          `line 1: unknown section "key"; did you mean "keys"?`,
		"[keys]\nbiuld = 'y'":                       `line 2: unknown action "biuld"; did you mean "build"?`,
		"[keys]\ntheme = 'light'":                   "line 2: theme belongs above [keys]",
		"dig = 'y'":                                 "line 1: dig belongs under [keys]",
		"[keys]\ndig = 'Spcae'":                     `line 2: unknown key "Spcae"; did you mean "Space"?`,
		"[keys]\nlist_down = 'x'":                   `line 2: "x" is the key of both squad_disband and list_down`,
		"[keys]\nwork_row = 'c'":                    `line 2: "c" is the key of both work_column and work_row`,
		"[keys]\nwork_row = 'j'":                    `line 2: "j" is the key of both list_down and work_row`,
		"[keys]\nlist_search = '?'":                 `line 2: "?" is the key of both help and list_search`,
		"[keys]\nlist_down = '2'":                   "line 2: 2 cannot be bound in lists",
		"[keys]\ndig = []":                          "line 2: dig needs a key",
		"[keys]\ndig = 'ctrl+c'":                    "line 2: Ctrl-C always quits",
		"[keys]\n\ndig = 'b'":                       `line 3: "b" is the key of both build and dig`,
		"[keys]\nbuild = 'F9'\n\ndig = ['d', 'f9']": `line 4: "F9" is the key of both build and dig`,
	} {
		f := fileOf(t, source)
		loaded, err := f.Load()
		if _, ok := errors.AsType[Mistakes](err); !ok || !strings.Contains(err.Error(), want) || !loaded.On(Mouse) {
			t.Errorf("%q gave %v and %+v, want %q and the defaults", source, err, loaded, want)
		}
		if _, err := f.Set(ASCII, "true"); err == nil || contents(t, f) != source {
			t.Errorf("%q was written over", source)
		}
	}
}

func TestAChangeKeepsWhatThePlayerWrote(t *testing.T) {
	f := fileOf(t, "\ufeff# mine\r\nTheme  = 'Light' # by day\r\ncolors = 256\r\n\r\n"+
		"# swapped\r\n[Keys]\r\ndig = [\r\n'b', 'f9']\r\nbuild = 'd'")
	s, err := f.Load()
	if err != nil || s.Value(Theme) != "light" || s.NameKeys("{dig} {build} {harvest} {x}") != "b d g {x}" {
		t.Fatalf("Load = %+v, %v", s, err)
	}
	_, themeErr := f.Set(Theme, "dark")
	_, digErr := f.Bind(keymap.ForVerb("dig"), "b")
	_, harvestErr := f.Bind(keymap.ForVerb("harvest"), `" ctrl-g`)
	s, err = f.Load()
	err = errors.Join(err, themeErr, digErr, harvestErr)
	if err != nil || s.Value(Colors) != "256" {
		t.Fatalf("%+v, %v", s, err)
	}
	written := contents(t, f)
	for _, want := range []string{
		"# mine\r\nTheme  = \"dark\" # by day\r\n", "# swapped\r\n[Keys]\r\ndig = \"b\"\r\nbuild = 'd'\r\n",
		"\nmouse = true\r\n", "\n# shaft = \"t\"", "\n" + `harvest = "\" Ctrl-G"`,
	} {
		if strings.Count(written, want) != 1 {
			t.Errorf("%q is not there once:\n%s", want, written)
		}
	}
	if _, err := f.Bind(keymap.ForVerb("shaft"), "d"); err == nil || contents(t, f) != written {
		t.Errorf("a key was given to two actions: %v", err)
	}
}

func TestANewFileListsEveryActionReadyToUncomment(t *testing.T) {
	f := File(filepath.Join(t.TempDir(), "new", "settings.toml"))
	if _, err := f.Set(Mouse, "false"); err != nil {
		t.Fatal(err)
	}
	options, keys, _ := strings.Cut(contents(t, f), "[keys]")
	d := parse(options + "[keys]" + strings.ReplaceAll(keys, "\n# ", "\n"))
	if d.mistakes != nil || len(d.places) != len(Options)+len(keymap.All()) || d.settings.On(Mouse) {
		t.Errorf("%d entries, and mistakes: %v", len(d.places), d.mistakes)
	}
}

func TestKeysOfDifferentPanelsAndOfTheMapDoNotClash(t *testing.T) {
	s, err := fileOf(t, "[keys]\nwork_row = 'd'\nsquad_new = 'Q'\nhelp = 'c'\nconnect = 'F1'").Load()
	if got := s.NameKeys("{work_row} {dig} {squad_new} {squads} {help} {work_column}"); err != nil || got != "d d Q Q c c" {
		t.Errorf("the keys are %q, %v", got, err)
	}
}

func TestALinkedFileStaysLinked(t *testing.T) {
	target := fileOf(t, "keys.dig = 'y'\n")
	link := filepath.Join(t.TempDir(), "link.toml")
	if err := os.Symlink(string(target), link); err != nil {
		t.Skip(err)
	}
	if _, err := File(link).Bind(keymap.ForVerb("build"), "B"); err != nil {
		t.Fatal(err)
	}
	if s, err := target.Load(); err != nil || s.NameKeys("{dig}{build}") != "yB" {
		t.Errorf("the target has %+v, %v", s, err)
	}
}
