package app

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"snake/tools/rig"
)

func readSources(t *testing.T, patterns ...string) string {
	t.Helper()
	var all strings.Builder
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("there is no %s", pattern)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			rig.Check(t, err)
			all.Write(source)
		}
	}
	return all.String()
}

// The compiler does not check that a type switch is complete, so this test reads the source.
func TestEveryEffectHasAHandler(t *testing.T) {
	declared := readSources(t, "../player/effect/*.go")
	effects := regexp.MustCompile(`func \((?:\w+ )?\*?(\w+)\) isEffect\(\)`).FindAllStringSubmatch(declared, -1)
	if len(effects) == 0 {
		t.Fatal("found no effects")
	}
	handlers := readSources(t, "effects.go", "../player/store/perform.go")
	for _, effect := range effects {
		if !regexp.MustCompile(`case .*\beffect\.` + effect[1] + `\b`).MatchString(handlers) {
			t.Errorf("effect.%s would be dropped: add a case to app.perform or store.Perform", effect[1])
		}
	}
}
