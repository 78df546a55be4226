package world

// queueSize is small so that mashed keys do not steer on for seconds.
const queueSize = 4

// Queue holds the turns of a player who types faster than the snake moves.
type Queue struct {
	turns [queueSize]Dir
	count int
}

// Push queues d if it is a real turn from the last queued one, or from the
// heading when none waits.
func (q *Queue) Push(d, heading Dir) {
	if d.Turns(q.Last(heading)) && q.count < queueSize {
		q.turns[q.count] = d
		q.count++
	}
}

// Last is the latest turn, or the heading when none waits.
func (q *Queue) Last(heading Dir) Dir {
	if q.count == 0 {
		return heading
	}
	return q.turns[q.count-1]
}

// Peek is the oldest turn, or None.
func (q *Queue) Peek() Dir {
	if q.count == 0 {
		return None
	}
	return q.turns[0]
}

// Pop takes the oldest turn, or None.
func (q *Queue) Pop() Dir {
	if q.count == 0 {
		return None
	}
	d := q.turns[0]
	copy(q.turns[:], q.turns[1:])
	q.count--
	return d
}
