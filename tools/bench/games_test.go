package main

import (
	"testing"
	"time"

	"snake/internal/game/campaign"
	"snake/internal/player/replay"
)

func TestEveryReplayOutlastsItsMeasurementAndHasBitesAndItsGround(t *testing.T) {
	mazes := campaign.New(nil)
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
			if r.Level != nil && (mazes.Number(r.Level) == 0 || mazes.Ground(r.Level) != g.ground) {
				t.Errorf("%s is not a maze of that world", g.name)
			}
		}
	}
}
