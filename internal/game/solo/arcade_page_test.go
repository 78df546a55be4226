package solo_test

import (
	"image"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/world"
)

func onArcadePage(t *testing.T, tweaks ...func(*game.Config)) *gametest.Player {
	open := func(c *game.Config) { c.Start = route.ChooseMode{Mode: match.Arcade} }
	p := gametest.NewPlayer(t, match.Arcade, append(tweaks, open)...)
	p.Settle()
	return p
}

func TestTheArcadePageSavesAndPlaysItsMix(t *testing.T) {
	p := onArcadePage(t)
	p.Choose("Board", "Apples", "Speed", "Mirror", "Haste", "Drift", "Drift", "Play")
	want, _ := match.ParseVariant("large", 5, "mirror,haste")
	if p.Board().Variant != want || p.Board().Speed != 8 || p.SavedSettings().Arcade != want {
		t.Errorf("playing %+v, and saved %v", p.Board().Setup, p.SavedSettings().Arcade)
	}
}

func TestOnTheArcadePageEnterPlaysAtFirstAndStartAlways(t *testing.T) {
	byKey := onArcadePage(t)
	byKey.Press("Enter")
	byPad := onArcadePage(t)
	byPad.MoveTo("Wrap")
	byPad.PressPad(1, control.Down)
	byPad.Sees("Start: play")
	byPad.PressPad(1, control.Menu)
	if byKey.Board() == nil || byPad.Board() == nil {
		t.Errorf("by key %q, and by pad %q", byKey.Text(), byPad.Text())
	}
}

func TestACardSavesOnlyItsOwnTwist(t *testing.T) {
	p := onArcadePage(t, gametest.WithTwists("wrap"))
	p.Click("Flip")
	if saved := match.FormatTwists(p.SavedSettings().Arcade.Twists); saved != "flip" {
		t.Errorf("saved %q", saved)
	}
}

func TestEveryCardIsReachedAndExplained(t *testing.T) {
	for _, size := range []image.Point{{320, 240}, {480, 320}, {640, 480}, {480, 800}, {1920, 1080}} {
		p := onArcadePage(t)
		p.ResizeTo(size.X, size.Y)
		if layout := p.Layout(); len(gametest.Ways(layout)) != len(layout.Controls) {
			t.Errorf("at %v, some controls are out of reach", size)
		}
		p.Sees("Wrap", "Play")
		twist := world.AllTwists()[len(world.AllTwists())-1]
		p.MoveTo(twist.Title)
		p.Sees(twist.Title + ": " + twist.Blurb)
	}
}

func TestNothingMovesWhenTheMedalsArrive(t *testing.T) {
	p := onArcadePage(t)
	places := func() (rects []image.Rectangle) {
		for _, c := range p.Layout().Controls {
			rects = append(rects, c.Rect)
		}
		return rects
	}
	p.HoldsResults = true
	p.Choose("Flip")
	p.DoesNotSee("42")
	before := places()
	p.DeliverResults()
	p.Sees("12|25|42")
	if !slices.Equal(places(), before) {
		t.Errorf("%v became %v", before, places())
	}
}

func TestEachMixShowsItsOwnBest(t *testing.T) {
	plain := match.Setup{Mode: match.Arcade, Speed: 6, Variant: match.DefaultVariant()}
	p := onArcadePage(t, func(c *game.Config) { c.Scores.Put(scores.Entry{Table: profile.TableOf(plain), Score: 34}) })
	p.Sees("Best 34")
	p.Choose("Speed")
	p.Sees("Not played yet")
}

func TestAMixWithNoMedalsSaysWhy(t *testing.T) {
	onArcadePage(t, gametest.WithTwists("peaceful")).Sees("Peaceful games have no medals.")
	onArcadePage(t, gametest.TurnBased).Sees("Turn-based games have no medals.")
}

func TestSurpriseMePicksAMixAndLeavesTheSpeed(t *testing.T) {
	const seed = 5
	p := onArcadePage(t, func(c *game.Config) {
		c.Settings.Speed = 4
		c.Seed = func() uint64 { return seed }
	})
	p.Choose("Surprise me", "Play")
	if want, _ := challenge.Surprise(seed); p.Board().Variant != want || p.Board().Speed != 4 {
		t.Errorf("playing %+v, want %v", p.Board().Setup, want)
	}
}

func TestOnlyTheGardenOffersAGround(t *testing.T) {
	p := onArcadePage(t)
	p.Choose("Ground", "Play")
	gametest.StandsOn(p, "dunes")
	onArcadePage(t, gametest.InLook(settings.Blocks)).DoesNotSee("Ground")
}
