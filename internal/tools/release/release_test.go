package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var sample = []file{{"colony", []byte("program"), true}, {"docs/playing.md", []byte("manual"), false}}

func TestATarHoldsEachFileWithItsMode(t *testing.T) {
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(tarGzArchive("top", sample))))))
	for _, want := range sample {
		header := must(archive.Next())
		got := must(io.ReadAll(archive))
		executable := header.Mode&0o111 != 0
		if header.Name != "top/"+want.path || !bytes.Equal(got, want.content) || executable != want.executable {
			t.Errorf("%s came back as %s, mode %o, holding %q", want.path, header.Name, header.Mode, got)
		}
	}
}

func TestAZipHoldsEachFile(t *testing.T) {
	content := must(zipArchive("top", sample))
	archive := must(zip.NewReader(bytes.NewReader(content), int64(len(content))))
	for _, want := range sample {
		if got, err := fs.ReadFile(archive, "top/"+want.path); err != nil || !bytes.Equal(got, want.content) {
			t.Errorf("%s holds %q, %v", want.path, got, err)
		}
	}
}

func TestEveryLibraryInTheProgramHasItsLicence(t *testing.T) {
	t.Chdir("../../..")
	goroot := strings.TrimSpace(must(runGo(target{}, "env", "GOROOT")))
	if text, err := licencesIn(goroot); len(text) == 0 {
		t.Skip("this Go keeps its licence elsewhere: ", err)
	}
	notices := string(must(target{runtime.GOOS, runtime.GOARCH}.notices()).content)
	for _, want := range []string{
		"==== Go ====", "==== github.com/yuin/gopher-lua ====", "Apache License",
		"==== github.com/klauspost/compress/zstd/internal/xxhash ====", "Caleb Spare",
		"==== github.com/klauspost/compress/internal/snapref ====",
	} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestTheManualNeedsNothingButTheArchive(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	for goos, start := range map[string]string{"linux": "`./colony`", "darwin": "`./colony`", "windows": "`colony.exe`"} {
		files := must(target{goos: goos}.manual(os.DirFS("../../..")))
		archive := fstest.MapFS{"NOTICES": {}}
		for _, f := range files {
			archive[f.path] = &fstest.MapFile{Data: f.content}
		}
		readme := string(archive["README.md"].Data)
		if !strings.Contains(readme, start) || regexp.MustCompile(`go (run|install|test)`).MatchString(readme) {
			t.Errorf("the README for %s is\n%s", goos, readme)
		}
		for _, f := range files {
			for _, found := range link.FindAllSubmatch(f.content, -1) {
				_, err := archive.Stat(path.Join(path.Dir(f.path), string(found[1])))
				if path.Ext(f.path) == ".md" && err != nil {
					t.Errorf("%s has a dead link: %v", f.path, err)
				}
			}
		}
	}
}

func TestHiddenFilesAreLeftOutOfAnArchive(t *testing.T) {
	files := must(target{goos: "linux"}.manual(fstest.MapFS{
		"README.md": {Data: []byte(sourceAdviceStart + sourceAdviceEnd)},
		"LICENSE":   {}, "CONTRIBUTING.md": {}, "docs/._a.md": {}, "data/base/.DS_Store": {}, "data/examples/.#a.lua": {},
		"data/plans/._a.plan": {},
	}))
	if len(files) != 3 {
		t.Errorf("it holds %v", files)
	}
}
