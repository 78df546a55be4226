package game_test

import (
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/text/locale"
)

func TestTheLanguageFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	german := func(c *game.Config) { c.Languages = []string{"tlh", "de_AT.UTF-8"} }
	p := gametest.NewPlayer(t, match.Classic, german)
	p.FromHome("Einstellungen", "English")
	p.Sees("Settings", "English")
	if saved := p.SavedSettings().Language; saved != locale.English {
		t.Errorf("saved %q", saved)
	}
	p.Computer.Launch(t, match.Classic, german).Sees("High score")
}

func TestAWarningSaysWhatItIsAboutInThePlayersLanguage(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.Speaking("de"))
	p.Notify("the disk is full")
	p.Sees("Datei:|the disk is full")
}

func TestAPlayersMazeKeepsItsName(t *testing.T) {
	level, err := maze.Parse([]byte("name: Daisy\n.....\n.....\n..S..\n.....\n.....\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	gametest.NewPlayer(
		t,
		match.Maze,
		gametest.Speaking("de"),
		func(c *game.Config) { c.Start = gametest.RouteToMaze(level) },
	).Sees(
		"Daisy",
	)
	gametest.NewPlayer(t, match.Maze, gametest.Speaking("de")).DoesNotSee("Open field")
}
