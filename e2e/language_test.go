package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheWindowFollowsTheLanguage(t *testing.T) {
	t.Parallel()
	for command, title := range map[string]string{
		"LANG=de_DE.UTF-8 snake":                "Rekord",
		"LANG=de_DE.UTF-8 LANGUAGE=xx:ru snake": "Рекорд",
		"LANG=de_DE.UTF-8 snake --language EN":  "High score",
	} {
		t.Run(title, func(t *testing.T) {
			desktop(t).Launch(strings.Fields(strings.Replace(command, "snake", snake, 1))...).AwaitTitle(title)
		})
	}
}

func TestVerifyPrintsTheSameInAnyLanguage(t *testing.T) {
	const sample = "../internal/player/replay/testdata/v2-daily.replay"
	d := desktop(t)
	english := d.Run(snake, "--verify", sample)
	if german := d.Run("LANG=de_DE.UTF-8", snake, "--language", "de", "--verify", sample); german != english {
		t.Errorf("it printed %q, and in English %q", german, english)
	}
}

func TestDeadKeysComposeInAName(t *testing.T) {
	for _, lang := range []string{"LANG=C", "LANG=C.UTF-8"} {
		t.Run(lang, func(t *testing.T) {
			d := desktop(t)
			d.Run("setxkbmap", "es")
			p := d.Launch(lang, snake, "--edit", filepath.Join(d.Home, "new.txt"))
			p.AwaitTitle("Editing new")
			openNamePrompt(p)
			p.Press("j", "a", "r", "d", "dead_acute", "i", "n", "Return")
			awaitFile(t, d, "new.txt", "name: jardín\n")
		})
	}
}
