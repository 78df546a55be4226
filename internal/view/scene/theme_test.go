package scene

import (
	"image/color"
	"math"
	"testing"

	"snake/internal/text/typeface"
	"snake/internal/world"
)

// contrast is the ratio that the web accessibility guidelines define.
func contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestColourBlindThemeNeedsNoHue(t *testing.T) {
	theme := colourBlindTheme()
	if theme.Apple.Form == Box {
		t.Error("the food has the snake's form")
	}
	for _, skin := range []Skin{theme.Classic, theme.Arcade} {
		for _, body := range skin.Body {
			if contrast(skin.Head, body) < 3 || contrast(body, theme.Board) < 3 || contrast(theme.Apple.Fill, body) < 2 {
				t.Errorf("%v is too close in brightness to the head, board or food", body)
			}
		}
	}
}

func TestMenusAreLegible(t *testing.T) {
	for _, theme := range Themes() {
		if min(contrast(theme.Quiet, theme.Surface), contrast(theme.Accent, theme.Surface), contrast(theme.AccentInk, theme.Accent)) < 4.5 {
			t.Errorf("%s has faint text", theme.Name)
		}
	}
}

func TestOpaqueScoreLineHidesNoCell(t *testing.T) {
	c, theme := NewCanvas(typeface.New()), highContrastTheme()
	c.Begin(View{Pixels: rectAt(0, 0, 700, 700).Size(), Scale: 1}, theme)
	board := c.stretch(&world.Board{Columns: 16, Rows: 16})
	c.ScoreLine("Size 5   High score 12")
	if plate := c.Scene().Shapes[0]; plate.Fade != 0 || plate.Rect.Overlaps(board.area) {
		t.Errorf("the plate is %+v, over a board at %v", plate, board.area)
	}
}

func TestEveryThemeHasANameAndASnakeOfItsOwn(t *testing.T) {
	skins := map[Skin]bool{}
	for _, theme := range Themes() {
		if ThemeNamed(theme.Name) != theme || skins[theme.Classic] || skins[theme.Arcade] {
			t.Errorf("%s is like another", theme.Title)
		}
		skins[theme.Classic], skins[theme.Arcade] = true, true
	}
}

func TestHighContrastIsHigh(t *testing.T) {
	theme := highContrastTheme()
	for name, c := range map[string]color.RGBA{"wall": theme.Wall, "apple": theme.Apple.Edge, "head": theme.Arcade.Head, "quiet text": theme.Quiet} {
		if ratio := contrast(c, theme.Board); ratio < 10 {
			t.Errorf("%s has a contrast of %.1f", name, ratio)
		}
	}
}
