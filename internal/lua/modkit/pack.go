package modkit

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"colony/internal/filename"
	"colony/internal/lua/script"
	"colony/internal/sim"
)

// packComment marks a zip as one that Pack may replace.
const packComment = "A mod for Colony, made by colony mod pack."

// Pack writes a mod as a zip, which is NAME.zip if no output is given, and returns its
// path. The same files always give the same bytes. A mod that does not load is refused.
func Pack(mod, output string, options sim.Options) (string, error) {
	if script.IsZip(mod) {
		return "", fmt.Errorf("%s is a zip already; give the mod's folder", mod)
	}
	if _, err := new(Findings).load(mod, options); err != nil {
		return "", err
	}
	header := script.ModHeader(mod)
	output = cmp.Or(output, header.Name+".zip")
	if !strings.EqualFold(filepath.Ext(output), ".zip") {
		return "", fmt.Errorf("%s must end in .zip, or the game will not take it for one", output)
	}
	if err := checkReplaceable(output, header); err != nil {
		return "", err
	}
	if err := writeChecked(output, header, options); err != nil {
		return "", fmt.Errorf("cannot pack %s: %w", mod, err)
	}
	return output, nil
}

// checkReplaceable refuses a path that has anything but an earlier zip of the same mod.
func checkReplaceable(output string, header script.Header) error {
	taken := checkAbsent(output)
	if info, err := os.Lstat(output); err != nil || !info.Mode().IsRegular() {
		return taken
	}
	archive, err := zip.OpenReader(output)
	if err == nil {
		defer archive.Close()
		if archive.Comment == packComment && len(archive.File) > 0 && strings.HasPrefix(archive.File[0].Name, header.Name+"/") {
			return nil
		}
	}
	return fmt.Errorf("%w, since it is not a zip that pack made of this mod; name another with --output", taken)
}

// writeChecked puts a zip in place only once it has been seen to load.
func writeChecked(output string, header script.Header, options sim.Options) error {
	folder, err := os.MkdirTemp(filepath.Dir(output), ".pack")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, header.Name+".zip")
	file, err := os.Create(draft)
	if err != nil {
		return err
	}
	if err := cmp.Or(writeZip(file, header), file.Close()); err != nil {
		return err
	}
	if _, err := script.Load(script.Options{Mods: []string{draft}, Library: options.Library}); err != nil {
		return fmt.Errorf("its zip would not load: %w", err)
	}
	return robustio.Rename(draft, output)
}

func writeZip(w io.Writer, header script.Header) error {
	archive := zip.NewWriter(w)
	add := func(files fs.FS, from, name string) error {
		return addFile(archive, files, from, header.Name+"/"+name)
	}
	if isFile(header.Path) {
		err := add(os.DirFS(filepath.Dir(header.Path)), filepath.Base(header.Path), entryFile)
		return cmp.Or(err, archive.SetComment(packComment), archive.Close())
	}
	root, err := os.OpenRoot(header.Path) // so that no link brings in a file from outside
	if err != nil {
		return err
	}
	defer root.Close()
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case isLeftOut(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isLeftOut(entry.Name()):
			return nil
		}
		if err := filename.Check(entry.Name()); err != nil || entry.IsDir() {
			return err
		}
		return add(root.FS(), name, name)
	})
	return cmp.Or(err, archive.SetComment(packComment), archive.Close())
}

func isLeftOut(name string) bool {
	name = strings.ToLower(name)
	return filename.Litter(name) || strings.HasSuffix(name, ".d.lua") || path.Ext(name) == ".zip"
}

func addFile(archive *zip.Writer, files fs.FS, from, name string) error {
	info, err := fs.Stat(files, from)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", from)
	}
	file, err := files.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	entry := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	entry.SetMode(0o644)
	w, err := archive.CreateHeader(entry)
	if err != nil {
		return err
	}
	_, err = io.Copy(w, file)
	return err
}
