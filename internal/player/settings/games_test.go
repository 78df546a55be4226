package settings

import "testing"

func TestBadAssistsAndVersusSpeedsAreRefused(t *testing.T) {
	for _, line := range []string{"assisted = [0]", "assisted = [1, 5]", `assisted = ["wasd"]`, "versus_speed = 1"} {
		got, warnings, err := Parse([]byte("version = 3\n" + line))
		if got != Default() || len(warnings) != 1 || err != nil {
			t.Errorf("%s gave %v, %q, %v", line, got, warnings, err)
		}
	}
}
