package game

import (
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/text/locale"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

func speaking(language locale.Language) func(*Config) {
	return func(c *Config) { c.Settings.Language = language }
}

func TestTheLanguageFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	german := func(c *Config) { c.Languages = []string{"tlh", "de_AT.UTF-8"} }
	p := newPlayer(t, match.Classic, german)
	p.fromHome("Einstellungen", "Sprache", "English")
	p.sees("Settings", "English")
	if saved := p.savedSettings().Language; saved != locale.English {
		t.Errorf("saved %q", saved)
	}
	p.computer.launch(t, match.Classic, german).sees("High score")
}

func TestAWarningSaysWhatItIsAboutInThePlayersLanguage(t *testing.T) {
	p := newPlayer(t, match.Classic, speaking("de"))
	p.Notify("the disk is full")
	p.sees("Datei:|the disk is full")
}

func TestAPlayersMazeKeepsItsName(t *testing.T) {
	level, err := maze.Parse([]byte("name: Daisy\n.....\n.....\n..S..\n.....\n.....\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	newPlayer(t, match.Maze, speaking("de"), func(c *Config) { c.Start = routeToMaze(level) }).sees("Daisy")
	newPlayer(t, match.Maze, speaking("de")).doesNotSee("Open field")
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
	*player
	t        *testing.T
	language locale.Language
	faulted  map[string]bool
}

func (r *reader) begin(mode match.Mode, tweaks ...func(*Config)) {
	r.player = newPlayer(r.t, mode, append(tweaks, speaking(r.language))...)
	r.resize(320, 240)
	if r.language != locale.English && r.ui.T("Settings") == "Settings" {
		r.t.Fatal("it fell back on English: is there no font for it?")
	}
}

func (r *reader) read() {
	shapes := r.shapes()
	for _, shape := range shapes {
		switch {
		case shape.Text == "" || r.faulted[shape.Text]:
			continue
		case !r.ui.Font.CanDraw(shape.Text):
			r.t.Errorf("no font for %q", shape.Text)
		case !shape.Rect.In(image.Rectangle{Max: r.ui.View.Pixels}),
			r.ui.Font.Width(shape.Text, shape.TextSize) > shape.Rect.Dx():
			r.t.Errorf("%q is cut off", shape.Text)
		case strings.HasSuffix(shape.Text, "…") && shape.Text != r.ui.T("The bot is trying it…") &&
			!strings.Contains(shape.Text, "/"):
			r.t.Errorf("%q has lost its end, which only a path may", shape.Text)
		case overlapsOtherText(shape, shapes) && !r.gameIsCovered() && r.own().Phase != screen.Ended:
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
		func() { r.ui.Devices.UsePad(1) },
		r.ui.Devices.UsePointer,
		func() { r.ui.Devices.UseKeys(control.FirstKeys) },
	} {
		use()
		r.read()
	}
}

// readMenu goes down the open page, and through the values of each choice.
func (r *reader) readMenu() {
	r.readWithEachDevice()
	for range r.panel().Rows {
		r.press("Down")
		r.read()
		panel := r.panel()
		if row := panel.Rows[panel.Selected.Row]; row.Kind != widget.Choice || row.Label == r.ui.T("Size") {
			continue
		}
		for _, key := range []string{"Left", "Right"} {
			for range len(match.Modes()) {
				r.press(key)
				r.read()
			}
		}
	}
}

func (r *reader) readGames() {
	for _, mode := range match.Modes() {
		for _, twoButtons := range []bool{true, false} {
			r.begin(mode, func(c *Config) { c.Settings.TwoButtons, c.Muted = twoButtons, twoButtons })
			r.readWithEachDevice()
		}
		if r.gameIsCovered() {
			r.readMenu()
			r.begin(mode)
		}
		r.press("Enter", "Up", "Space")
		r.readWithEachDevice()
		r.reopen().readWithEachDevice() // which offers to continue
		r.press("Space")
		for ticks := 0; r.Pace() > 0 && ticks < 700; ticks++ {
			r.run(1)
			if r.own().Phase != screen.Running {
				r.read()
			}
		}
		r.readWithEachDevice()
		r.quit()
		r.ui.Nav.Go(route.Watch{Game: r.savedReplay(profile.LastGame)})
		r.readWithEachDevice()
		r.press("Space")
		r.readWithEachDevice()
		r.press("Escape")
		r.readMenu()
		r.choose(r.ui.T("How to play"))
		r.readMenu()
	}
	r.begin(match.Arcade)
	for _, twist := range world.AllTwists() {
		r.settings.Arcade.Twists = twist.Bit
		r.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Arcade}})
		r.read()
	}
}

// reopen gives a second reader, at the opening screen of the same home.
func (r *reader) reopen() *reader {
	r.store.Flush()
	second := *r
	second.player = r.computer.launch(r.t, match.Classic, speaking(r.language))
	second.resize(320, 240)
	return &second
}

func (r *reader) readMazes() {
	r.begin(match.Classic)
	r.computer.writeMaze(r.t, "0.txt", "#####\n#S...\n#####\n#####\n#####")
	r.computer.writeMaze(r.t, "1.txt", "#####\n#S..#\n#####\n#####\n#####")
	r.computer.writeMaze(r.t, "2.txt", smallPuzzle)
	r.Mazes().Records.MazesCleared = len(r.Mazes().Campaign.Levels()) - 4
	r.ui.Nav.Go(route.ChooseMode{Mode: match.Maze})
	r.settle()
	const tabs, columns = 6, 3
	for _, key := range []string{"Up", "Down"} {
		r.press(key)
		for range tabs * columns {
			r.readWithEachDevice()
			r.press("Right")
		}
	}
	r.readEditor("Enter")
	r.readEditor("Right", "Enter")
}

// readEditor opens a drawing by some keys from Make your own. It reads each tool, the prompt for a name and the menu.
func (r *reader) readEditor(keys ...string) {
	r.ui.Nav.Go(route.MakeYourOwn{})
	r.settle()
	r.press(keys...)
	for range r.openEditor().Tools() {
		r.readWithEachDevice()
		r.press(".")
		r.read()
	}
	r.press("Escape", "Down", "Enter")
	r.readWithEachDevice()
	r.press("Escape")
	r.readMenu()
}

// readPages opens every page that the menus lead to.
func (r *reader) readPages() {
	r.begin(match.Arcade)
	r.reachScore(10)
	r.fromHome()
	for range 15 {
		r.readWithEachDevice()
		r.press("Down")
	}
	for _, path := range [][]string{
		{"Classic+"}, {"Arcade+"}, {"Arcade+", "Twists"}, {"Replays"}, {"Records"}, {"Records", "Arcade"},
		{"Settings"}, {"Settings", "Language"}, {"Settings", "Display"}, {"Settings", "Controls"},
	} {
		for i, label := range path {
			name := strings.TrimSuffix(label, "+")
			path[i] = r.ui.T(name) + label[len(name):]
		}
		r.fromHome(path...)
		r.readMenu()
	}
	r.choose(r.ui.T("Up"))
	r.press("F11")
	r.read()
	r.ui.Nav.Go(route.Calendar{})
	for range 7 {
		r.readWithEachDevice()
		r.press("Left")
	}
	for _, code := range []string{"", "1CM", "1CM8GRHK3N", "1CM8GRHK3M"} {
		r.ui.Nav.Go(route.EnterCode{})
		r.typeCode(code)
		r.read()
	}
	r.fromHome()
	r.ui.Nav.Go(route.CampaignEnd{})
	r.readMenu()
	for _, text := range []string{"2026-12-25", "2026-13-45", "nothing"} {
		r.clipboard = text
		r.ui.Nav.Go(route.Paste{})
		r.settle()
		r.readMenu()
	}
}
