package game_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/game/tour"
	"snake/internal/text/locale"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

func TestEveryScreenCanBeReadAndUsed(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, isVeteran := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/veteran=%t", language, isVeteran), func(t *testing.T) {
				t.Parallel()
				reported := map[string]bool{}
				look := func(p *gametest.Player, stop string, window tour.Window) {
					(&inspector{Player: p, stop: stop, window: window, reported: reported}).inspect()
				}
				tour.Tour{Language: language, IsVeteran: isVeteran, OnlyHistory: isVeteran, Look: look}.Walk(t)
			})
		}
	}
}

// inspector checks one stop in one window.
type inspector struct {
	*gametest.Player
	stop     string
	window   tour.Window
	reported map[string]bool // A fault is reported only where it is first seen.
}

func (in *inspector) fault(subject, problem string) {
	if key := subject + problem; !in.reported[key] {
		in.reported[key] = true
		in.T.Errorf("%s at %s: %q %s", in.stop, in.window, subject, problem)
	}
}

// inspect reads the screen, and goes on down a page that scrolls.
func (in *inspector) inspect() {
	const mostScreenfuls = 4 // The rest of a long list is more of the same.
	layout := in.Layout()
	if layout == nil || in.stop == tour.KioskCountdown {
		in.checkTexts(in.textsInView())
		return
	}
	in.checkReach(layout)
	in.checkHelp(layout)
	step := in.window.Size.Y / 2
	for range mostScreenfuls {
		texts := in.textsInView()
		in.checkTexts(texts)
		in.checkControls(layout, texts)
		if layout.Scrolled(step) == layout.Scrolled(0) {
			break
		}
		in.scroll(step)
		layout = in.Layout()
	}
	if layout.Scrolls() {
		in.scroll(-mostScreenfuls * step)
	}
}

func (in *inspector) scroll(pixels int) {
	in.Top().Handle(screen.Event{Kind: screen.Scroll, Pixels: pixels})
}

// text is a line of text on screen.
type text struct {
	scene.Shape
	letters image.Rectangle // the part of its place that has ink
}

// textsInView leaves out what lies under a card.
func (in *inspector) textsInView() (texts []text) {
	for _, shape := range in.Shapes() {
		switch {
		case shape.Text != "":
			width := in.UI.Font.Width(shape.Text, shape.TextSize)
			texts = append(texts, text{shape, scene.Centred(shape.Rect, width, shape.TextSize)})
		case shape.Fill == in.Canvas.Theme().Surface && shape.Border > 0 && shape.Rect.Dx() > in.window.Size.X/5:
			texts = slices.DeleteFunc(texts, func(t text) bool { return t.letters.Overlaps(shape.Rect) })
		}
	}
	return texts
}

func (t text) visibleLetters() image.Rectangle { return t.letters.Intersect(t.Visible()) }

// usableArea leaves out the 5% at each edge that a television may crop.
func (in *inspector) usableArea() image.Rectangle {
	window := image.Rectangle{Max: in.window.Size}
	if in.window.ByPad {
		return scene.Centred(window, window.Dx()*9/10, window.Dy()*9/10)
	}
	return window
}

func (in *inspector) checkTexts(texts []text) {
	for i, t := range texts {
		overlaps := func(other text) bool { return t.visibleLetters().Overlaps(other.visibleLetters()) }
		switch {
		case !in.UI.Font.CanDraw(t.Text):
			in.fault(t.Text, "has no font")
		case t.letters.Dx() > t.Rect.Dx(), t.visibleLetters().Dx() < t.letters.Dx() && !t.visibleLetters().Empty():
			in.fault(t.Text, "is cut off")
		case in.hasLostItsEnd(t.Text):
			in.fault(t.Text, "has lost its end")
		case slices.ContainsFunc(texts[:i], overlaps):
			in.fault(t.Text, "runs into "+texts[slices.IndexFunc(texts, overlaps)].Text)
		case in.isExempt(t):
		case !t.visibleLetters().In(in.usableArea()):
			in.fault(t.Text, "is too near the edge, or beyond it")
		case t.TextSize < in.window.LeastText:
			in.fault(t.Text, fmt.Sprintf("is only %d pixels high", t.TextSize))
		}
	}
}

func (in *inspector) hasLostItsEnd(line string) bool {
	isEndOf := func(whole string) bool { return strings.HasSuffix(in.UI.T(whole), line) }
	return strings.HasSuffix(line, "…") && !tour.IsOwnText(line) &&
		!isEndOf("The bot is trying it…") && !isEndOf("Thinking…")
}

// isExempt reports whether a text is Classic's score line, or a label inside a board's cell.
func (in *inspector) isExempt(t text) bool {
	isOverClassic := in.Background().State().ShowsGame() && !in.Canvas.HasTopStrip()
	return isOverClassic && t.Rect.Min.Y < in.window.Size.Y/20 || utf8.RuneCountInString(t.Text) == 1
}

// checkHelp measures every line of help, which is drawn only while its control has the focus.
func (in *inspector) checkHelp(layout *kit.Layout) {
	mostLines := kit.MostHelpLines
	if !layout.Card.Empty() {
		mostLines = 1
	}
	width := layout.Room(in.UI.View).Dx() - 2*scene.Overhang
	for _, c := range layout.Controls {
		if len(in.UI.Font.Wrap(c.Help, layout.Em, width)) > mostLines && !tour.IsOwnText(c.Help) {
			in.fault(c.Help, "is too long for the room for help")
		}
	}
}

// checkReach makes sure that the directions lead to every control, and that a finger can do all that they can.
func (in *inspector) checkReach(layout *kit.Layout) {
	if len(layout.Controls) == 0 {
		return
	}
	ways := gametest.Ways(layout)
	for i, c := range layout.Controls {
		isOnControl := func(tap kit.PlacedTap) bool { return middleOf(tap.Rect).In(c.Rect) }
		hasTap := slices.ContainsFunc(layout.Taps, isOnControl)
		needsTap := c.Adjust != nil || c.Second.Do != nil
		_, isReached := ways[i]
		switch {
		case !isReached:
			in.fault(c.Label, "cannot be reached by keys or a pad")
		case in.window.ByTouch && needsTap && !hasTap && c.Visible == c.Rect:
			in.fault(c.Label, "does something that a finger cannot")
		}
	}
}

func middleOf(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

func (in *inspector) checkControls(layout *kit.Layout, texts []text) {
	const fingertip = 44
	for i, c := range layout.Controls {
		switch {
		case !c.Visible.In(in.usableArea()):
			in.fault(c.Label, "is a control too near the edge, or beyond it")
		case in.window.ByTouch && min(c.Rect.Dx(), c.Rect.Dy()) < fingertip:
			in.fault(c.Label, "is too small for a finger")
		}
		in.checkLabel(layout, i, texts)
	}
	for _, tap := range layout.Taps {
		isLow := tap.Rect.Dy() < fingertip && !layout.Scrolls() // Scrolling may hide a part of it.
		if in.window.ByTouch && !tap.Rect.Empty() && (tap.Rect.Dx() < fingertip || isLow) {
			in.fault(tap.Rect.String(), "is too small for a finger")
		}
	}
}

// checkLabel looks at the texts on a control, and clicks at those that are its label.
func (in *inspector) checkLabel(layout *kit.Layout, index int, texts []text) {
	c := layout.Controls[index]
	for _, t := range texts {
		switch seen := t.visibleLetters(); {
		case !seen.Overlaps(c.Visible):
		case !t.letters.In(c.Rect):
			in.fault(t.Text, "reaches out of the control "+c.Label)
		case c.ID == kit.TabsID || !strings.Contains(c.Label, t.Text) || isNumber(t.Text) && t.Text != c.Label:
		case endsInMidWord(c.Label, t.Text):
			in.fault(c.Label, "is broken in the middle of a word")
		case middleOf(t.letters).In(c.Visible) && controlHitAt(*layout, middleOf(t.letters)) != index:
			in.fault(t.Text, "is a label at which a click does something else")
		}
	}
}

func isNumber(line string) bool { return strings.Trim(line, "0123456789") == "" }

// endsInMidWord reports whether a line of a label stops between two letters, in a script that has spaces.
func endsInMidWord(label, line string) bool {
	_, rest, _ := strings.Cut(label, line)
	if rest == "" || tour.IsOwnText(label) || len(line) < 4 {
		return false
	}
	letters := []rune(line)
	isLetter := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Cyrillic) }
	return isLetter(letters[len(letters)-1]) && isLetter([]rune(rest)[0])
}

// controlHitAt clicks on a copy of a layout that does nothing, and tells which control that presses, or -1.
func controlHitAt(dummy kit.Layout, at image.Point) (hit int) {
	hit = -1
	dummy.Controls = slices.Clone(dummy.Controls)
	for i := range dummy.Controls {
		dummy.Controls[i].Control = &kit.Control{Press: func() { hit = i }}
	}
	dummy.Taps = slices.Clone(dummy.Taps)
	for i := range dummy.Taps {
		dummy.Taps[i].Do = func() {}
	}
	dummy.Click(at)
	return hit
}
