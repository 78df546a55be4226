package app

import (
	"snake/internal/app/console"
	"snake/internal/job"
)

// Inbox carries warnings from any goroutine to the console and the screen.
type Inbox struct {
	console *console.Console
	jobs    *job.Runner
	show    func(message string) // set before the loop begins
}

// NewInbox makes an empty inbox.
func NewInbox(out *console.Console, jobs *job.Runner) *Inbox { return &Inbox{console: out, jobs: jobs} }

// Post prints a warning, and shows it as soon as there is a window.
func (b *Inbox) Post(message string) {
	b.console.Warn(message)
	b.jobs.Post(func() { b.show(message) })
}
