package daily_test

import (
	"fmt"
	"strings"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
)

// friendsResult is a result in a game that has no twists. The clock is as in "0:12.5" or "40 steps".
func friendsResult(score int, clock string) string {
	return fmt.Sprintf("Snake: %d in %s. Code %s", score, clock, challenge.Code(gametest.PlainChallenge(1)))
}

func accept(p *gametest.Player, result string) {
	p.T.Helper()
	p.Clipboard = result
	p.Paste()
	p.Choose("Play")
}

func TestAGameAgainstAFriendIsWonTiedOrLost(t *testing.T) {
	for score, verdict := range []string{"You won!", "You tied", "You hit the wall"} {
		p := gametest.NewPlayer(t, match.Classic)
		accept(p, friendsResult(score, "0:12.5"))
		gametest.EndWith(p, 1)
		p.Sees(verdict, fmt.Sprintf("Friend %d", score))
	}
}

func TestTheStripAndTheTitleShowAFriendsScore(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := gametest.NewPlayer(t, match.Classic, gametest.InLook(look))
		accept(p, friendsResult(1, "0:12.5"))
		p.Sees("Friend 1")
		gametest.ChaseScore(p, 2)
		p.Sees("Friend's 1 beaten")
		if title := p.Status().Title; !strings.HasSuffix(title, "Friend 1") {
			t.Errorf("the title is %q", title)
		}
	}
}

func TestAFriendsScoreOutlastsARetryAndAQuit(t *testing.T) {
	setup, err := challenge.Parse(friendsResult(23, "0:12.5"))
	if err != nil {
		t.Fatal(err)
	}
	p := gametest.NewPlayer(t, match.Arcade, func(c *game.Config) {
		c.Start = route.NewGame{Setup: challenge.AsDaily(setup, c.Now())}
	})
	gametest.EndWith(p, 1)
	p.Press("Enter")
	p.Sees("Friend 23")
	gametest.EatAnApple(p)
	p = p.Relaunch()
	p.Press("Enter")
	p.Sees("Friend 23")
}

func TestAFriendsGameIsPlayedAsTheFriendPlayedIt(t *testing.T) {
	for clock, turnBased := range map[string]bool{"40 steps": true, "0:12.5": false} {
		p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.TurnBased = !turnBased })
		accept(p, friendsResult(5, clock))
		gametest.EatAnApple(p)
		if p.Board().TurnBased != turnBased {
			t.Errorf("after a result in %s, turn-based is %v", clock, !turnBased)
		}
		p.Press("Escape")
		p.Settings.TurnBased = turnBased
		p.Press("Escape")
		if p.Own().Phase != screen.Paused {
			t.Error("a setting that has no say in the game restarted it")
		}
	}
}

func TestAFriendsBoardOffersNoRunWithoutThatFriend(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Pick(gametest.PlainChallenge(1))
	gametest.EatAnApple(p)
	p.Press("Space")
	accept(p, friendsResult(5, "0:12.5"))
	p.Press("Enter")
	p.Sees("Friend 5")
}

func TestAResultThatAChatHasWrappedIsAccepted(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	accept(p, "> Snake daily 2026-12-25: 23 in 1:04.5. Medium board, 5 apples. Speed 8. Code 1CM8G-\n> RHK3M")
	p.Sees("Friend 23")
}
