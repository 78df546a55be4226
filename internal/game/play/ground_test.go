package play_test

import (
	"slices"
	"testing"
	"time"

	"snake/internal/game/gametest"
	"snake/internal/game/looks"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/look"
)

func TestTheSettingsNameEveryGround(t *testing.T) {
	same := func(name string, ground look.Ground) bool { return name == string(ground) }
	if !slices.EqualFunc(settings.Grounds(), look.Grounds(), same) {
		t.Errorf("the settings have %v, and the looks %v", settings.Grounds(), look.Grounds())
	}
}

func TestTheChosenGroundIsRememberedForArcadeVersusAndTheirReplays(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	gametest.StandsOn(p, look.Lawn)
	p.UI.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.Choose("Ground", "Ground", "Play")
	gametest.StandsOn(p, look.Frost)
	gametest.CrashEast(p)

	p = p.Relaunch()
	p.UI.Nav.Go(route.Watch{Game: p.SavedReplay(profile.LastGame)})
	gametest.StandsOn(p, look.Frost)
	p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus}})
	gametest.StandsOn(p, look.Frost)
}

func TestBlocksOfferNoGround(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.InLook(settings.Blocks))
	p.UI.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.DoesNotSee("Ground")
}

func TestFiveDaysHaveFiveGrounds(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	seen := map[look.Ground]bool{}
	for day := 1; day <= 5; day++ {
		date := time.Date(2025, 3, day, 0, 0, 0, 0, time.UTC)
		p.UI.Nav.Go(route.NewGame{Setup: challenge.Daily(date)})
		gametest.StandsOn(p, looks.DailyGround(date))
		seen[looks.DailyGround(date)] = true
	}
	if len(seen) != len(look.Grounds()) {
		t.Errorf("saw only %v", seen)
	}
}

func TestAMazeIsPlayedOnTheGroundOfItsWorld(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	levels := maze.Levels()
	for world, ground := range look.Grounds() {
		p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: levels[6*world]}})
		gametest.StandsOn(p, ground)
	}
}
