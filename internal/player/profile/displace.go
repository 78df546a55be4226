package profile

import (
	"slices"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
)

// keepRule says which of the saved games in its slot a new match must leave there.
type keepRule uint8

const (
	keepBetter keepRule = iota // the best, if it is ahead of the new match
	keepBestAndLatest
)

// displacedBy lists the saved games that give way to a new match. An interrupted game never does.
func (g *SavedGames) displacedBy(newGame *replay.Replay, rule keepRule) []replay.SavedGame {
	slot := newGame.Slot()
	inSlot := g.InSlot(slot)
	if len(inSlot) == 0 {
		return nil
	}
	latest := inSlot[0]
	best := slices.MaxFunc(inSlot, func(a, b replay.SavedGame) int { return scoreOf(a) - scoreOf(b) })
	return g.where(func(game listedGame) bool {
		switch {
		case game.slot != slot || game.interrupted:
			return false
		case rule == keepBestAndLatest:
			return game.Name != best.Name && game.Name != latest.Name
		}
		return game.Name != best.Name || scoreOf(best) <= newGame.TotalScore()
	})
}

// scoreOf is for the slots of matches, which hold no other kind of game.
func scoreOf(saved replay.SavedGame) int { return saved.Game.(*replay.Replay).TotalScore() }

func (g *SavedGames) markInterrupted(name string) {
	for i := range g.games {
		if g.games[i].Name == name {
			g.games[i].interrupted = true
		}
	}
}

func (g *SavedGames) hasMatchOf(mode match.Mode) bool {
	return slices.ContainsFunc(g.games, func(game listedGame) bool {
		saved, isMatch := game.Game.(*replay.Replay)
		return isMatch && saved.Mode == mode
	})
}
