package game

import (
	"testing"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
)

// savedGames lists the saved games of one kind that are on disk.
func savedGames[Kind replay.Game](p *player) (games []Kind) {
	for _, saved := range p.disk().SavedGames() {
		if game, isOfKind := saved.Game.(Kind); isOfKind {
			games = append(games, game)
		}
	}
	return games
}

func (p *player) savedMatches() []*replay.Replay { return savedGames[*replay.Replay](p) }

func (p *player) savedPuzzles() []replay.PuzzleGame { return savedGames[replay.PuzzleGame](p) }

func TestEachArcadeMixHasItsOwnSavedGame(t *testing.T) {
	p := newPlayer(t, match.Classic)
	var mixes []match.Setup
	for _, mix := range []struct {
		board  string
		apples int
		twists string
	}{{"medium", 1, ""}, {"medium", 1, "wrap"}, {"medium", 3, "wrap"}, {"small", 3, "wrap"}} {
		variant, err := match.ParseVariant(mix.board, mix.apples, mix.twists)
		if err != nil {
			t.Fatal(err)
		}
		mixes = append(mixes, match.Setup{Mode: match.Arcade, Variant: variant})
	}
	for _, setup := range mixes {
		p.pick(setup)
		p.eatAnApple()
	}
	p = p.relaunch()
	for _, setup := range mixes {
		p.pick(setup)
		p.sees("Enter: continue Arcade")
	}
}

func TestATurnBasedGameIsSavedAsTimePasses(t *testing.T) {
	p := newPlayer(t, match.Classic, turnBased)
	for range 15 { // a key every second
		p.press("Right", "Right", "Down", "Down")
	}
	p = p.killAndRelaunch()
	p.press("Enter")
	if steps := p.board().Steps(); steps < 40 {
		t.Errorf("%d of 60 steps are left", steps)
	}
}

func TestAFinishedGameStaysSavedUntilItsScoreIsOnDisk(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.blockScores()
	p.reachScore(2)
	p.press("Space", "Space")
	p.crash()
	p.wantWaiting(2)
	p.freeDisk()
	p.relaunch().wantWaiting()
}

func TestARunThatAResizeCutOffIsNotDisplaced(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.reachScore(11)
	p = p.relaunch()
	p.reachScore(9)
	p.resize(701, 700)
	p.resize(702, 700)
	p.reachScore(6)
	p.relaunch().wantWaiting(6, 9, 11)
}
