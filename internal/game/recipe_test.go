package game_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

func TestEveryModeIsPlayedScoredSavedAndVerified(t *testing.T) {
	for _, kind := range match.Kinds() {
		t.Run(string(kind.Mode), func(t *testing.T) {
			p := gametest.NewPlayer(t, kind.Mode)
			p.Begin()
			for tries := 0; p.Board().Eaten() == 0 && tries < 1000; tries++ {
				gametest.ChaseApple(p, 1)
				if p.Own().Phase == screen.Ended {
					p.Press("Enter")
				}
			}
			played := p.Board()
			p.CloseWindow()
			saved := p.SavedReplay(profile.LastGame)
			if saved.Mode != kind.Mode || saved.Eaten != 1 || !slices.Equal(saved.Scores, played.Scores()) {
				t.Errorf("saved %+v", saved)
			}
			high := p.SavedScores().High(profile.TableOf(played.Setup))
			if high != played.Score() || kind.Ranked() && high == 0 {
				t.Errorf("a score of %d is entered as %d", played.Score(), high)
			}
		})
	}
}

// The mode in the manual's recipe is laid over the source, and put through every test that ranges over the modes.
func TestTheRecipeAddsAMode(t *testing.T) {
	manual, manualErr := os.ReadFile("../../docs/developers/recipes.md")
	table, tableErr := os.ReadFile("../modes/match/mode.go")
	recipe := regexp.MustCompile("(?s)```go\n(package match.*?)```").FindSubmatch(manual)
	if err := errors.Join(manualErr, tableErr); err != nil || recipe == nil {
		t.Fatal("found no recipe:", err)
	}

	dir := t.TempDir()
	create := func(name string, data []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	withSprint := strings.Replace(string(table), "walls,", "walls, sprint,", 1)
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": {
		"../modes/match/sprint.go": create("sprint.go", recipe[1]),
		"../modes/match/mode.go":   create("mode.go", []byte(withSprint)),
	}})
	output, err := exec.Command("go", "test", "-overlay", create("overlay.json", overlay), "-vet=off", "-v",
		"-run", "EveryMode|Sketch|AutoKeepsBlocks", ".", "./home", "../modes/match").CombinedOutput()
	if err != nil || !strings.Contains(string(output), "PASS: TestEveryModeIsPlayedScoredSavedAndVerified/sprint") {
		t.Errorf("%v\n%s", err, output)
	}
}
