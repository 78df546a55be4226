package bot

import (
	"slices"

	"snake/internal/world"
)

// MazeRunner plays a maze alone. It takes the shortest path to the bonus fruit or the
// apple if it could follow its own tail from there, and otherwise roams at
// random, with its tail in reach, until it can.
type MazeRunner struct {
	quota  int
	random world.Random
	finder *finder

	plan   []int32 // the cells to come, by board index, the next one last
	body   []int32 // the head first
	roamed int     // steps since the last apple
	apples int
}

// stepsBeforeRisk is how long a MazeRunner roams before it will take a risk for an apple.
const stepsBeforeRisk = 50

// NewMazeRunner makes a bot for one game under those rules.
func NewMazeRunner(rules world.Rules) *MazeRunner {
	return &MazeRunner{quota: rules.Quota, random: world.NewRandom(1), finder: newFinder(&rules.Board)}
}

// Roamed is how many steps the bot has taken since its last apple while it had no safe path to the next.
func (m *MazeRunner) Roamed() int { return m.roamed }

// Effort is how many cells it has searched so far.
func (m *MazeRunner) Effort() int { return m.finder.searched }

// Turn chooses the next move.
func (m *MazeRunner) Turn(w *world.World, snake int) world.Dir {
	s := w.Snake(snake)
	board := w.Board()
	if s.Apples() != m.apples {
		m.apples = s.Apples()
		m.roamed = 0
	}
	if len(m.plan) == 0 {
		m.body = m.body[:0]
		for i := range s.Len() {
			m.body = append(m.body, int32(board.Index(s.At(i))))
		}
		m.plan = m.choose(w, s)
	}
	if len(m.plan) == 0 {
		return world.None
	}
	next := m.plan[len(m.plan)-1]
	m.plan = m.plan[:len(m.plan)-1]
	for i, to := range m.finder.exits[board.Index(s.Head())] {
		if dir := world.Dirs()[i]; to == next && dir != s.Heading().Reverse() {
			return dir
		}
	}
	return world.None
}

// choose plans a path to the bonus fruit or the apple, or else one step.
func (m *MazeRunner) choose(w *world.World, s *world.Snake) []int32 {
	board := w.Board()
	limit := s.Limit()
	cell, _ := w.Apple()
	apple := int32(board.Index(cell))
	if bonus, worth := w.Bonus(); worth > 0 {
		path := m.finder.path(m.body, limit, int32(board.Index(bonus)), apple)
		if path != nil && len(path) <= worth && m.canGoOn(path, limit, apple) {
			return path
		}
	}
	// Allow for one more apple: it may fall in the only way out, and the snake would then have to eat it.
	growth := 2
	if m.roamed > stepsBeforeRisk {
		growth = 1
	}
	path := m.finder.path(m.body, limit, apple, noCell)
	if path != nil && (s.Apples()+1 == m.quota || m.canGoOn(path, limit+growth, noCell)) {
		return path
	}
	m.roamed++
	return m.roam(limit, apple)
}

// bodyAfter is the body at the end of a path.
func (m *MazeRunner) bodyAfter(path []int32, limit int) []int32 {
	body := slices.Concat(path, m.body)
	return body[:min(len(body), limit)]
}

// canGoOn reports whether the snake would be safe at the end of a path.
func (m *MazeRunner) canGoOn(path []int32, limit int, avoid int32) bool {
	found, room := m.finder.reachesTail(m.bodyAfter(path, limit), limit, avoid)
	// Behind a narrow door the tail is out of reach. With enough room, the snake can wait there for the tail.
	return found || m.roamed > stepsBeforeRisk && room > limit
}

// roam is any one step that keeps its tail in reach, or else the one with most room.
func (m *MazeRunner) roam(limit int, apple int32) (step []int32) {
	exits := m.finder.exits[m.body[0]]
	first := m.random.Below(4)
	most := -1
	for i := range exits {
		to := exits[(first+i)%len(exits)]
		if to == noCell || slices.Contains(m.body, to) {
			continue
		}
		path := []int32{to}
		length := limit
		if to == apple {
			length++
		}
		found, room := m.finder.reachesTail(m.bodyAfter(path, length), length, apple)
		if found {
			return path
		}
		if room > most {
			step = path
			most = room
		}
	}
	return step
}
