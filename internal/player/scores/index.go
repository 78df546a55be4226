package scores

import "slices"

// index answers questions about the entries without a search through them, however many years they cover.
type index struct {
	tables     map[Table][]int    // each table's positions in Entries, the best first
	mazeTables map[string][]Table // by the maze's ID
	dayBests   map[dailyGame]int
	days       []int // the numbers of the days whose game was scored in, in order
}

func (s *Scores) index() *index {
	if s.cached != nil {
		return s.cached
	}
	s.cached = &index{
		tables:     map[Table][]int{},
		mazeTables: map[string][]Table{},
		dayBests:   map[dailyGame]int{},
	}
	for i := range s.Entries {
		s.cached.add(s.Entries, i)
	}
	return s.cached
}

// add takes in the entry at a new position.
func (x *index) add(entries []Entry, position int) {
	table := entries[position].Table
	ranking := x.tables[table]
	if len(ranking) == 0 && table.Day != "" {
		x.addDay(table.Day)
	}
	x.tables[table] = append(ranking, position)
	x.update(entries, position)
}

// update takes in a better entry at a position that is already indexed.
func (x *index) update(entries []Entry, position int) {
	entry := entries[position]
	ranking := x.tables[entry.Table]
	slices.SortStableFunc(ranking, func(a, b int) int { return bestFirst(entries[a], entries[b]) })
	x.tables[entry.Table] = ranking[:min(len(ranking), Places)] // An edited file may hold any number.
	if entry.Maze != "" && !slices.Contains(x.mazeTables[entry.Maze], entry.Table) {
		x.mazeTables[entry.Maze] = append(x.mazeTables[entry.Maze], entry.Table)
	}
	if entry.Day != "" {
		game := dailyGame{day: entry.Day, turnBased: entry.Speed == TurnBased}
		x.dayBests[game] = max(x.dayBests[game], entry.Score)
	}
}
