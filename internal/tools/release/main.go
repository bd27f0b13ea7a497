// Release builds an archive of the game for each system, in the folder dist. Run it
// from the top of the repository:
//
//	go run ./internal/tools/release
//
// An archive holds the program, the manual with the Lua that it cites, and the licences
// of the game and of everything that is compiled into it. The same commit and the same
// Go give the same bytes.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	program      = "./cmd/colony"
	outputFolder = "dist"
)

// target is a platform to build for.
type target struct{ goos, goarch string }

func main() {
	log.SetFlags(0)
	if err := release(); err != nil {
		log.Fatal("release: ", err)
	}
}

func release() error {
	versionLine, err := runGo(target{}, "run", program, "--version")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(outputFolder, 0o777); err != nil {
		return err
	}
	version := strings.Fields(versionLine)[1]
	var sums strings.Builder
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			name, content, err := target{goos, goarch}.archive(version)
			if err == nil {
				err = os.WriteFile(filepath.Join(outputFolder, name), content, 0o666)
			}
			if err != nil {
				return fmt.Errorf("%s on %s: %w", goos, goarch, err)
			}
			fmt.Println(filepath.Join(outputFolder, name))
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
		}
	}
	return os.WriteFile(filepath.Join(outputFolder, "SHA256SUMS"), []byte(sums.String()), 0o666)
}

func (t target) archive(version string) (name string, content []byte, err error) {
	files, err := t.files()
	if err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("colony-%s-%s-%s", version, strings.Replace(t.goos, "darwin", "macos", 1), t.goarch)
	if t.goos == "windows" {
		content, err = zipArchive(name, files)
		return name + ".zip", content, err
	}
	content, err = tarGzArchive(name, files)
	return name + ".tar.gz", content, err
}

// runGo runs the go command for a target, without cgo. The zero target is this machine.
func runGo(t target, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.goos, "GOARCH="+t.goarch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
