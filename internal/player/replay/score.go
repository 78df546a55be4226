package replay

// TotalScore adds up the scores of a team. For a game with one player it is that player's score.
func (r *Replay) TotalScore() (total int) {
	for _, score := range r.Scores {
		total += score
	}
	return total
}
