package kit

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/text/typeface"
	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
)

func viewOf(width, height int) scene.View {
	return scene.View{Pixels: image.Pt(width, height), Scale: 1}
}

func buttons(count int) (nodes []Node) {
	for i := range count {
		nodes = append(nodes, Button(fmt.Sprint("Button ", i), func() {}))
	}
	return nodes
}

func drawn(l *Layout, view scene.View) *scene.Canvas {
	c := scenetest.Begin(view)
	l.DrawInUse(c, nil)
	return c
}

func TestTheSmallestTextSuitsTheWindow(t *testing.T) {
	for size, want := range map[image.Point]int{
		{320, 240}: 11, {480, 320}: 11, {640, 480}: 14, {700, 700}: 14, {480, 800}: 14, {1920, 1080}: 26,
	} {
		if got := viewOf(size.X, size.Y).SmallText(); got != want {
			t.Errorf("%v: %d px, want %d", size, got, want)
		}
	}
}

func TestASizedNodeWrapsItsTextInsteadOfBreakingTheRow(t *testing.T) {
	long := func(label string) Node { return Sized(Button(label+" with a good many words", func() {}), 7) }
	l := Page{Body: Row(long("One"), long("Two"), long("Three"))}.Lay(viewOf(320, 240), typeface.New(), Cursor{})
	if first, last := l.Controls[0].Rect, l.Controls[2].Rect; first.Min.Y != last.Min.Y {
		t.Errorf("the buttons lie at %v and %v", first, last)
	}
}

func TestARowBreaksBeforeItsTextShrinksOrIsCut(t *testing.T) {
	view := viewOf(320, 240)
	l := Page{Body: Row(buttons(6)...)}.Lay(view, typeface.New(), Cursor{})
	c := drawn(l, view)
	scenetest.WantLegible(t, c, c.Window())
	if first, last := l.Controls[0].Rect, l.Controls[5].Rect; first.Min.Y == last.Min.Y || first.Size() != last.Size() {
		t.Errorf("the first is at %v, and the last at %v", first, last)
	}
	if size := scenetest.Written(t, c, "Button 5").TextSize; size != l.Pixels(Normal) {
		t.Errorf("text of %d px", size)
	}
}

func TestTheFocusIsScrolledIntoViewAndComesRound(t *testing.T) {
	view, font := viewOf(320, 240), typeface.New()
	page := Page{Body: Column(buttons(20)...), Foot: Button("Play", nil)}
	var cursor Cursor
	var seen []string
	for range 22 {
		l := page.Lay(view, font, cursor)
		if focus := l.Focus(); focus.Visible != focus.Rect {
			t.Fatalf("%s is at %v, of which %v can be seen", focus.ID, focus.Rect, focus.Visible)
		}
		seen = append(seen, l.Focus().ID)
		cursor = l.Moved(image.Pt(0, 1))
	}
	if want := []string{"Button 19", "Play", "Button 0"}; !slices.Equal(seen[19:], want) {
		t.Errorf("went through %v", seen)
	}
}

func TestAClickMissesWhatIsScrolledOutOfView(t *testing.T) {
	view := viewOf(320, 240)
	var pressed []string
	var rows []Node
	for i := range 20 {
		rows = append(rows, Button(fmt.Sprint(i), func() { pressed = append(pressed, "row") }))
	}
	foot := Button("Play", func() { pressed = append(pressed, "foot") })
	l := Page{Body: Column(rows...), Foot: foot}.Lay(view, typeface.New(), Cursor{})
	l.Click(scenetest.Centre(scenetest.Written(t, drawn(l, view), "Play").Rect))
	if !slices.Equal(pressed, []string{"foot"}) {
		t.Errorf("pressed %v", pressed)
	}
}

func TestTextWithNoControlsCanBeScrolledToItsEnd(t *testing.T) {
	view, font := viewOf(320, 240), typeface.New()
	page := Page{Body: Column(Note(strings.Repeat("word ", 300)), Note("The end"))}
	var cursor Cursor
	for range 20 {
		cursor = page.Lay(view, font, cursor).Moved(image.Pt(0, 1))
	}
	if end := scenetest.Written(t, drawn(page.Lay(view, font, cursor), view), "The end"); end.Visible() != end.Rect {
		t.Errorf("only %v of %v can be seen", end.Visible(), end.Rect)
	}
}

func TestAListMakesOnlyTheControlsNearTheView(t *testing.T) {
	made := 0
	list := List{Count: 100_000, CellWidth: 10, Cell: func(i int) *Control {
		made++
		return Button(fmt.Sprint(i), nil)
	}}
	l := Page{Body: list, Focus: ListID(54_321)}.Lay(viewOf(700, 700), typeface.New(), Cursor{})
	if focus := l.Focus(); focus.Label != "54321" || focus.Visible != focus.Rect || made > 1000 {
		t.Errorf("made %d, and the focus is on %s at %v", made, focus.Label, focus.Rect)
	}
}

func TestHelpMovesNothing(t *testing.T) {
	view, font := viewOf(320, 240), typeface.New()
	page := Page{Foot: Row(Button("Short", nil), Button("Long", nil).WithHelp(strings.Repeat("help ", 20)))}
	short := page.Lay(view, font, Cursor{ID: "Short"})
	long := page.Lay(view, font, Cursor{ID: "Long"})
	c := drawn(long, view)
	scenetest.WantLegible(t, c, c.Window())
	hasHelp := slices.ContainsFunc(
		c.Scene().Shapes,
		func(s scene.Shape) bool { return strings.HasPrefix(s.Text, "help") },
	)
	if short.Controls[0].Rect != long.Controls[0].Rect || !hasHelp {
		t.Errorf("moved from %v to %v; help is shown: %v", short.Controls[0].Rect, long.Controls[0].Rect, hasHelp)
	}
}

func TestACardKeepsClearOfWhatItMustAvoid(t *testing.T) {
	view, font := viewOf(640, 480), typeface.New()
	for x := 0; x < 600; x += 40 {
		for y := 0; y < 440; y += 40 {
			crash := scene.RectAt(x, y, 40, 40)
			l := Page{Title: "Over", Body: Column(buttons(6)...), Avoid: crash}.LayAsCard(view, font, Cursor{})
			if l.Card.Overlaps(crash) || l.Scrolls() {
				t.Fatalf("the card is at %v for a crash at %v", l.Card, crash)
			}
		}
	}
}

func TestTextCanBeReadOnEveryPlate(t *testing.T) {
	m := MetricsOf(viewOf(700, 700), nil)
	for _, chosen := range theme.All() {
		for _, ground := range look.Grounds() {
			colours := garden.GroundTheme(chosen, ground)
			for _, plate := range []Plate{Raised, Lit, Hollow} {
				fill := plate.Style(m, &colours, image.Rect(0, 0, 99, 99)).Fill
				if contrast := scenetest.Contrast(colours.Quiet, fill); contrast < 4.5 {
					t.Errorf("%s on %s, plate %d: %.2f", chosen.Name, ground, plate, contrast)
				}
			}
		}
	}
}

func TestNodesOfTheSameHeightBeginOnOneLine(t *testing.T) {
	view := viewOf(640, 480)
	captions := SameHeight([]Node{Label("Short"), Lines(Label("Tall"), Label("More"))})
	page := Page{Body: Row(Panel(Raised, captions[0]), Panel(Raised, captions[1]))}
	c := drawn(page.Lay(view, typeface.New(), Cursor{}), view)
	short, tall := scenetest.Written(t, c, "Short"), scenetest.Written(t, c, "Tall")
	if short.Rect.Min.Y != tall.Rect.Min.Y {
		t.Errorf("they begin at %v and %v", short.Rect, tall.Rect)
	}
}

func TestAListHasRoomForItsTallestRow(t *testing.T) {
	view := viewOf(320, 240)
	rows := []*Control{Button("Short", nil), Button(strings.Repeat("Long words ", 9), nil), Button("Last", nil)}
	list := List{Count: len(rows), Cell: func(i int) *Control { return rows[i] }, Tallest: rows[1]}
	l := Page{Body: list}.Lay(view, typeface.New(), Cursor{})
	if row := l.Controls[1].Rect; row.Dy() < l.Height(rows[1], row.Dx()) {
		t.Errorf("the long row has only %v", row)
	}
}

func TestOneLongTabDoesNotHideTheOthers(t *testing.T) {
	view := viewOf(640, 480)
	tabs := &Tabs{Titles: []string{"One", "Two", "Three", "Four", "A very much longer title"}}
	tabs.Select = func(tab int) { tabs.Current = tab }
	l := Page{Tabs: tabs}.Lay(view, typeface.New(), Cursor{})
	for tab, title := range tabs.Titles {
		l.Click(scene.Centred(scenetest.Written(t, drawn(l, view), title).Rect, 0, 0).Min)
		if tabs.Current != tab {
			t.Errorf("a click on %q chose tab %d", title, tabs.Current)
		}
	}
}

func TestTheFocusCrossesFromTheSideWhereNoRowLinesUp(t *testing.T) {
	page := Page{Body: Column(buttons(2)...), Side: Column(Spring(), Button("Play", nil)), Focus: "Play"}
	if id := page.Lay(viewOf(640, 480), typeface.New(), Cursor{}).Moved(image.Pt(-1, 0)).ID; id != "Button 1" {
		t.Errorf("went to %s", id)
	}
}
