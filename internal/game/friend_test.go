package game

import (
	"fmt"
	"strings"
	"testing"

	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
)

// friendsResult is a result in a game that has no twists. The clock is as in "0:12.5" or "40 steps".
func friendsResult(score int, clock string) string {
	return fmt.Sprintf("Snake: %d in %s. Code %s", score, clock, challenge.Code(plainChallenge(1)))
}

func (p *player) accept(result string) {
	p.t.Helper()
	p.clipboard = result
	p.paste()
	p.choose("Play")
}

func TestAGameAgainstAFriendIsWonTiedOrLost(t *testing.T) {
	for score, verdict := range []string{"You won!", "You tied", "You lost"} {
		p := newPlayer(t, match.Classic)
		p.accept(friendsResult(score, "0:12.5"))
		p.endWith(1)
		p.sees(verdict, fmt.Sprintf("Your friend scored %d.", score))
	}
}

func TestTheStripAndTheTitleShowAFriendsScore(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := newPlayer(t, match.Classic, inLook(look))
		p.accept(friendsResult(1, "0:12.5"))
		p.sees("Friend 1")
		p.chaseScore(2)
		p.sees("Friend's 1 beaten")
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
	p := newPlayer(t, match.Arcade, func(c *Config) { c.Start = route.NewGame{Setup: challenge.AsDaily(setup, c.Now())} })
	p.endWith(1)
	p.press("Enter")
	p.sees("Friend 23")
	p.eatAnApple()
	p = p.relaunch()
	p.press("Enter")
	p.sees("Friend 23")
}

func TestAFriendsGameIsPlayedAsTheFriendPlayedIt(t *testing.T) {
	for clock, turnBased := range map[string]bool{"40 steps": true, "0:12.5": false} {
		p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.TurnBased = !turnBased })
		p.accept(friendsResult(5, clock))
		p.eatAnApple()
		if p.board().TurnBased != turnBased {
			t.Errorf("after a result in %s, turn-based is %v", clock, !turnBased)
		}
		p.press("Escape")
		p.settings.TurnBased = turnBased
		p.press("Escape")
		if p.own().Phase != screen.Paused {
			t.Error("a setting that has no say in the game restarted it")
		}
	}
}

func TestAFriendsBoardOffersNoRunWithoutThatFriend(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.pick(plainChallenge(1))
	p.eatAnApple()
	p.press("Space")
	p.accept(friendsResult(5, "0:12.5"))
	p.press("Enter")
	p.sees("Friend 5")
}

func TestAResultThatAChatHasWrappedIsAccepted(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.accept("> Snake daily 2026-12-25: 23 in 1:04.5. Medium board, 5 apples. Speed 8. Code 1CM8G-\n> RHK3M")
	p.sees("Friend 23")
}
