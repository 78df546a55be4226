package garden

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// vision maps linear red, green and blue to what somebody sees.
type vision [3][3]float64

// visions has the matrices of Machado, Oliveira and Fernandes (2009), at full severity.
func visions() map[string]vision {
	return map[string]vision{
		"usual vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	}
}

func (v vision) sees(c color.RGBA) color.RGBA {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	channel := func(row [3]float64) uint8 {
		light := clamp01(row[0]*linear(c.R) + row[1]*linear(c.G) + row[2]*linear(c.B))
		return uint8(round(255 * max(0, 1.055*math.Pow(light, 1/2.4)-0.055)))
	}
	return theme.RGB(channel(v[0]), channel(v[1]), channel(v[2]))
}

// setting is one ground in one theme, as seen with one kind of vision.
type setting struct {
	palette
	name    string
	colours theme.Theme
	vision  vision
}

func allSettings() (all []setting) {
	for _, plain := range theme.All() {
		for _, ground := range look.Grounds() {
			for visionName, v := range visions() {
				name := fmt.Sprintf("%s, %s, %s", plain.Name, ground, visionName)
				all = append(all, setting{paletteOf(plain.Name, ground), name, GroundTheme(plain, ground), v})
			}
		}
	}
	return all
}

// puzzleSettings has the floors and the snake of a puzzle.
func puzzleSettings() []setting {
	all := allSettings()
	for i := range all {
		all[i].makeCountable()
		all[i].name += ", in a puzzle"
	}
	return all
}

// contrast is the least that a colour has against any of some others.
func (s *setting) contrast(c color.RGBA, against ...color.RGBA) float64 {
	least := math.Inf(1)
	for _, other := range against {
		least = min(least, scenetest.Contrast(s.vision.sees(c), s.vision.sees(other)))
	}
	return least
}

func TestTextCanBeReadOnEveryGround(t *testing.T) {
	for _, s := range allSettings() {
		for _, text := range []color.RGBA{s.colours.Text, s.colours.Quiet, s.colours.Accent, s.colours.Alert} {
			if got := s.contrast(text, s.colours.Board, s.colours.Surface); got < 4.5 {
				t.Errorf("%s: text in %v has a contrast of %.2f", s.name, text, got)
			}
		}
		pairs := [][]color.RGBA{{s.colours.AccentInk, s.colours.Accent}, {s.floorText, s.floor[0], s.floor[1]}}
		for pair := range 9 {
			pairs = append(pairs, []color.RGBA{ink(), s.portalColour(pair), pairColour(pair)})
		}
		for _, pair := range pairs {
			if got := s.contrast(pair[0], pair[1:]...); got < 4.5 {
				t.Errorf("%s: %v on %v has a contrast of %.2f", s.name, pair[0], pair[1:], got)
			}
		}
	}
}

// colourAt is the colour of a drawing at a point, or the zero colour.
func colourAt(d *scene.Drawing, x, y float32) color.RGBA {
	for _, polygon := range slices.Backward(d.Polygons) {
		inside := false
		for i, a := range polygon.Points {
			b := polygon.Points[(i+1)%len(polygon.Points)]
			if (a.Y > y) != (b.Y > y) && x < a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				inside = !inside
			}
		}
		if inside {
			return polygon.Fill
		}
	}
	return color.RGBA{}
}

// samples is a drawing's colours on a grid of 24 by 24 points.
func samples(d *scene.Drawing) (colours []color.RGBA) {
	const side = 24
	for i := range side * side {
		colours = append(colours, colourAt(d, (float32(i%side)+0.5)/side, (float32(i/side)+0.5)/side))
	}
	return colours
}

// everyThing lists the drawings of all that can be on a board.
func everyThing(p palette) map[string]*scene.Drawing {
	things := map[string]*scene.Drawing{"wall": wall{colours: p.wall, motif: p.wallMotif}.drawing()}
	skins := []skin{p.solo, p.mirror, sickSkin(), p.solo.fallen()}
	for rival := range world.MaxSnakes {
		skins = append(skins, rivalSkin(rival))
	}
	for i, s := range skins {
		things[fmt.Sprint("snake ", i)] = piece{skin: s, tip: noTip}.drawing()
	}
	for pair := range 9 {
		things[fmt.Sprint("portal ", pair)] = portal{p.portalColour(pair)}.drawing()
	}
	for _, kind := range look.ItemTypes() {
		for pair := range 5 {
			if pair == 0 || kind.Paired {
				item := world.Item{Kind: kind.Kind, Number: pair}
				things[fmt.Sprintf("item %c %d", kind.Char, pair)] = p.itemKey(item).drawing()
			}
		}
	}
	return things
}

// A thing stands out if its outline does, or a third of its area.
func TestEverythingStandsOutFromEveryFloor(t *testing.T) {
	type sampled struct {
		outline color.RGBA
		areas   map[color.RGBA]int
	}
	known := map[palette]map[string]sampled{}
	for _, s := range slices.Concat(allSettings(), puzzleSettings()) {
		if known[s.palette] == nil {
			known[s.palette] = map[string]sampled{}
			for name, drawing := range everyThing(s.palette) {
				thing := sampled{drawing.Polygons[0].Fill, map[color.RGBA]int{}}
				for _, c := range samples(drawing) {
					thing.areas[c]++
				}
				delete(thing.areas, color.RGBA{})
				known[s.palette][name] = thing
			}
		}
		for name, thing := range known[s.palette] {
			total := 0
			bright := 0
			for c, area := range thing.areas {
				total += area
				if s.contrast(c, s.floor[:]...) >= 3 {
					bright += area
				}
			}
			if s.contrast(thing.outline, s.floor[:]...) < 3 && 3*bright < total {
				t.Errorf("%s: only %d%% of %s stands out", s.name, 100*bright/total, name)
			}
		}
	}
}

func TestAPuzzlesCellsCanBeCountedOnTheFloorAndOnTheSnake(t *testing.T) {
	for _, s := range puzzleSettings() {
		if got := s.contrast(s.floor[0], s.floor[1]); got < 1.25 {
			t.Errorf("%s: the squares have a contrast of %.2f", s.name, got)
		}
		body := piece{skin: s.solo, tip: noTip}.drawing()
		if got := s.contrast(colourAt(body, 0.01, 0.3), colourAt(body, 0.5, 0.3)); got < 3 {
			t.Errorf("%s: the line between two segments has a contrast of %.2f", s.name, got)
		}
	}
}

func TestAGreenSnakeStandsOutFromTheHedges(t *testing.T) {
	for name, v := range visions() {
		s := setting{palette: paletteOf("", look.Lawn), vision: v}
		if got := s.contrast(s.solo.body, s.wall.top); got < 3 {
			t.Errorf("%s: the contrast is %.2f", name, got)
		}
	}
}

func TestEveryGroundHasItsOwnFloorAndMotif(t *testing.T) {
	floors := map[color.RGBA]bool{}
	motifs := map[motif]bool{}
	for _, name := range look.Grounds() {
		floors[groundOf(name).floor[0]] = true
		motifs[groundOf(name).wallMotif] = true
	}
	if len(floors) != 5 || len(motifs) != 5 || groundOf("") != groundOf(look.Night) {
		t.Errorf("there are %d floors and %d motifs, or the default is not Night", len(floors), len(motifs))
	}
}

func TestSnakesThatMeetDifferWithoutColour(t *testing.T) {
	for _, colours := range theme.All() {
		p := paletteOf(colours.Name, look.Night)
		rivals := []skin{rivalSkin(0), rivalSkin(1), rivalSkin(2), rivalSkin(3)}
		for _, together := range [][]skin{rivals, {p.solo, p.mirror, sickSkin()}} {
			var bodies, icons []*scene.Drawing
			for _, s := range together {
				s = skin{black(), hex(0x808080), white(), s.marking}
				bodies = append(bodies, piece{skin: s, tip: noTip}.drawing())
				icons = append(icons, shortSnake{s, staring}.drawing())
			}
			wantAllDifferent(t, colours.Name+": bodies", bodies)
			wantAllDifferent(t, colours.Name+": icons in the score", icons)
		}
		if p.solo.body == p.mirror.body {
			t.Errorf("%s: the mirror snake has the player's colour", colours.Name)
		}
	}
}

// wantAllDifferent compares drawings with no regard to hue: each point is clear, dark, middling or white.
func wantAllDifferent(t *testing.T, what string, drawings []*scene.Drawing) {
	t.Helper()
	var seen [][]int
	for i, drawing := range drawings {
		var shades []int
		for _, c := range samples(drawing) {
			shade := 2
			switch {
			case c.A == 0:
				shade = 0
			case scenetest.Contrast(c, black()) < 1.5:
				shade = 1
			case c == white():
				shade = 3
			}
			shades = append(shades, shade)
		}
		if slices.Max(shades) == 0 {
			t.Errorf("%s: number %d has no picture", what, i)
		}
		for j, other := range seen {
			different := 0
			for k := range shades {
				if shades[k] != other[k] {
					different++
				}
			}
			if different < 5 {
				t.Errorf("%s: numbers %d and %d differ in only %d points", what, j, i, different)
			}
		}
		seen = append(seen, shades)
	}
}

func TestEveryItemAndPairHasAPictureOfItsOwnWithoutColour(t *testing.T) {
	p := paletteOf("", look.Night)
	var kinds []*scene.Drawing
	for _, kind := range look.ItemTypes() {
		kinds = append(kinds, p.itemKey(world.Item{Kind: kind.Kind}).drawing())
		if kind.Paired {
			var pairs []*scene.Drawing
			for pair := range 5 {
				pairs = append(pairs, p.itemKey(world.Item{Kind: kind.Kind, Number: pair}).drawing())
			}
			wantAllDifferent(t, fmt.Sprintf("the pairs of %c", kind.Char), pairs)
		}
	}
	wantAllDifferent(t, "look.ItemTypes, as drawn in items.go", kinds)
}

func TestEveryTwistHasAnIconOfItsOwn(t *testing.T) {
	for _, twist := range world.AllTwists() {
		if _, found := twistIcons()[twist.Name]; !found {
			t.Errorf("%s has no row in twistIcons, in twists.go", twist.Name)
		}
	}
	var icons []*scene.Drawing
	for name := range twistIcons() {
		icons = append(icons, twistKey{name, gold()}.drawing())
	}
	wantAllDifferent(t, "twists", icons)
}
