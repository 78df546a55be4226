package job

import (
	"context"
	"slices"
	"strconv"
	"testing"
)

func give(text string) func(context.Context) string {
	return func(context.Context) string { return text }
}

func untilCancelled(ctx context.Context) string {
	<-ctx.Done()
	return "cancelled"
}

// results collects what jobs deliver.
type results []string

func (r *results) add(result string) { *r = append(*r, result) }

func (r *results) want(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(*r, want) {
		t.Fatalf("got %q, want %q", *r, want)
	}
}

func TestAResultWakesTheLoopAndWaitsForIt(t *testing.T) {
	r := NewRunner()
	woken := make(chan bool, 1)
	r.WakeWith(func() { woken <- true })
	var got results
	j := Start(r, give("a"), got.add)
	<-woken
	got.want(t)
	if !j.Running() || !r.Deliver() || j.Running() || r.Deliver() {
		t.Error("the job did not run until its one delivery")
	}
	got.want(t, "a")
}

func TestACancelledJobStopsAndGivesNoResult(t *testing.T) {
	r := NewRunner()
	var got results
	Start(r, untilCancelled, got.add).Cancel()
	ended := Start(r, give("too late"), got.add)
	r.working.Wait()
	ended.Cancel()
	r.Finish()
	got.want(t)
}

func TestClosingCancelsEveryJob(t *testing.T) {
	r := NewRunner()
	var got results
	Start(r, untilCancelled, got.add)
	r.Close()
	r.Finish()
	got.want(t)
}

func TestFinishRunsTheJobsThatResultsStart(t *testing.T) {
	r := NewRunner()
	var got results
	Start(r, give("a"), func(first string) { Start(r, give(first+"b"), got.add) })
	r.Finish()
	got.want(t, "ab")
}

func TestARequestCancelsOtherKeysAndRepeatsNoWork(t *testing.T) {
	r := NewRunner()
	cache := NewCache[string](r)
	var got results
	cache.Request("old", untilCancelled, got.add)
	cache.Request("new", give("first"), got.add)
	cache.Request("new", give("while it runs"), got.add)
	r.Finish()
	cache.Request("new", give("once it is known"), got.add)
	r.Finish()
	got.want(t, "first")
	_, hasOld := cache.Get("old")
	if result, _ := cache.Get("new"); hasOld || result != "first" {
		t.Errorf("the cache holds %v", cache.results)
	}
}

func TestAQueueTakesTheLatestKeyFirstAndForgetsTheOldest(t *testing.T) {
	r := NewRunner()
	cache := NewCache[string](r)
	var got results
	for i := range 100 {
		cache.Queue(strconv.Itoa(i), give(strconv.Itoa(i)), got.add)
	}
	r.Finish()
	if len(got) != 1+mostQueued || !slices.Equal(got[:3], results{"0", "99", "98"}) {
		t.Errorf("got %q", got)
	}
}
