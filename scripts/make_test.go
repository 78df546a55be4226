package scripts_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// dryRun returns what make would do. With no home folder, the Go that it calls writes nothing.
func dryRun(t *testing.T, arguments string) string {
	t.Helper()
	return mustRun(t, "..", "unset HOME; make --dry-run "+arguments)
}

func TestTheManualListsEveryTarget(t *testing.T) {
	manual := read(t, "../docs/developers/building.md")
	database := dryRun(t, "--print-data-base clean")
	phony := regexp.MustCompile(`(?m)^\.PHONY: (.*)`).FindStringSubmatch(database)
	if phony == nil {
		t.Fatalf("make names no targets:\n%s", database)
	}
	anyArch := strings.NewReplacer("-amd64", "-ARCH", "-arm64", "-ARCH", "-armhf", "-ARCH")
	for target := range strings.FieldsSeq(phony[1]) {
		listed := strings.Contains(manual, target+"`") || strings.Contains(manual, anyArch.Replace(target)+"`")
		if !listed && target != "FORCE" {
			t.Errorf("docs/developers/building.md lacks %s", target)
		}
	}
}

func TestEveryPackageGoesIntoTheChecksums(t *testing.T) {
	for _, target := range []string{"dist", "dist-linux-armhf", "dist-handheld", "dist-windows-amd64", "dist-all"} {
		commands := strings.Split(dryRun(t, target), "\n")
		if last := commands[len(commands)-1]; !strings.HasSuffix(last, ">SHA256SUMS") {
			t.Errorf("make %s ends with %s", target, last)
		}
	}
}

// bareDebian has stand-ins for the tools of a Debian on which nothing is installed. Each only prints its arguments.
func bareDebian(t *testing.T) (dir string) {
	t.Helper()
	dir = tree(t)
	for program, script := range map[string]string{
		"dpkg":       `[ "$1" = --print-architecture ] && echo amd64 || echo dpkg "$@"`,
		"dpkg-query": "exit 1",
		"apt-get":    `echo apt-get "$@"`,
		"sudo":       `exec "$@"`,
	} {
		write(t, filepath.Join(dir, "bin", program), "#!/bin/sh\n"+script+"\n")
	}
	return dir
}

func TestInstallingAddsNoArchitectureAndNoServiceAndRemovesNothing(t *testing.T) {
	output := mustRun(t, bareDebian(t), "PATH=$PWD/bin:$PATH scripts/install-deps test linux-arm64 linux-armhf")
	words := strings.Fields(output)
	for word, want := range map[string]bool{
		"gcc-aarch64-linux-gnu": true,
		"--no-remove":           true,
		"--add-architecture":    false,
		"pulseaudio":            false,
	} {
		if slices.Contains(words, word) != want {
			t.Errorf("want %s: %v, in\n%s", word, want, output)
		}
	}
	if strings.Contains(output, ":arm") {
		t.Errorf("a foreign package is installed:\n%s", output)
	}
}

func TestTestsHaveTheirOwnCacheButKeepGosAndItsVerdict(t *testing.T) {
	const failingGo = `#!/bin/sh
[ "$1" != env ] || exec echo "$XDG_CACHE_HOME/go-build"
echo "$GOCACHE" "${XDG_CACHE_HOME#"$PWD"}"
exit 1
`
	dir := tree(t)
	write(t, filepath.Join(dir, "bin/go"), failingGo)
	output, err := run(dir, "XDG_CACHE_HOME=/mine PATH=$PWD/bin:$PATH scripts/test ./...")
	if err == nil || output != "/mine/go-build /build/test-cache" {
		t.Errorf("%v, printed %q", err, output)
	}
}
