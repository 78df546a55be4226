package challenge

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// withHaste is a game that needs the second version of the code.
func withHaste() match.Setup {
	twists, _ := match.ParseTwists("wrap,haste")
	variant := match.Variant{Board: match.Medium, Apples: 3, Twists: twists}
	return match.Setup{Mode: match.Arcade, Challenge: true, Speed: 8, Seed: 123456, Variant: variant}
}

// sealed is a code with these digits and a correct check.
func sealed(digits ...byte) string { return spell(append(digits, checkDigit(digits))) }

// A failure here means that a code which people have shared names another game.
func TestCodesOfEachVersionNeverChange(t *testing.T) {
	christmasGame := Daily(christmas())
	christmasGame.Day = ""
	for code, want := range map[string]match.Setup{"1CM8G-RHK3M": christmasGame, "2A020-2G3RJ08": withHaste()} {
		got, err := Parse(code)
		if err != nil || !reflect.DeepEqual(got, want) || Code(want) != code {
			t.Errorf("%s gives %+v, %v, and that game is now %s", code, got, err, Code(want))
		}
	}
}

func TestEveryGameHasACodeOfTheOldestVersionWithRoom(t *testing.T) {
	random := world.NewRandom(1)
	sloppy := strings.NewReplacer("1", "l", "0", "O", "-", " \u2013 ", "v", "u")
	for twists := range world.Twists(1) << len(world.AllTwists()) {
		want := match.Setup{Mode: match.Arcade, Challenge: true}
		want.Speed = 2 + random.Below(29)
		want.Seed = uint64(random.Below(match.ArcadeSeeds))
		want.Variant.Board = match.Boards()[random.Below(3)]
		want.Variant.Apples = match.AppleCounts()[random.Below(3)]
		want.Variant.Twists = twists

		code := Code(want)
		if isVersion1 := code[0] == '1' && len(code) == 11; isVersion1 != (twists.Version() <= 2) {
			t.Fatalf("%v has the code %s", twists.Names(), code)
		}
		typed := " " + sloppy.Replace(strings.ToLower(code)) + "\r\n"
		text := []string{code, typed, strings.ReplaceAll(code, "-", "")}[random.Below(3)]
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q gives %+v, %v", text, got, err)
		}
	}
}

// slipsOf lists a code with each character left out, replaced, or swapped with another.
func slipsOf(code string) (slips []string) {
	for i := range code {
		slips = append(slips, code[:i]+code[i+1:])
		for _, wrong := range Alphabet {
			slips = append(slips, code[:i]+string(wrong)+code[i+1:])
		}
		for j := range i {
			swapped := []byte(code)
			swapped[i], swapped[j] = swapped[j], swapped[i]
			slips = append(slips, string(swapped))
		}
	}
	return slips
}

func TestEverySlipIsCaught(t *testing.T) {
	for _, setup := range []match.Setup{Daily(christmas()), withHaste()} {
		code := strings.ReplaceAll(Code(setup), "-", "")
		for _, slip := range slipsOf(code) {
			_, err := Parse(slip)
			if slip != code && (!errors.Is(err, ErrMistyped) || CheckEntry(slip).Complete()) {
				t.Errorf("%s for %s: %v", slip, code, err)
			}
		}
	}
}

func TestBadTextIsExplained(t *testing.T) {
	newer := sealed(3, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9)
	unknownTwist := withHaste()
	unknownTwist.Variant.Twists = 1 << 19
	for text, want := range map[string]string{
		"":                                  "not a challenge",
		"shall we play a game or not?":      "not a challenge",
		"2026-02-30":                        "no such date",
		newer:                               "newer Snake",
		"Snake: 4 in 0:09. " + newer:        "newer Snake",
		Code(unknownTwist):                  "newer Snake",
		sealed(1, 31, 31, 0, 0, 0, 0, 0, 0): "mistyped",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnEntryIsCompleteOnlyAtItsLastCharacter(t *testing.T) {
	for _, setup := range []match.Setup{Daily(christmas()), withHaste()} {
		code := Code(setup)
		typed := strings.ToLower(strings.ReplaceAll(code, "-", ""))
		for n := 1; n <= len(typed); n++ {
			entry := CheckEntry(typed[:n])
			if entry.Err != nil || entry.Missing != len(typed)-n || !strings.HasPrefix(code, entry.Text) {
				t.Errorf("%s gives %+v", typed[:n], entry)
			}
		}
		if entry := CheckEntry(typed); !entry.Complete() || entry.Text != code || Code(entry.Setup) != code {
			t.Errorf("%s gives %+v", typed, entry)
		}
	}
}

func TestAHopelessEntryIsReportedAtOnce(t *testing.T) {
	for text, want := range map[string]error{
		"":             nil,
		"A":            ErrMistyped,
		"0":            ErrMistyped,
		"3":            ErrNewer,
		"1Cé":          ErrMistyped,
		"1CM8G-RHK3N":  ErrMistyped,
		"1CM8G-RHK3M0": ErrMistyped,
	} {
		if entry := CheckEntry(text); !errors.Is(entry.Err, want) || entry.Complete() {
			t.Errorf("%q gives %+v", text, entry)
		}
	}
}
