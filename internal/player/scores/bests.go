package scores

// Bests returns the best entry of every table, in no order. Call it when a page opens, and not for each frame.
func (s *Scores) Bests() (bests []Entry) {
	for _, ranking := range s.index().tables {
		bests = append(bests, s.Entries[ranking[0]])
	}
	return bests
}
