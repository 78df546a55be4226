package app

import (
	"os"
	"strings"
	"testing"

	"snake/tools/rig"
)

func TestAnAcuteAndACMakeACedillaInPortuguese(t *testing.T) {
	for language, want := range map[string][]string{
		"pt_BR.UTF-8": {"<dead_acute> <c> : U00E7", "<dead_acute> <C> : U00C7"},
		"pl_PL.UTF-8": {"<dead_acute> <c> : U0107", "<dead_acute> <C> : U0106"},
	} {
		for _, name := range []string{"XCOMPOSEFILE", "LC_ALL", "LC_CTYPE"} {
			t.Setenv(name, "")
		}
		t.Setenv("LANG", language)
		useSmallComposeTable()
		table, err := os.ReadFile(os.Getenv("XCOMPOSEFILE"))
		rig.Check(t, err)
		for _, line := range want {
			if !strings.Contains(string(table), line) {
				t.Errorf("%s lacks %q", language, line)
			}
		}
	}
}
