package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/game/mazes"
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/view/look"
)

func TestEveryReplayOutlastsItsMeasurementAndHasBitesAndItsGround(t *testing.T) {
	campaign := mazes.NewCampaign(nil, nil)
	files, err := replays.ReadDir("games")
	if err != nil {
		t.Fatal(err)
	}
	var grounds []look.Ground
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".replay")
		r, err := replay.Load("games/" + file.Name())
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		length := time.Duration(r.Steps) * time.Second / time.Duration(r.Speed)
		if length < gameLength+10*time.Second || r.Eaten < 10 {
			t.Errorf("%s lasts %v, with %d bites", name, length, r.Eaten)
		}
		ground := look.Ground(strings.TrimPrefix(name, "maze-"))
		if r.Level != nil && isOn(campaign, r.Level, ground) {
			grounds = append(grounds, ground)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(grounds)), slices.Sorted(slices.Values(look.Grounds()))) {
		t.Errorf("only %v have a maze of their own world", grounds)
	}
}

func TestWordsChooseSectionsAndGames(t *testing.T) {
	for words, want := range map[string]string{
		"feast classic": "[costs floors classic] 1",
		"costs maze":    "[costs] 1",
		"floors turn":   fmt.Sprint("[floors turn] ", len(realGames())),
	} {
		b := bench{grounds: look.Grounds()}
		sections, err := b.choose(strings.Fields(words))
		if got := fmt.Sprint(namesOf(sections), len(b.games)); got != want || err != nil {
			t.Errorf("%q chose %s, not %s: %v", words, got, want, err)
		}
	}
	b := bench{grounds: look.Grounds()}
	if _, err := b.choose([]string{"faest"}); err == nil {
		t.Error("a misspelt word was accepted")
	}
}

// isOn reports whether a maze is one of the game's own on a ground.
func isOn(campaign *mazes.Campaign, played *maze.Level, ground look.Ground) bool {
	level, found := campaign.WithID(played.ID())
	return found && level.Group.Ground == ground
}
