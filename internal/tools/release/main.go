// Release builds an archive of the game for each system, in the folder dist. Run it
// from the top of the repository:
//
//	go run ./internal/tools/release
//
// An archive holds the program, the manual, and the licences of the game and of
// everything that is compiled into it. The same commit and the same Go give the
// same bytes.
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
	program = "./cmd/colony"
	folder  = "dist"
)

type target struct{ system, processor string }

func main() {
	log.SetFlags(0)
	if err := release(); err != nil {
		log.Fatal("release: ", err)
	}
}

func release() error {
	banner, err := goTool(target{}, "run", program, "--version")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums strings.Builder
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, content, err := target{system, processor}.archive(strings.Fields(banner)[1])
			if err == nil {
				err = os.WriteFile(filepath.Join(folder, name), content, 0o666)
			}
			if err != nil {
				return fmt.Errorf("%s on %s: %w", system, processor, err)
			}
			fmt.Println(filepath.Join(folder, name))
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o666)
}

func (t target) archive(version string) (name string, content []byte, err error) {
	files, err := t.files()
	if err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("colony-%s-%s-%s", version, strings.Replace(t.system, "darwin", "macos", 1), t.processor)
	if t.system == "windows" {
		content, err = zipped(name, files)
		return name + ".zip", content, err
	}
	content, err = tarred(name, files)
	return name + ".tar.gz", content, err
}

// goTool runs the go command for a target, without cgo. The zero target is this machine.
func goTool(t target, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
