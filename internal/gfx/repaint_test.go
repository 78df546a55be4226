package gfx

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/screen"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/sfx"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/tools/rig"
)

// silentSystem has no speakers and no clipboard, and never quits.
type silentSystem struct{}

func (silentSystem) PlaySound(sfx.Sound)        {}
func (silentSystem) Rumble(int, control.Rumble) {}
func (silentSystem) Copy(string) error          { return nil }
func (silentSystem) Paste() string              { return "" }
func (silentSystem) Quit()                      {}

// randomGame hands each scene of some seeded play to look: steps, pauses,
// menus, notices and results, in every mode, theme and look, and in mid-glide.
func randomGame(seed int, size image.Point, frames int, look func(*scene.Scene)) {
	random, modes, themes := rand.New(rand.NewPCG(uint64(seed), 0)), match.Modes(), theme.All()
	mode := modes[seed%len(modes)]
	config := game.Config{Start: game.RouteToMode(mode), Settings: settings.Default(), Seed: random.Uint64}
	config.Now = time.Now
	config.Settings.Theme = themes[seed/len(modes)%len(themes)].Name
	if seed%3 == 1 {
		config.Settings.Look = settings.Garden
	}
	config.Font = typeface.New()
	config.System = silentSystem{}
	config.Bots = screen.RealBots()
	config.Jobs = job.NewRunner()
	defer config.Jobs.Close()
	config.Store = store.Open(store.Dirs{}, config.Jobs, func(string) {}) // With no folders, it saves nothing.
	g, canvas := game.New(config, scene.View{Pixels: size, Scale: 1}), scene.NewCanvas(config.Font)
	keys := []control.Key{control.KeyEscape, control.KeySpace, control.KeyEnter, control.KeyEnter}
	for range 5 {
		keys = append(keys, control.KeyUp, control.KeyDown, control.KeyLeft, control.KeyRight)
	}
	var now time.Duration
	for frame := range frames {
		g.At(now)
		switch key := keys[random.IntN(len(keys))]; {
		case frame == frames/2:
			g.Notify("a notice that lies over the board")
		case g.Pace() == 0 || random.IntN(3) == 0:
			g.Handle(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key}})
		default:
			g.Tick()
		}
		g.Draw(canvas)
		for range 2 {
			now += time.Duration(random.IntN(80)) * time.Millisecond
			picture, _ := canvas.Frame(now)
			look(picture)
		}
	}
}

// difference is the most that two pictures differ by in any channel of any pixel.
func difference(a, b *image.RGBA) (most uint8) {
	for i := range a.Pix {
		most = max(most, max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]))
	}
	return most
}

func TestPartialRepaintsEqualFullOnes(t *testing.T) {
	size := image.Pt(333, 271)
	partial, full := openScreen(t, size, false), openScreen(t, size, false)
	// Read back from the X server, so that what was presented is compared.
	partial.window.SetPosition(0, 0)
	full.window.SetPosition(500, 0)
	small := 0
	for seed := range 12 {
		randomGame(seed, size, 90, func(picture *scene.Scene) {
			rig.Check(t, partial.Draw(picture))
			if difference(display.Screenshot(image.Rectangle{Max: size}), paintWhole(t, full, picture)) != 0 {
				t.Fatalf("game %d: the pictures differ", seed)
			}
			if partial.changed[0].W < int32(size.X/2) {
				small++
			}
		})
	}
	if small < 300 {
		t.Errorf("only %d repaints were partial", small)
	}
}

func TestBothRenderersGiveTheSamePicture(t *testing.T) {
	size := image.Pt(333, 271)
	software, gpu := openScreen(t, size, false), openScreen(t, size, true)
	for seed := range 12 {
		randomGame(seed, size, 20, func(picture *scene.Scene) {
			// Each rounds its blending in its own way.
			if most := difference(paintWhole(t, software, picture), paintWhole(t, gpu, picture)); most > 6 {
				t.Fatalf("game %d: a channel differs by %d", seed, most)
			}
		})
	}
}

func TestSpritesAreDrawnOnceAndRebuiltWhenLost(t *testing.T) {
	size := image.Pt(333, 271)
	screen := openScreen(t, size, true)
	randomGame(0, size, 10, func(picture *scene.Scene) {
		before, head := paintWhole(t, screen, picture), spriteOf(&picture.Shapes[0], picture.Background)
		texture := screen.sprites[head]
		rig.Check(t, screen.Draw(picture))
		if texture == nil || screen.sprites[head] != texture {
			t.Fatal("a sprite was not kept")
		}
		screen.Reset()
		if len(screen.sprites) != 0 || difference(before, paintWhole(t, screen, picture)) != 0 {
			t.Fatal("the picture was not rebuilt")
		}
	})
}

func TestPicturesWaitForTheScreen(t *testing.T) {
	info, err := openScreen(t, image.Pt(100, 100), true).renderer.GetInfo()
	rig.Check(t, err)
	if info.Flags&sdl.RENDERER_PRESENTVSYNC == 0 {
		t.Errorf("%s has no vsync", info.Name)
	}
}
