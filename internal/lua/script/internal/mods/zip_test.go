package mods

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"colony/internal/lua/vm"
)

// zipOf makes a zip in which each file holds its own name. Change may falsify a header.
func zipOf(t testing.TB, change func(*zip.FileHeader), names ...string) []byte {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, name := range names {
		header := &zip.FileHeader{Name: name}
		var content []byte
		if !strings.HasSuffix(name, "/") {
			content = []byte(name)
		}
		header.CRC32 = crc32.ChecksumIEEE(content)
		header.CompressedSize64 = uint64(len(content))
		header.UncompressedSize64 = uint64(len(content))
		if change != nil {
			change(header)
		}
		w, err := archive.CreateRaw(header)
		if err == nil {
			_, err = w.Write(content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

func readZipBytes(content []byte) (*zipFiles, error) {
	return readZip(bytes.NewReader(content), int64(len(content)))
}

func TestZipsAreReadAsPeopleMakeThem(t *testing.T) {
	for _, names := range [][]string{
		{"init.lua", "lib/caf\u00e9.lua", "README.md"},
		{"./init.lua", "./lib/caf\u00e9.lua", "./"},
		{"pet/init.lua", "pet/lib/cafe\u0301.lua", "pet/", "__MACOSX/pet/._init.lua", "__MACOSX/init.lua", "pet/.DS_Store"},
		{`pet\INIT.LUA`, `pet\Lib\Café.lua`, `pet\`, "notes.lua", ".git/init.lua"},
	} {
		files, err := readZipBytes(zipOf(t, nil, names...))
		if err != nil {
			t.Fatalf("%q: %v", names, err)
		}
		first, _ := files.read("init.lua")
		second, _ := files.read("lib/caf\u00e9.lua")
		if string(first) != names[0] || string(second) != names[1] || len(files.names) != 2 {
			t.Errorf("%q gave %q and %q, of %q", names, first, second, files.names)
		}
	}
}

func TestABadZipIsRefusedByName(t *testing.T) {
	claiming := func(size uint64) func(*zip.FileHeader) {
		return func(h *zip.FileHeader) { h.UncompressedSize64 = size }
	}
	many := slices.Repeat([]string{"a/"}, maxZipEntries+1)
	for want, content := range map[string][]byte{
		`"../x.lua" leads out`:                zipOf(t, nil, "init.lua", "../x.lua"),
		`"a\\..\\..\\x" leads out`:            zipOf(t, nil, "init.lua", `a\..\..\x`),
		`"/x" leads out`:                      zipOf(t, nil, "init.lua", "/x"),
		`"C:\\x" leads out`:                   zipOf(t, nil, "init.lua", `C:\x`),
		`"Init.lua" twice`:                    zipOf(t, nil, "init.lua", "Init.lua"),
		`both "a/" and "b/"`:                  zipOf(t, nil, "a/init.lua", "b/init.lua"),
		`"a/b/init.lua" is too deep`:          zipOf(t, nil, "a/b/init.lua"),
		"no init.lua":                         zipOf(t, nil, "a.lua"),
		"5001 entries":                        zipOf(t, nil, many...),
		"cut short":                           zipOf(t, nil, "init.lua")[:40],
		"limit of 32 MiB":                     make([]byte, maxZipSize+1),
		`"a.png" it unpacks to more`:          zipOf(t, claiming(1<<30), "a.png"),
		`"b.lua" its Lua unpacks to more`:     zipOf(t, claiming(5<<20), "init.lua", "b.lua"),
		`"init.lua": it is damaged`:           zipOf(t, claiming(2), "init.lua"),
		`"init.lua" is a link`:                zipOf(t, func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }, "init.lua"),
		`"init.lua": it needs a password`:     zipOf(t, func(h *zip.FileHeader) { h.Flags |= 1 }, "init.lua"),
		`"init.lua": its compression is not `: zipOf(t, func(h *zip.FileHeader) { h.Method = 14 }, "init.lua"),
	} {
		if _, err := readZipBytes(content); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzZip(f *testing.F) {
	f.Add(zipOf(f, nil, "init.lua", "lib/a.lua"))
	f.Add(zipOf(f, nil, `pet\Init.lua`, "__MACOSX/._pet", "pet/"))
	f.Add(zipOf(f, nil, "init.lua", "../a.lua"))
	f.Fuzz(func(t *testing.T, content []byte) {
		files, err := readZipBytes(content)
		if err != nil {
			return
		}
		if _, err := files.read(entryFile); err != nil {
			t.Errorf("it was accepted with no %s: %q", entryFile, files.names)
		}
		for _, name := range files.names {
			source, err := files.read(name)
			if err != nil || len(source) > vm.MaxSource+1 || slices.Contains(strings.Split(name, "/"), "..") {
				t.Errorf("%q has %d bytes: %v", name, len(source), err)
			}
		}
	})
}
