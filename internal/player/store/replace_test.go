//go:build unix

package store

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	check(t, err)
	return info.Mode()
}

// inOwnProcess runs a test where a limit on files cannot hit the log that go test keeps.
func inOwnProcess(t *testing.T, test func()) {
	t.Helper()
	const variable = "SNAKE_TEST_OWN_PROCESS"
	if os.Getenv(variable) != "" {
		test()
		return
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"=1")
	if out, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

// saveBothOnAFullDisk lets no file grow past a few bytes while it saves.
func saveBothOnAFullDisk(t *testing.T, s *Store) {
	t.Helper()
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4, Max: usual.Max}))
	saveBoth(s)
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
}

func TestPermissionsAreKept(t *testing.T) {
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		dirs := tempDirs(t)
		write(t, dirs.Settings(), "volume = 70\n")
		check(t, os.Chmod(dirs.Settings(), mode))
		s, _ := open(dirs)
		saveBoth(s)
		if got := modeOf(t, dirs.Settings()); got != mode || s.Settings().Volume != 10 {
			t.Errorf("%v became %v, holding %q", mode, got, read(dirs.Settings()))
		}
	}
}

func TestMissingFoldersAreMadePrivate(t *testing.T) {
	home := t.TempDir()
	s, _ := open(Dirs{filepath.Join(home, ".config/snake"), filepath.Join(home, ".local/share/snake")})
	saveBoth(s)
	for _, dir := range []string{".config", ".config/snake", ".local", ".local/share", ".local/share/snake"} {
		if got := modeOf(t, filepath.Join(home, dir)).Perm(); got != 0o700 {
			t.Errorf("%s has the mode %v", dir, got)
		}
	}
}

func TestDanglingLinksAreWrittenThrough(t *testing.T) {
	home := t.TempDir()
	dotfiles := filepath.Join(home, "dotfiles")
	check(t, os.MkdirAll(filepath.Join(dotfiles, "snake"), 0o755))
	dirs := Dirs{filepath.Join(home, "config"), t.TempDir()}
	link(t, dirs.Config, "dotfiles/snake")
	link(t, dirs.Settings(), "../current.toml")
	link(t, filepath.Join(dotfiles, "current.toml"), "laptop.toml")
	s, notices := open(dirs)
	saveBoth(s)
	got := read(filepath.Join(dotfiles, "laptop.toml"))
	if !strings.Contains(got, "volume = 10") || s.Settings().Volume != 10 || *notices != nil {
		t.Errorf("the target holds %q, with notices %q", got, *notices)
	}
}

func TestALinkThatLeadsNowhereIsKept(t *testing.T) {
	targets := map[string]string{"no such file": "unplugged/snake.toml", "loop of links": "settings.toml"}
	for says, target := range targets {
		dirs := tempDirs(t)
		link(t, dirs.Settings(), target)
		s, notices := open(dirs)
		saveBoth(s)
		s.Close()
		got, _ := os.Readlink(dirs.Settings())
		if got != target || len(*notices) != 1 || !strings.Contains((*notices)[0], says) {
			t.Errorf("%s: the link is %q, with notices %q", says, got, *notices)
		}
	}
}

func TestAReadOnlyFileIsLeftAlone(t *testing.T) {
	for _, text := range []string{"volume = 70\n", "version = 99\n"} {
		dirs := tempDirs(t)
		check(t, os.WriteFile(dirs.Settings(), []byte(text), 0o444))
		s, notices := open(dirs)
		saveBoth(s)
		saveBoth(s)
		if read(dirs.Settings()) != text || len(s.Scores().Entries) != 1 {
			t.Errorf("%q became %q, beside %+v", text, read(dirs.Settings()), s.Scores())
		}
		if len(*notices) != 1 || !strings.HasSuffix((*notices)[0], dirs.Settings()+" is read-only") {
			t.Errorf("got %q", *notices)
		}
	}
}

func TestAPipeIsLeftAlone(t *testing.T) {
	dirs := tempDirs(t)
	check(t, syscall.Mkfifo(dirs.Settings(), 0o644))
	s, notices := open(dirs)
	s.Settings()
	saveBoth(s)
	isPipe := modeOf(t, dirs.Settings()).Type() == fs.ModeNamedPipe
	if !isPipe || len(*notices) != 2 || !strings.HasSuffix((*notices)[0], "it is not used") {
		t.Errorf("it is now %v, with notices %q", modeOf(t, dirs.Settings()), *notices)
	}
}

func TestAFullDiskGivesOneWarningAndLosesNothing(t *testing.T) {
	inOwnProcess(t, func() {
		dirs := tempDirs(t)
		write(t, dirs.Settings(), "volume = 70")
		s, notices := open(dirs)
		saveBothOnAFullDisk(t, s)
		leftover := exists(hiddenBeside(dirs.Settings(), temporarySuffix))
		if read(dirs.Settings()) != "volume = 70" || leftover || len(*notices) != 1 {
			t.Errorf("it left %q, with notices %q", read(dirs.Settings()), *notices)
		}
	})
}

func TestOneFailureDoesNotHideAnother(t *testing.T) {
	inOwnProcess(t, func() {
		dirs := tempDirs(t)
		check(t, os.WriteFile(dirs.Settings(), nil, 0o444))
		s, notices := open(dirs)
		setSpeed(9)(s)
		s.Flush()
		saveBothOnAFullDisk(t, s)
		if len(*notices) != 2 || !strings.Contains((*notices)[1], syscall.EFBIG.Error()) {
			t.Errorf("got %q", *notices)
		}
	})
}
