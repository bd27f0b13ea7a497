package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"runtime"
	"strings"
	"testing"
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
	if _, err := licencesIn(goroot); err != nil {
		t.Skip("this Go keeps its licence elsewhere: ", err)
	}
	notices := string(must(target{runtime.GOOS, runtime.GOARCH}.notices()).content)
	for _, want := range []string{"==== Go ====", "==== github.com/yuin/gopher-lua ====", "Apache License"} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
