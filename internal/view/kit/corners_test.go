package kit

import (
	"image"
	"testing"

	"snake/internal/text/typeface"
)

func TestCornersLieOverTheirBaseAndTakeNoRoom(t *testing.T) {
	small := func(name string) Node { return Named(name, Picture{Width: 1, Height: 1}) }
	node := Corners{
		Base:    Named("base", Picture{Width: 8, Height: 5}),
		TopLeft: small("top left"), BottomRight: small("bottom right"),
	}
	l := Place(node, image.Rect(0, 0, 200, 200), viewOf(640, 480), typeface.New())
	base := l.Area("base")
	if base.Dy() != l.Ems(5) || l.Area("top left").Min != base.Min || l.Area("bottom right").Max != base.Max {
		t.Errorf("the base is at %v, and its corners at %v and %v", base, l.Area("top left"), l.Area("bottom right"))
	}
}
