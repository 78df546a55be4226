package settings

import (
	"strings"
	"testing"
)

func TestTheAutomaticArenaIsHiddenFromVersion2(t *testing.T) {
	fresh := Format(Default())
	text := string(fresh)
	if !strings.Contains(text, "\nversion = 2\n") || !strings.Contains(text, "\n# arena = \"auto\"\n") {
		t.Errorf("a fresh file is %s", fresh)
	}
	s := Default()
	s.Arena = "square"
	edited, ok := Edit(fresh, s)
	if read, _, _ := Parse(edited); !ok || read != s || !strings.Contains(string(edited), "\nversion = 2\n") {
		t.Errorf("with an arena it is %s", edited)
	}
}

func TestBadAssistsAndVersusSpeedsAreRefused(t *testing.T) {
	for _, line := range []string{"assisted = [0]", "assisted = [1, 5]", `assisted = ["wasd"]`, "versus_speed = 1"} {
		got, warnings, err := Parse([]byte("version = 3\n" + line))
		if got != Default() || len(warnings) != 1 || err != nil {
			t.Errorf("%s gave %v, %q, %v", line, got, warnings, err)
		}
	}
}
