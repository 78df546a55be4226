package scores

// Solve is how a puzzle was solved.
type Solve struct {
	Moves  int  `json:"moves"`
	Hinted bool `json:"hinted,omitempty"`
}

// Beats reports whether a solve is better than another. One without hints beats any with hints, and otherwise
// the shorter one wins.
func (s Solve) Beats(other Solve) bool {
	if s.Hinted != other.Hinted {
		return other.Hinted
	}
	return s.Moves < other.Moves
}

// BestSolve returns the best solve of the puzzle with a checksum, if it has been solved.
func (s *Scores) BestSolve(checksum string) (best Solve, solved bool) {
	best, solved = s.Puzzles[checksum]
	return best, solved
}

// PutSolve notes a solve of the puzzle with a checksum. It reports whether that is the best so far.
func (s *Scores) PutSolve(checksum string, solve Solve) bool {
	best, solved := s.Puzzles[checksum]
	if solved && !solve.Beats(best) {
		return false
	}
	if s.Puzzles == nil {
		s.Puzzles = map[string]Solve{}
	}
	s.Puzzles[checksum] = solve
	return true
}
