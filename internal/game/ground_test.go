package game

import (
	"slices"
	"testing"
	"time"

	"snake/internal/game/looks"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/garden"
	"snake/internal/view/look"
)

// standsOn knows a ground by the colour around the board.
func (p *player) standsOn(ground look.Ground) {
	p.t.Helper()
	p.Draw(p.canvas)
	if p.canvas.Scene().Background != garden.GroundTheme(p.ui.Looks.Theme(), ground).Board {
		p.t.Errorf("the ground is not %s in %q", ground, p.text())
	}
}

func TestTheSettingsNameEveryGround(t *testing.T) {
	same := func(name string, ground look.Ground) bool { return name == string(ground) }
	if !slices.EqualFunc(settings.Grounds(), look.Grounds(), same) {
		t.Errorf("the settings have %v, and the looks %v", settings.Grounds(), look.Grounds())
	}
}

func TestTheChosenGroundIsRememberedForArcadeVersusAndTheirReplays(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.standsOn(look.Lawn)
	p.ui.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.choose("Ground", "Ground", "Play")
	p.standsOn(look.Frost)
	p.crashEast()

	p = p.relaunch()
	p.ui.Nav.Go(route.Watch{Game: p.savedReplay(profile.LastGame)})
	p.standsOn(look.Frost)
	p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus}})
	p.standsOn(look.Frost)
}

func TestBlocksOfferNoGround(t *testing.T) {
	p := newPlayer(t, match.Arcade, inLook(settings.Blocks))
	p.ui.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.doesNotSee("Ground")
}

func TestFiveDaysHaveFiveGrounds(t *testing.T) {
	p := newPlayer(t, match.Classic)
	seen := map[look.Ground]bool{}
	for day := 1; day <= 5; day++ {
		date := time.Date(2025, 3, day, 0, 0, 0, 0, time.UTC)
		p.ui.Nav.Go(route.NewGame{Setup: challenge.Daily(date)})
		p.standsOn(looks.DailyGround(date))
		seen[looks.DailyGround(date)] = true
	}
	if len(seen) != len(look.Grounds()) {
		t.Errorf("saw only %v", seen)
	}
}

func TestAMazeIsPlayedOnTheGroundOfItsWorld(t *testing.T) {
	p := newPlayer(t, match.Classic)
	levels := p.Mazes().Campaign.Levels()
	for world, ground := range look.Grounds() {
		p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: levels[6*world]}})
		p.standsOn(ground)
	}
}
