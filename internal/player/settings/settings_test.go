package settings

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
)

func sample(t *testing.T) (text string, s Settings) {
	t.Helper()
	data, err := os.ReadFile("testdata/v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	s = Default()
	s.Speed = 12
	s.Volume = 35
	s.Fullscreen = true
	s.Theme = "high-contrast"
	for i, key := range []control.Key{control.KeyI, control.KeyK, control.KeyJ, control.KeyL} {
		s.Keys[control.Directions()[i]][1].Key = key
	}
	s.Keys[control.Pause] = [2]control.Binding{{Key: control.KeyPad1, ByLabel: true}}
	return string(data), s
}

func TestVersion2Sample(t *testing.T) {
	data, err := os.ReadFile("testdata/v2.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := Default()
	want.TurnBased = true
	want.TwoButtons = true
	want.Size = 150
	want.Language = "pt_BR"
	want.Muted = true
	want.Look = Garden
	want.Motion = false
	want.Arcade, _ = match.ParseVariant("large", 5, "wrap,flip")
	want.LineUp = match.LineUp{match.WASD, match.Pad2, match.HardBot}
	want.Arena = "burrows"
	want.Keys[control.Up][1].Key = control.KeyISO
	want.Keys[control.Pause][1] = control.Binding{Key: control.KeyZ}
	if got, warnings, err := Parse(data); got != want || warnings != nil || err != nil {
		t.Errorf("got %+v, %q, %v", got, warnings, err)
	}
}

func TestVersion3Sample(t *testing.T) {
	data, err := os.ReadFile("testdata/v3.toml")
	if err != nil {
		t.Fatal(err)
	}
	got, warnings, err := Parse(data)
	if warnings != nil || err != nil {
		t.Fatalf("got %q, %v", warnings, err)
	}
	read := strings.ReplaceAll(got.String(), "=", " = ") + " "
	for line := range strings.Lines(strings.Replace(string(data), "start_on_home = true", `start = "home"`, 1)) {
		if !strings.HasPrefix(line, "version") && !strings.Contains(read, strings.TrimSpace(line)+" ") {
			t.Errorf("%q is not read", line)
		}
	}
	if again, _, _ := Parse(Format(got)); again != got {
		t.Errorf("written back as %v", again)
	}
}

func TestVersion4Sample(t *testing.T) {
	data, err := os.ReadFile("testdata/v4.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := Default()
	want.Speed = 9
	want.Start = StartClassic
	want.SeenHome = true
	want.Rumble = false
	want.Sensitivity = control.HighSensitivity
	if got, warnings, err := Parse(data); got != want || warnings != nil || err != nil {
		t.Errorf("got %+v, %q, %v", got, warnings, err)
	}
}

func TestTheOldSwitchForHomeBecomesTheStart(t *testing.T) {
	for text, want := range map[string]Start{
		"start_on_home = true":                  StartHome,
		"start_on_home = false":                 StartAuto,
		"start = classic\nstart_on_home = true": StartClassic,
	} {
		if got, warnings, err := Parse([]byte(text)); got.Start != want || warnings != nil || err != nil {
			t.Errorf("%q: got %q, %q, %v", text, got.Start, warnings, err)
		}
	}
	got, ok := Edit([]byte("version = 3\nstart_on_home = true # mine\n"), Default())
	if !ok || string(got) != "version = 4\nstart = \"auto\" # mine\n" {
		t.Errorf("got %q, %v", got, ok)
	}
}

func TestOnlyChoicesAreStored(t *testing.T) {
	s := Default()
	s.Volume = 10
	edited, _ := Edit(Format(Default()), s)
	for _, data := range [][]byte{Format(s), edited} {
		values, _, err := decode(string(data))
		if err != nil || fmt.Sprint(values) != "map[version:[4] volume:[10]]" {
			t.Errorf("got %v, %v", values, err)
		}
	}
}

func TestEditingAVersion1FileBringsItUpToDate(t *testing.T) {
	text, s := sample(t)
	s.Muted = true
	want := strings.Replace(text, "version = 1", "version = 4", 1) + "muted = true\n"
	if got, ok := Edit([]byte(text), s); !ok || string(got) != want {
		t.Errorf("got %q, %v", got, ok)
	}
}

func TestVersion1OpensAsPeopleSaveIt(t *testing.T) {
	text, want := sample(t)
	for name, text := range map[string]string{
		"as written":   text,
		"formatted":    string(Format(want)),
		"Notepad":      "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"),
		"capitals":     strings.ToUpper(text),
		"no quotes":    strings.ReplaceAll(text, `"`, ""),
		"curly quotes": strings.ReplaceAll(text, `"high-contrast"`, "“High contrast”"),
		"a table":      strings.ReplaceAll(strings.Replace(text, "keys.up", "[keys]\nup", 1), "keys.", ""),
		"no version":   strings.Replace(text, "version = 1", "", 1),
	} {
		if got, warnings, err := Parse([]byte(text)); got != want || warnings != nil || err != nil {
			t.Errorf("%s: got %+v, %q, %v", name, got, warnings, err)
		}
	}
}

func TestBadSettingKeepsItsDefaultAndSparesTheRest(t *testing.T) {
	want := Default()
	want.Volume = 10
	for line, says := range map[string]string{
		"speed = 31":             "speed must be a whole number from 2 to 30; using 6",
		"speed = 1":              "speed must be",
		"speed = fast":           "speed must be",
		"speed = 6.5":            "speed must be",
		"speed =":                "speed must be",
		"speed = 9\nSpeed = 8":   "speed must be",
		"fullscreen = 3":         "true or false",
		`theme = "pink"`:         `"high-contrast"`,
		`keys.up = ["Escape"]`:   "keys.up must be",
		`keys.up = []`:           "keys.up must be",
		`keys.up = ["Down","S"]`: "a key of its own",
		"sped = 9":               `"sped" is not a setting`,
		"volume = 20":            "line 2",
	} {
		got, warnings, err := Parse([]byte("volume = 10\n" + line + "\n"))
		if got != want || err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], says) {
			t.Errorf("%s: got %+v, %q, %v", line, got, warnings, err)
		}
	}
}

func TestOwnKeysDisplaceDefaultOnes(t *testing.T) {
	got, warnings, _ := Parse([]byte(`keys.up = "space"`))
	onlyP := [2]control.Binding{{Key: control.KeyP, ByLabel: true}}
	if got.Keys[control.Up][0].Key != control.KeySpace || got.Keys[control.Pause] != onlyP || warnings != nil {
		t.Errorf("got %v, %q", got.Keys, warnings)
	}
}

func TestUnusableFiles(t *testing.T) {
	for text, says := range map[string]string{
		"version = 99\nspeed = 9": "newer", "speed = 9\n\x00\x01": "line 2", "[keys": "line 1",
		"version = two": "whole number", "speed = 9\nDear diary": "line 2", "my speed = 9": "line 1",
	} {
		if got, _, err := Parse([]byte(text)); got != Default() || err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestOnlyCommentsMayFillTheFile(t *testing.T) {
	for text, isRead := range map[string]bool{
		strings.Repeat("# speed = 6, or so.\n", 2000):    true,
		"twists = [" + strings.Repeat(`"",`, 2000) + "]": false,
		strings.Repeat("a.", 2000) + "a = 1":             false,
		strings.Repeat("a", maxBytes) + " = 1":           false,
		"a = " + strings.Repeat("[", 2000):               false,
	} {
		if _, _, err := Parse([]byte(text)); (err == nil) != isRead {
			t.Errorf("%.20q: got %v", text, err)
		}
	}
}

func TestAnotherEncodingIsToldToUseUTF8(t *testing.T) {
	for _, text := range []string{"s\x00=\x009\x00\n\x00", "theme = \x93default\x94"} {
		_, warnings, err := Parse([]byte(text))
		if said := fmt.Sprint(warnings, err); !strings.Contains(said, "save the file as UTF-8") {
			t.Errorf("%q: got %s", text, said)
		}
	}
	if got, warnings, err := Parse([]byte("speed = 9 # \xe9t\xe9")); got.Speed != 9 || warnings != nil || err != nil {
		t.Errorf("with such a comment, got %v, %q, %v", got, warnings, err)
	}
}

func TestEditKeepsWhatThePlayerWrote(t *testing.T) {
	before := "# mine\r\nSpeed = 9  # \"brisk\"\r\ntheme = pink\r\n[keys]\r\nmute = \"#\"\r\n"
	s, _, _ := Parse([]byte(before))
	s.Speed = 10
	s.Volume = 50
	want := "# mine\r\nSpeed = 10  # \"brisk\"\r\ntheme = pink\r\nvolume = 50\r\n[keys]\r\nmute = \"#\"\r\n"
	if got, ok := Edit([]byte(before), s); !ok || string(got) != want {
		t.Errorf("got %q, %v", got, ok)
	}
	s.Keys[control.Up][0].Key = control.KeyI
	if got, ok := Edit([]byte(before), s); !ok || !strings.Contains(string(got), "\nup = [\"I\", \"W\"]") {
		t.Errorf("got %q, %v", got, ok)
	}
}

func TestTheEndsOfEachRangeAreAllowed(t *testing.T) {
	for _, ends := range [][2]int{{2, 0}, {30, 100}} {
		want := Default()
		want.Speed = ends[0]
		want.Volume = ends[1]
		if got, warnings, err := Parse(Format(want)); got != want || warnings != nil || err != nil {
			t.Errorf("%v: got %+v, %q, %v", ends, got, warnings, err)
		}
	}
}

func TestBadKeysYieldLikeDefaultOnes(t *testing.T) {
	got, warnings, _ := Parse([]byte("keys.up = \"space\"\nkeys.pause = \"Escape\""))
	up := got.Keys[control.Up][0].Key
	pause := got.Keys[control.Pause][0].Key
	if up != control.KeySpace || pause != control.KeyP || len(warnings) != 1 {
		t.Errorf("got %v, %q", got.Keys, warnings)
	}
}

func TestAFreshFileExplainsEachSettingOnce(t *testing.T) {
	text := string(Format(Default()))
	const speed = "\n# speed: a whole number from 2 to 30\n"
	if strings.Count(text, speed) != 1 || strings.Count(text, "# keys.up: one or two keys") != 1 {
		t.Errorf("got %s", text)
	}
}

func TestEditAtTheFirstLine(t *testing.T) {
	s := Default()
	s.Speed = 9
	for before, want := range map[string]string{
		"speed = 6\n":   "speed = 9\n",
		"version = 1\n": "version = 4\nspeed = 9\n",
		"version = 3\n": "version = 4\nspeed = 9\n",
		"[keys]\n":      "speed = 9\n[keys]\n",
	} {
		if got, ok := Edit([]byte(before), s); !ok || string(got) != want {
			t.Errorf("%q became %q, %v", before, got, ok)
		}
	}
}

func TestEditGivesUpRatherThanLoseAChange(t *testing.T) {
	s := Default()
	s.Speed = 9
	for _, text := range []string{"version = 99\n", "speed = 7\nSpeed = 8\n"} {
		if got, ok := Edit([]byte(text), s); ok {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Format(Default()))
	f.Add([]byte("speed = fast\n[keys]\nup = [W, I] # x"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, _, _ := Parse(data)
		if again, warnings, err := Parse(Format(s)); again != s || warnings != nil || err != nil {
			t.Errorf("%+v comes back as %+v, %q, %v", s, again, warnings, err)
		}
	})
}
