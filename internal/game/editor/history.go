package editor

import "snake/internal/modes/maze"

// mostUndos bounds the history, which holds whole drafts.
const mostUndos = 200

// run names a kind of change. Changes of one kind that follow each other are a single step of the history.
type run uint8

const (
	noRun run = iota // each change is a step of its own
	strokeRun
	applesRun
	lengthRun
	widthRun
	heightRun
	kindRun
)

// history is the drafts that Undo and Redo lead to. The nearest one comes last.
type history struct {
	past, future []maze.Draft
	run          run // the run that the last step belongs to, until that run ends
}

func (h *history) continues(r run) bool { return r != noRun && r == h.run }

func (h *history) endRun() { h.run = noRun }

// beforeRun is the draft that a run began with. For a run that has not begun, that is the present draft.
func (h *history) beforeRun(r run, present maze.Draft) maze.Draft {
	if h.continues(r) {
		return h.past[len(h.past)-1]
	}
	return present
}

// record notes a change from the present draft to the next.
func (h *history) record(present, next maze.Draft, r run) {
	switch {
	case !h.continues(r):
		h.past = append(h.past, present)
		h.past = h.past[max(0, len(h.past)-mostUndos):]
		h.future = nil
		h.run = r
	case next.Equal(h.beforeRun(r, present)): // the run has come back to its start, so there is nothing to undo
		pop(&h.past)
		h.endRun()
	}
}

func (h *history) undo(present maze.Draft) maze.Draft {
	h.future = append(h.future, present)
	return pop(&h.past)
}

func (h *history) redo(present maze.Draft) maze.Draft {
	h.past = append(h.past, present)
	return pop(&h.future)
}

func pop(drafts *[]maze.Draft) maze.Draft {
	last := len(*drafts) - 1
	draft := (*drafts)[last]
	*drafts = (*drafts)[:last]
	return draft
}
