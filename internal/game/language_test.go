package game_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/text/locale"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

func TestTheLanguageFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	german := func(c *game.Config) { c.Languages = []string{"tlh", "de_AT.UTF-8"} }
	p := gametest.NewPlayer(t, match.Classic, german)
	p.FromHome("Einstellungen", "Sprache", "English")
	p.Sees("Settings", "English")
	if saved := p.SavedSettings().Language; saved != locale.English {
		t.Errorf("saved %q", saved)
	}
	p.Computer.Launch(t, match.Classic, german).Sees("High score")
}

func TestAWarningSaysWhatItIsAboutInThePlayersLanguage(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.Speaking("de"))
	p.Notify("the disk is full")
	p.Sees("Datei:|the disk is full")
}

func TestAPlayersMazeKeepsItsName(t *testing.T) {
	level, err := maze.Parse([]byte("name: Daisy\n.....\n.....\n..S..\n.....\n.....\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	gametest.NewPlayer(t, match.Maze, gametest.Speaking("de"), func(c *game.Config) { c.Start = gametest.RouteToMaze(level) }).Sees("Daisy")
	gametest.NewPlayer(t, match.Maze, gametest.Speaking("de")).DoesNotSee("Open field")
}

func TestEveryScreenCanBeReadInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			r := &reader{t: t, language: language, faulted: map[string]bool{}}
			r.readPages()
			r.readGames()
			r.readMazes()
			r.readPuzzles()
		})
	}
}

// reader goes through the screens in the smallest window.
type reader struct {
	*gametest.Player
	t        *testing.T
	language locale.Language
	faulted  map[string]bool
}

func (r *reader) begin(mode match.Mode, tweaks ...func(*game.Config)) {
	r.Player = gametest.NewPlayer(r.t, mode, append(tweaks, gametest.Speaking(r.language))...)
	r.ResizeTo(320, 240)
	if r.language != locale.English && r.UI.T("Settings") == "Settings" {
		r.t.Fatal("it fell back on English: is there no font for it?")
	}
}

func (r *reader) read() {
	shapes := r.Shapes()
	for _, shape := range shapes {
		switch {
		case shape.Text == "" || r.faulted[shape.Text]:
			continue
		case !r.UI.Font.CanDraw(shape.Text):
			r.t.Errorf("no font for %q", shape.Text)
		case !shape.Rect.In(image.Rectangle{Max: r.UI.View.Pixels}),
			r.UI.Font.Width(shape.Text, shape.TextSize) > shape.Rect.Dx():
			r.t.Errorf("%q is cut off", shape.Text)
		case strings.HasSuffix(shape.Text, "…") && shape.Text != r.UI.T("The bot is trying it…") &&
			!strings.Contains(shape.Text, "/"):
			r.t.Errorf("%q has lost its end, which only a path may", shape.Text)
		case overlapsOtherText(shape, shapes) && !r.GameIsCovered() && r.Own().Phase != screen.Ended:
			r.t.Errorf("%q runs into other text", shape.Text)
		case shape.TextSize < widget.LeastTextSize:
			r.t.Errorf("%q is shrunk to %d pixels", shape.Text, shape.TextSize)
		default:
			continue
		}
		r.faulted[shape.Text] = true
	}
}

func overlapsOtherText(shape scene.Shape, all []scene.Shape) bool {
	ink := shape.Rect.Inset(shape.TextSize / 2)
	return slices.ContainsFunc(all, func(other scene.Shape) bool {
		return other.Text != "" && other.Text != shape.Text && other.Rect.Inset(other.TextSize/2).Overlaps(ink)
	})
}

// readWithEachDevice reads the hints for keys, a pad and a finger.
func (r *reader) readWithEachDevice() {
	for _, use := range []func(){
		func() { r.UI.Devices.UsePad(1) },
		r.UI.Devices.UsePointer,
		func() { r.UI.Devices.UseKeys(control.FirstKeys) },
	} {
		use()
		r.read()
	}
}

// readMenu goes down the open page, and through the values of each choice.
func (r *reader) readMenu() {
	r.readWithEachDevice()
	for range r.Panel().Rows {
		r.Press("Down")
		r.read()
		panel := r.Panel()
		if row := panel.Rows[panel.Selected.Row]; row.Kind != widget.Choice || row.Label == r.UI.T("Size") {
			continue
		}
		for _, key := range []string{"Left", "Right"} {
			for range len(match.Modes()) {
				r.Press(key)
				r.read()
			}
		}
	}
}

func (r *reader) readGames() {
	for _, mode := range match.Modes() {
		for _, twoButtons := range []bool{true, false} {
			r.begin(mode, func(c *game.Config) { c.Settings.TwoButtons, c.Muted = twoButtons, twoButtons })
			r.readWithEachDevice()
		}
		if r.GameIsCovered() {
			r.readMenu()
			r.begin(mode)
		}
		r.Press("Enter", "Up", "Space")
		r.readWithEachDevice()
		r.reopen().readWithEachDevice() // which offers to continue
		r.Press("Space")
		for ticks := 0; r.Pace() > 0 && ticks < 700; ticks++ {
			r.Run(1)
			if r.Own().Phase != screen.Running {
				r.read()
			}
		}
		r.readWithEachDevice()
		r.CloseWindow()
		r.UI.Nav.Go(route.Watch{Game: r.SavedReplay(profile.LastGame)})
		r.readWithEachDevice()
		r.Press("Space")
		r.readWithEachDevice()
		r.Press("Escape")
		r.readMenu()
		r.Choose(r.UI.T("How to play"))
		r.readMenu()
	}
	r.begin(match.Arcade)
	for _, twist := range world.AllTwists() {
		r.Settings.Arcade.Twists = twist.Bit
		r.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Arcade}})
		r.read()
	}
}

// reopen gives a second reader, at the opening screen of the same home.
func (r *reader) reopen() *reader {
	r.Store.Flush()
	second := *r
	second.Player = r.Computer.Launch(r.t, match.Classic, gametest.Speaking(r.language))
	second.ResizeTo(320, 240)
	return &second
}

func (r *reader) readMazes() {
	r.begin(match.Classic)
	r.Computer.WriteMaze(r.t, "0.txt", "#####\n#S...\n#####\n#####\n#####")
	r.Computer.WriteMaze(r.t, "1.txt", "#####\n#S..#\n#####\n#####\n#####")
	r.Computer.WriteMaze(r.t, "2.txt", gametest.SmallPuzzle)
	r.Mazes().Records.MazesCleared = len(r.Mazes().Campaign.Levels()) - 4
	r.UI.Nav.Go(route.ChooseMode{Mode: match.Maze})
	r.Settle()
	const tabs, columns = 6, 3
	for _, key := range []string{"Up", "Down"} {
		r.Press(key)
		for range tabs * columns {
			r.readWithEachDevice()
			r.Press("Right")
		}
	}
	r.readEditor("Enter")
	r.readEditor("Right", "Enter")
}

// readEditor opens a drawing by some keys from Make your own. It reads each tool, the prompt for a name and the menu.
func (r *reader) readEditor(keys ...string) {
	r.UI.Nav.Go(route.MakeYourOwn{})
	r.Settle()
	r.Press(keys...)
	for range r.OpenEditor().Tools() {
		r.readWithEachDevice()
		r.Press(".")
		r.read()
	}
	r.Press("Escape", "Down", "Enter")
	r.readWithEachDevice()
	r.Press("Escape")
	r.readMenu()
}

// readPages opens every page that the menus lead to.
func (r *reader) readPages() {
	r.begin(match.Arcade)
	r.ReachScore(10)
	r.FromHome()
	for range 15 {
		r.readWithEachDevice()
		r.Press("Down")
	}
	for _, path := range [][]string{
		{"Classic+"}, {"Arcade+"}, {"Arcade+", "Twists"}, {"Replays"}, {"Records"}, {"Records", "Arcade"},
		{"Settings"}, {"Settings", "Language"}, {"Settings", "Display"}, {"Settings", "Controls"},
	} {
		for i, label := range path {
			name := strings.TrimSuffix(label, "+")
			path[i] = r.UI.T(name) + label[len(name):]
		}
		r.FromHome(path...)
		r.readMenu()
	}
	r.Choose(r.UI.T("Up"))
	r.Press("F11")
	r.read()
	r.UI.Nav.Go(route.Calendar{})
	for range 7 {
		r.readWithEachDevice()
		r.Press("Left")
	}
	for _, code := range []string{"", "1CM", "1CM8GRHK3N", "1CM8GRHK3M"} {
		r.UI.Nav.Go(route.EnterCode{})
		r.TypeCode(code)
		r.read()
	}
	r.FromHome()
	r.UI.OpenPage(r.Mazes().Ending)
	r.readMenu()
	for _, text := range []string{"2026-12-25", "2026-13-45", "nothing"} {
		r.Clipboard = text
		r.UI.Nav.Go(route.Paste{})
		r.Settle()
		r.readMenu()
	}
}

// readPuzzles reads each chapter, each lesson, a hint, a refusal, a result and a replay.
func (r *reader) readPuzzles() {
	r.begin(match.Classic)
	for chapter := range puzzle.Chapters() {
		for _, number := range []int{1, 7} {
			r.OpenPuzzle(gametest.ShippedPuzzle(chapter+1, number))
			r.readWithEachDevice()
			r.Press("Escape")
			r.readMenu()
			r.Choose(r.UI.T("How to play"))
			r.readMenu()
		}
		r.OpenPuzzle(gametest.ShippedPuzzle(chapter+1, 8))
		r.UI.Nav.Go(route.ChoosePuzzle{})
		r.readWithEachDevice()
	}
	r.OpenPuzzle(gametest.ShippedPuzzle(1, 1))
	r.TakeFirstHint()
	for _, key := range []string{"H", "Right", "Left"} {
		r.Press(key)
		r.read()
	}
	r.MakeMoves(gametest.FirstInPar[1:])
	r.readWithEachDevice()
}
