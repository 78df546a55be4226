package match

import "slices"

// Score is what the game would enter in its table: in a team, the scores of all
// the snakes together. It is 0 in a mode that has no table.
func (m *Match) Score() (total int) {
	if !m.kind.Ranked() {
		return 0
	}
	for i := range m.Players() {
		total += m.kind.score(m.World.Snake(i))
	}
	return total
}

// Scores has a figure for each player: the rounds won in Versus, the length earned
// in a feast, and otherwise that player's part of the Score.
func (m *Match) Scores() []int {
	scores := make([]int, m.Players())
	for i := range scores {
		switch {
		case m.kind.Ranked():
			scores[i] = m.kind.score(m.World.Snake(i))
		case m.kind.Timed:
			scores[i] = m.World.Snake(i).Limit()
		default:
			scores[i] = m.wins[i]
		}
	}
	return scores
}

// Places has each player's place by Scores, from 1. Equal scores share a place, as
// in 1, 2, 2, 4. The players of a team all share the first.
func (m *Match) Places() []int {
	scores := m.Scores()
	places := make([]int, len(scores))
	for i, own := range scores {
		places[i] = 1
		for _, other := range scores {
			if other > own && !m.kind.Team {
				places[i]++
			}
		}
	}
	return places
}

// Leader is the player who has the first place alone. It reports false for a draw, and for a team.
func (m *Match) Leader() (snake int, ok bool) {
	places := m.Places()
	snake = slices.Index(places, 1)
	return snake, !slices.Contains(places[snake+1:], 1)
}

// Friend is the score that somebody else made in the same game, and sent as a challenge.
type Friend struct {
	Known bool
	Score int
}

// Verdict is how a score compares with a friend's.
type Verdict uint8

// The verdicts.
const (
	NoFriend Verdict = iota
	Lost
	Tied
	Won
)

func (v Verdict) String() string { return [...]string{"no friend", "lost", "tied", "won"}[v] }

// Verdict compares the score so far with the friend's.
func (m *Match) Verdict() Verdict {
	switch {
	case !m.Friend.Known:
		return NoFriend
	case m.Score() < m.Friend.Score:
		return Lost
	case m.Score() == m.Friend.Score:
		return Tied
	}
	return Won
}
