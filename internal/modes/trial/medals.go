package trial

import (
	"slices"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
)

// Medal is what a game has earned.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"no medal", "bronze", "silver", "gold"}[m] }

// Medals is the least score for each medal. In a maze, bronze is the score of the apples alone.
type Medals struct{ Bronze, Silver, Gold int }

// Earned is the best medal whose score has been reached.
func (m Medals) Earned(score int) Medal { return m.For(score, score >= m.Bronze) }

// Target is the least score for a medal.
func (m Medals) Target(medal Medal) int {
	return [...]int{Bronze: m.Bronze, Silver: m.Silver, Gold: m.Gold}[medal]
}

// Next is the medal to aim at, and its score: the first one that is neither held nor
// reached by the score. It is NoMedal when there is none left.
func (m Medals) Next(held Medal, score int) (next Medal, target int) {
	won := max(held, m.Earned(score))
	if won >= Gold {
		return NoMedal, 0
	}
	return won + 1, m.Target(won + 1)
}

// For is the medal of a game of a maze. Only one that cleared the maze has any.
func (m Medals) For(score int, cleared bool) Medal {
	switch {
	case !cleared:
		return NoMedal
	case score >= m.Gold:
		return Gold
	case score >= m.Silver:
		return Silver
	}
	return Bronze
}

// The shares of the bot's usual bonus points that earn a medal, in hundredths.
// The bot turns for a bonus fruit at once. A person who is three steps later,
// every time, gets about three quarters as much.
const (
	silverShare = 35
	goldShare   = 75
)

// Medals sets a level's medals from the bot's play of it. There are none if it
// never cleared the level, or had too few bonus points to tell them apart.
func (r Result) Medals(level *maze.Level) (medals Medals, ok bool) {
	if r.Cleared() == 0 {
		return Medals{}, false
	}
	apples := level.Apples * match.PointsPerApple
	bonus := slices.Sorted(slices.Values(r.Scores))[r.Cleared()/2] - apples
	medals = Medals{apples, apples + bonus*silverShare/100, apples + bonus*goldShare/100}
	return medals, medals.Bronze < medals.Silver && medals.Silver < medals.Gold
}
