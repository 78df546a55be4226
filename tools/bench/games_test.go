package main

import (
	"testing"
	"time"

	"snake/internal/game/mazes"
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/view/look"
)

func TestEveryReplayOutlastsItsMeasurementAndHasBitesAndItsGround(t *testing.T) {
	campaign := mazes.NewCampaign(nil, nil)
	for _, kind := range []string{"arcade-small", "arcade-medium", "maze", "feast"} {
		for _, g := range onEveryGround(kind) {
			data, err := replays.ReadFile("games/" + g.name + ".replay")
			if err != nil {
				t.Fatal(err)
			}
			r, err := replay.Parse(data)
			if err != nil {
				t.Fatalf("%s: %v", g.name, err)
			}
			length := time.Duration(r.Steps) * time.Second / time.Duration(r.Speed)
			if length < gameLength+10*time.Second || r.Eaten < 10 {
				t.Errorf("%s lasts %v, with %d bites", g.name, length, r.Eaten)
			}
			if r.Level != nil && !isOn(campaign, r.Level, g.ground) {
				t.Errorf("%s is not a maze of that world", g.name)
			}
		}
	}
}

// isOn reports whether a maze is one of the game's own on a ground.
func isOn(campaign *mazes.Campaign, played *maze.Level, ground look.Ground) bool {
	level, found := campaign.WithID(played.ID())
	return found && level.Group.Ground == ground
}
