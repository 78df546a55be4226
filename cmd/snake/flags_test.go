package main

import (
	"flag"
	"os"
	"strings"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/world"
)

func TestFlagsChooseAMode(t *testing.T) {
	for line, want := range map[string]match.Mode{
		"":                                    match.Classic,
		"--mode puzzle":                       puzzleMode,
		"--twists haste":                      match.Arcade,
		"--mode arcade --board small":         match.Arcade,
		"--mode arcade --daily":               match.Arcade,
		"--mode walls --demo":                 match.Walls,
		"--arena meadow":                      match.Versus,
		"--mode feast --arena meadow":         match.Feast,
		"--mode together":                     match.Together,
		"--mode Together --seats arrows,wasd": match.Together,
	} {
		if o, err := parseFlags(strings.Fields(line)); err != nil || o.mode != want {
			t.Errorf("%q gives %s, %v", line, o.mode, err)
		}
	}
}

func TestFlagsForDifferentGamesAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"--mode feast --twists wrap":   "--twists is only for --mode arcade, not feast",
		"--mode classic --board small": "--board is only for --mode arcade, not classic",
		"--mode arcade --arena meadow": "--arena is only for --mode versus, feast or together, not arcade",
		"--twists wrap --arena meadow": "--twists and --arena cannot be used together",
		"--mode feast --daily":         "--mode and --daily cannot be used together",
		"--mode puzzle --board small":  "--board is only for --mode arcade, not puzzle",
		"--mode puzzle --demo":         "--mode and --demo cannot be used together",
		"--kiosk --edit a.txt":         "--kiosk and --edit cannot be used together",
		"--idle 30":                    "--idle is only for --kiosk",
		"--kiosk --idle 0":             "want a whole number of seconds from 1",
		"--daily --speed 9":            "--daily sets its own speed",
	} {
		if _, err := parseFlags(strings.Fields(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", line, err, want)
		}
	}
}

func TestAChallengeTakesAFriendsWholeResult(t *testing.T) {
	o, err := parseFlags([]string{"--challenge", "Snake: 23 in 310 steps. Turn-based. Code 1CM8G-\nRHK3M"})
	if err != nil {
		t.Fatal(err)
	}
	if got := o.games.challenge; got.Friend.Score != 23 || !got.TurnBased {
		t.Errorf("got %+v", got)
	}
}

func TestTheHelpNamesEveryModeTwistAndArenaWithinItsWidth(t *testing.T) {
	names := append(namesOf(modes()), namesOf(match.Arenas())...)
	for _, twist := range world.AllTwists() {
		names = append(names, twist.Name)
	}
	for _, name := range names {
		if !strings.Contains(usage("snake"), " "+name) {
			t.Errorf("the help lacks %s", name)
		}
	}
	for line := range strings.SplitSeq(usage("snake"), "\n") {
		if len(line) > helpWidth {
			t.Errorf("too long: %s", line)
		}
	}
}

func TestTheHelpNamesTheProgramAsItWasStarted(t *testing.T) {
	for path, want := range map[string]string{"/usr/games/snake-sdl": "snake-sdl", "snake.exe": "snake"} {
		if help := usage(path); !strings.HasPrefix(help, "Usage: "+want+" [") {
			t.Errorf("the help of %s begins %.30q", path, help)
		}
	}
}

func TestTheHelpAndTheManPageHaveEveryFlag(t *testing.T) {
	source, err := os.ReadFile("../../packaging/linux/snake.6")
	if err != nil {
		t.Fatal(err)
	}
	manPage := strings.ReplaceAll(string(source), `\-`, "-")
	new(options).flagSet().VisitAll(func(f *flag.Flag) {
		if !strings.Contains(usage("snake"), "  --"+f.Name) {
			t.Errorf("the help lacks --%s", f.Name)
		}
		if !strings.Contains(manPage, " --"+f.Name) {
			t.Errorf("the man page lacks --%s", f.Name)
		}
	})
}
