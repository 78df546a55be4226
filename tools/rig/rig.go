// Package rig plays real programs on a virtual X display: it presses their
// keys and looks at their pixels. The end-to-end tests, the benchmark and the
// README's pictures use it; the game does not.
package rig

import (
	"fmt"
	"os"
	"slices"
	"time"
)

// T is the part of testing.TB that the rig needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// timeout is how long a wait may take before it fails. Emulators on a busy machine are slow.
const timeout = 40 * time.Second

// Until waits for a condition, and fails if it never comes.
func Until(t T, what string, condition func() bool) {
	t.Helper()
	if !comes(condition) {
		t.Fatalf("gave up waiting for %s", what)
	}
}

// comes waits for a condition, and reports whether it came in time.
func comes(condition func() bool) bool {
	for deadline := time.Now().Add(timeout); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Check fails on an error.
func Check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Scope runs f outside a test, and cleans up after it. A failure ends the program.
func Scope(f func(T)) {
	s := &scope{}
	defer func() {
		for _, cleanup := range slices.Backward(s.cleanups) {
			cleanup()
		}
	}()
	f(s)
}

type scope struct{ cleanups []func() }

func (s *scope) Helper()          {}
func (s *scope) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

// Fatalf panics, so that the enclosing scopes clean up too.
func (s *scope) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func (s *scope) TempDir() string {
	dir, err := os.MkdirTemp("", "snake-rig-")
	Check(s, err)
	s.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
