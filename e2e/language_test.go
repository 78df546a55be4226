package e2e

import (
	"strings"
	"testing"
)

func TestTheWindowFollowsTheLanguageAndTheTerminalDoesNot(t *testing.T) {
	d := desktop(t)
	for _, run := range []struct{ words, title string }{
		{"LANG=de_DE.UTF-8 snake", "Rekord"},
		{"LANG=de_DE.UTF-8 LANGUAGE=xx:ru snake", "Рекорд"},
		{"LANG=de_DE.UTF-8 snake --language EN", "High score"},
	} {
		p := d.Launch(strings.Fields(strings.Replace(run.words, "snake", snake, 1))...)
		p.AwaitTitle(run.title)
		p.ClickClose()
	}
	const sample = "../internal/replay/testdata/v2-daily.replay"
	if english, german := d.Run(snake, "--verify", sample), d.Run("LANG=de_DE.UTF-8", snake, "--language", "de", "--verify", sample); german != english {
		t.Errorf("--verify printed %q, and in English %q", german, english)
	}
}
