package menu

import (
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/view/widget"
)

func open(rows ...Row) *Menu { return New(func() Page { return Page{Rows: rows} }) }

func idle(label string) Row { return Item(label, "", func() {}) }

func selected(m *Menu) string {
	panel := m.Panel()
	return panel.Rows[panel.Selected.Row].Label
}

func TestTheCursorGoesRoundAndSkipsNotes(t *testing.T) {
	for action, labels := range map[control.Action][]string{
		control.Down: {"A", "B", "C", "A"},
		control.Up:   {"A", "C", "B", "A"},
	} {
		m := open(Note("note"), idle("A"), GoodNews("news"), idle("B"), idle("C"))
		for _, want := range labels {
			if got := selected(m); got != want {
				t.Errorf("%v: on %s, want %s", action, got, want)
			}
			m.Act(action)
		}
	}
}

func TestTheCursorStaysOnAPageThatShrinks(t *testing.T) {
	rows := []Row{idle("A"), idle("B"), idle("C")}
	m := New(func() Page { return Page{Rows: rows} })
	m.Act(control.Up)
	rows = rows[:2]
	if got := selected(m); got != "B" {
		t.Errorf("on %s", got)
	}
}

func TestAnItemIsChosenOnlyOnPurpose(t *testing.T) {
	chosen := 0
	m := open(Item("A", "", func() { chosen++ }))
	m.Act(control.Left)
	m.Act(control.Right)
	m.Point(widget.Target{}, false)
	if chosen != 0 {
		t.Fatal("chosen by a direction or by hovering")
	}
	m.Act(control.Confirm)
	m.Act(control.Pause)
	m.Point(widget.Target{}, true)
	if chosen != 3 {
		t.Errorf("chosen %d times", chosen)
	}
}

func TestAChoiceStepsBothWays(t *testing.T) {
	var steps []int
	m := open(Choice("A", "", func(by int) { steps = append(steps, by) }))
	m.Act(control.Left)
	m.Act(control.Right)
	m.Act(control.Confirm)
	m.Point(widget.Target{Column: 0}, false)
	m.Point(widget.Target{Column: 0}, true) // its left arrow
	m.Point(widget.Target{Column: 1}, true)
	if !slices.Equal(steps, []int{-1, 1, 1, -1, 1}) {
		t.Errorf("stepped by %v", steps)
	}
}

func TestMovingBetweenSlots(t *testing.T) {
	var chosen []int
	m := open(Slots("A", []string{"x", "y", "z"}, func(slot int) { chosen = append(chosen, slot) }))
	for _, action := range []control.Action{control.Right, control.Left, control.Left, control.Right} {
		m.Act(action)
		m.Act(control.Confirm)
	}
	m.Point(widget.Target{Column: 2}, true)
	m.Point(widget.Target{Column: -1}, true) // its label
	if !slices.Equal(chosen, []int{1, 0, 2, 0, 2, 0}) {
		t.Errorf("chose %v", chosen)
	}
}

func TestNextGoesRoundAList(t *testing.T) {
	values := []string{"a", "b", "c"}
	if got := Next(values, "a", 1) + Next(values, "c", 1) + Next(values, "a", -1); got != "bac" {
		t.Errorf("got %s", got)
	}
}
