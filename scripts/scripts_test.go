// Package scripts_test tests the Makefile, and the scripts that it runs.
package scripts_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// tree copies the scripts, and what they read, into a folder of their own.
func tree(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	mustRun(t, "..", "cp -R scripts go.mod .gitattributes '"+dir+"'")
	// The stamp is written here, because the tree's own is already filled in if it came from an archive.
	const stamp = "commit $Format:%H$\ndate $Format:%ct$\n" +
		"described $Format:%(describe:tags=true,match=v[0-9]*)$\n"
	write(t, filepath.Join(dir, "packaging/archive-stamp"), stamp)
	return dir
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

func run(dir, script string) (string, error) {
	shell := exec.Command("sh", "-ec", script)
	shell.Dir = dir
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}
	output, err := shell.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func mustRun(t *testing.T, dir, script string) string {
	t.Helper()
	output, err := run(dir, script)
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

func TestVersionOfACloneAndItsArchive(t *testing.T) {
	const (
		commit  = "git -c user.name=Test -c user.email=test@example.org commit -q --allow-empty -m Test"
		archive = "mkdir -p archive; git archive HEAD | tar -x -C archive; cd archive; "
	)
	dir := tree(t)
	for _, step := range []struct{ do, clone, archive string }{
		{"git init -q; git add .; " + commit, `0\+1\.g\w{7}`, `0\+0\.g\w{7}`},
		{"git tag v1.2.0-rc1", `1\.2\.0~rc1`, `1\.2\.0~rc1`},
		{commit + "; git tag v1.2.0", `1\.2\.0`, `1\.2\.0`},
		{commit + "; " + commit, `1\.2\.0\+2\.g\w{7}`, `1\.2\.0\+2\.g\w{7}`},
		{"echo >>go.mod", `1\.2\.0\+2\.g\w{7}\+modified`, `1\.2\.0\+2\.g\w{7}`},
	} {
		mustRun(t, dir, step.do)
		date := mustRun(t, dir, "git log -1 --format=%ct")
		for enter, version := range map[string]string{"": step.clone, archive: step.archive} {
			got := mustRun(t, dir, enter+"scripts/version; scripts/version --date")
			if !regexp.MustCompile("^" + version + "\n" + date + "$").MatchString(got) {
				t.Errorf("after %q and %q: got %q, want %s and %s", step.do, enter, got, version, date)
			}
		}
	}
}

func TestAnUnknownVersionIsExplained(t *testing.T) {
	got := mustRun(t, tree(t), "scripts/version")
	if !strings.Contains(got, "make VERSION=") || !strings.HasSuffix(got, "\n0+unknown") {
		t.Errorf("got %q", got)
	}
}

// offlineGo is a go command that knows its version and can download nothing.
func offlineGo(version string) string {
	return `#!/bin/sh
case $1 in
version) echo go version go` + version + ` linux/amd64 ;;
mod) echo '	"Error": "no network",' && exit 1 ;;
esac
`
}

func TestGoIsFetchedOnlyWhenTooOld(t *testing.T) {
	tooOld := map[string]bool{"1.9": true, "1.19.8": true, "1.25.3": true, "1.26.0": false, "1.100": false}
	for version, fetched := range tooOld {
		dir := tree(t)
		write(t, filepath.Join(dir, "bin/go"), offlineGo(version))
		output, err := run(dir, "PATH=$PWD/bin:$PATH scripts/install-go build/.go")
		explained := strings.Contains(output, "no network") && strings.Contains(output, "https://go.dev/dl/")
		advised := err != nil && explained
		silent := err == nil && output == ""
		if fetched && !advised || !fetched && !silent {
			t.Errorf("Go %s: %v, printed %q", version, err, output)
		}
	}
}
