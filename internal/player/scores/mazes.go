package scores

import "slices"

// OpenMazes is how many uncleared mazes of the campaign are open at a time, so that one hard maze blocks nobody.
const OpenMazes = 3

// MazeIsCleared reports whether the campaign's maze with a number, from 1, has been cleared.
func (s *Scores) MazeIsCleared(number int) bool {
	return number >= 1 && (number <= s.MazesCleared || slices.Contains(s.LaterMazesCleared, number))
}

// MazeIsOpen reports whether a maze of the campaign may be played. It is open if it is cleared, or if it is one
// of the first three that are not.
func (s *Scores) MazeIsOpen(number int) bool {
	laterClearedBefore, _ := slices.BinarySearch(s.LaterMazesCleared, number)
	unclearedBefore := number - 1 - s.MazesCleared - laterClearedBefore
	return s.MazeIsCleared(number) || number >= 1 && unclearedBefore < OpenMazes
}

// ClearedMazeCount returns how many mazes of the campaign have been cleared.
func (s *Scores) ClearedMazeCount() int { return s.MazesCleared + len(s.LaterMazesCleared) }

// PutClearedMaze notes that the campaign's maze with a number has been cleared.
func (s *Scores) PutClearedMaze(number int) {
	s.LaterMazesCleared = append(s.LaterMazesCleared, number)
	s.tidyClearedMazes()
}

// tidyClearedMazes counts as many mazes as it can in MazesCleared, which every version of the file has.
func (s *Scores) tidyClearedMazes() {
	numbers := slices.Compact(slices.Sorted(slices.Values(s.LaterMazesCleared)))
	s.LaterMazesCleared = nil
	for _, number := range numbers {
		if number == s.MazesCleared+1 {
			s.MazesCleared = number
		} else if number > s.MazesCleared {
			s.LaterMazesCleared = append(s.LaterMazesCleared, number)
		}
	}
}

// MazeBest returns the best score in the maze with an ID, at any speed, or 0.
func (s *Scores) MazeBest(id string) int {
	if bests := s.MazeBests(id); len(bests) > 0 {
		return bests[0].Score
	}
	return 0
}

// MazeBests returns the best entry at each speed in the maze with an ID, the best first.
func (s *Scores) MazeBests(id string) (bests []Entry) {
	for _, table := range s.index().mazeTables[id] {
		bests = append(bests, s.Best(table))
	}
	slices.SortFunc(bests, bestFirst)
	return bests
}
