package app

import (
	"testing"
	"time"

	"snake/internal/app/input"
)

func TestAPadKeepsTheScreenAwakeForSomeTimeAfterItsLastPress(t *testing.T) {
	var pad padActivity
	now := time.Now()
	pad.notePress(now)
	pad.notePress(now.Add(time.Minute))
	if pad.expire(now.Add(padAwakeTime)) || !pad.active {
		t.Error("the second press did not count")
	}
	end := now.Add(time.Minute + padAwakeTime)
	if !pad.expire(end) || pad.active {
		t.Error("the screen stays awake")
	}
	if pad.expire(end) || pad.remaining(end) != input.Forever {
		t.Error("a timer is left running")
	}
}
