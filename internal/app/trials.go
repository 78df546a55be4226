package app

import (
	"context"

	"snake/internal/app/input"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
)

// trials has the bot play one maze at a time, off the loop.
type trials struct {
	stop    func()      // stops the running trial, if any, and waits for it to end
	verdict chan func() // to be called on the loop
}

func (t *trials) start(e effect.TryMaze) {
	t.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	verdict := make(chan func(), 1)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if result, err := trial.Run(ctx, e.Level, trial.Games); err == nil {
			verdict <- func() { e.Then(result) }
			input.Wake()
		}
	}()
	t.verdict = verdict
	t.stop = func() {
		cancel()
		<-ended
	}
}

func (t *trials) cancel() {
	if t.stop != nil {
		t.stop()
	}
}

// deliver reports whether there was a verdict to hand over.
func (t *trials) deliver() bool {
	select {
	case then := <-t.verdict:
		then()
		return true
	default:
		return false
	}
}
