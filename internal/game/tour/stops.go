package tour

import (
	"fmt"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// legs lists the parts of the tour. Each begins with a launch.
func legs() []leg {
	return []leg{
		{name: "Classic", walk: classic, showsHistory: true},
		{name: "Arcade", walk: arcade, showsHistory: true},
		{name: "Twists", walk: twists},
		{name: "Today", walk: today, showsHistory: true},
		{name: "Codes", walk: codes},
		{name: "Mazes", walk: mazes, showsHistory: true},
		{name: "Puzzles", walk: puzzles, showsHistory: true},
		{name: "Versus", walk: versus},
		{name: "Records", walk: records, showsHistory: true},
		{name: "Settings", walk: settings},
		{name: "Folder", walk: folder, showsHistory: true},
		{name: "Editor", walk: editor},
		{name: "Troubles", walk: troubles},
		{name: "Kiosk", walk: kiosk},
	}
}

type leg struct {
	name         string
	walk         func(*walker)
	showsHistory bool // the screens depend on what the player has done before
}

// eachTab stops at every tab of the page on top.
func (w *walker) eachTab(name string) {
	title := func() string { return w.Layout().Controls[gametest.ControlIndex(w.Layout(), kit.TabsID)].Label }
	first := title()
	for tab := 1; tab == 1 || title() != first; tab++ {
		w.stop(fmt.Sprint(name, ", tab ", tab))
		w.PressKeyFor(control.StepOn)
	}
}

// playAndPause stops before a game's first move, in play, paused, in its menu and at its help.
func (w *walker) playAndPause(name string) {
	w.stop(name + ", ready")
	w.Press("Right")
	w.Run(1)
	w.stop(name + ", in play")
	w.pauseAndMenu(name)
}

func (w *walker) pauseAndMenu(name string) {
	if w.Own().Phase != screen.Paused { // A board that has turned to fit a tall window is paused already.
		w.Press("Space")
	}
	w.stop(name + ", paused")
	w.menuAndHelp(name)
}

func (w *walker) menuAndHelp(name string) {
	w.Press("Escape")
	w.stop(name + ", menu")
	w.choose("How to play")
	w.stop(name + ", help")
	w.Press("Escape")
	w.choose("Resume")
}

// result lets the game run out, and stops at its result.
func (w *walker) result(name string) {
	w.t.Helper()
	if w.UI.Nav.Game().Phase == screen.Paused {
		w.Press("Space")
	}
	w.Run(10_000)
	w.Idle(2 * time.Second)
	if w.UI.Nav.Game().Phase != screen.Ended {
		w.t.Fatalf("%s has not ended in %q", name, w.Text())
	}
	w.stop(name + ", result")
}

// watch goes from a result through the viewer, and back.
func (w *walker) watch(name string) {
	w.choose("Watch")
	w.stop(name + ", viewer")
	w.Press("Space")
	w.stop(name + ", viewer paused")
	w.Press("Escape")
	w.stop(name + ", viewer's menu")
	w.choose("Resume")
	w.result(name + ", viewer")
	w.choose("Save replay")
	w.stop(name + ", replay saved")
	w.choose("Back", "Stop watching")
}

func (w *walker) visit(name string, to route.Route) {
	w.UI.Nav.Go(to)
	w.Settle()
	w.stop(name)
}

func classic(w *walker) {
	w.launch(match.Classic)
	w.playAndPause("Classic")
	gametest.EatAnApple(w.Player)
	w.CloseWindow()
	w.launchOn(w.Computer, match.Classic, func(c *game.Config) {
		c.Settings.TwoButtons = true
		c.Muted = true
	})
	w.stop("Muted, two buttons, a saved game")

	w.launch(match.Walls)
	w.playAndPause("Walls")
	w.result("Walls")
}

func arcade(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	w.stop("Home")
	w.visit("Arcade", route.ChooseMode{Mode: match.Arcade})
	w.choose("Play")
	w.playAndPause("Arcade")
	gametest.ChaseScore(w.Player, 13)
	w.result("Arcade")
	w.watch("Arcade")
	w.choose("Practise")
	w.stop("Practise")
	w.PressPad(1, control.Confirm)
	w.result("Practise")

	for _, mode := range []match.Mode{match.Walls, match.Arcade} {
		w.Pick(match.Setup{Mode: mode})
		gametest.EatAnApple(w.Player)
	}
	w.visit("Home with saved games", route.Home{})
	w.MoveTo(w.UI.T("Continue"))
	w.Press("Space")
	w.stop("Saved games")
	w.visit("Records after a game", route.Records{})
	w.choose("Demo")
	w.stop("Demo")
	w.Press("Escape")
	w.choose("Stop watching")
	w.stop("Saved replays")
	w.MoveTo(kit.ListID(0))
	w.Press("Space")
	w.stop("Delete a replay")
}

func twists(w *walker) {
	w.launch(match.Arcade, gametest.TurnBased)
	for _, twist := range world.AllTwists() {
		w.Settings.Arcade.Twists = twist.Bit
		w.visit("Turn-based with "+twist.Name, route.NewGame{Setup: match.Setup{Mode: match.Arcade}})
	}
}

func today(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	w.choose("Today")
	w.playAndPause("Today")
	gametest.ChaseScore(w.Player, 2)
	w.result("Today")
	w.visit("Calendar", route.Calendar{})
	for day := range 2 {
		w.Press("Left")
		w.stop(fmt.Sprint("Calendar, day -", day+1))
	}
}

func codes(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	for _, code := range []string{"", "1CM", "1CM8GRHK3N", "1CM8GRHK3M"} {
		w.UI.Nav.Go(route.EnterCode{})
		gametest.TypeCode(w.Player, code)
		w.stop("Code " + code)
	}
	for _, text := range []string{"2026-13-45", "nothing", "2025-12-25"} {
		w.Clipboard = text
		w.visit("Pasted "+text, route.Paste{})
	}
	w.Pick(gametest.PlainChallenge(7))
	w.stop("Challenge, ready")
	w.Press("Right")
	w.result("Challenge")
}

func mazes(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	w.choose("Mazes")
	w.eachTab("Mazes")
	w.Pick(gametest.CampaignMaze(2))
	w.playAndPause("Maze")
	w.Press("Down")
	w.result("Maze lost")
	w.Pick(gametest.CampaignMaze(1))
	gametest.ClearMaze(w.Player)
	w.result("Maze cleared")
	w.UI.OpenPage(w.Mazes().Ending)
	w.stop("The end of the mazes")
}

func puzzles(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	w.choose("Puzzles")
	w.eachTab("Puzzles")
	for chapter := 5; chapter >= 1; chapter-- {
		gametest.OpenPuzzle(w.Player, gametest.ShippedPuzzle(chapter, 1))
		w.stop(fmt.Sprint("Puzzle of chapter ", chapter))
	}
	gametest.MakeMoves(w.Player, gametest.FirstInPar[:1])
	w.menuAndHelp("Puzzle")
	w.Press("H")
	w.stop("Puzzle, take a hint")
	if w.GameIsCovered() {
		w.choose("Hint")
	}
	w.stop("Puzzle with a hint")
	gametest.MakeMoves(w.Player, gametest.FirstInPar[1:])
	w.result("Puzzle")
	w.watch("Puzzle")
}

func versus(w *walker) {
	w.launch(match.Versus)
	w.stop("Lobby")
	w.Press("W", "I")
	w.stop("Lobby with guests")
	w.choose("options")
	w.stop("Lobby's options")
	for _, mode := range []match.Mode{match.Versus, match.Feast, match.Together} {
		name := mode.Kind().Title
		w.Pick(match.Setup{Mode: mode, Seats: []match.Seat{match.Arrows, match.WASD, match.IJKL, match.Keypad}})
		w.stop(name + ", counting down")
		w.Run(gametest.CountdownSeconds + 1)
		w.stop(name + ", in play")
		w.pauseAndMenu(name)
		if mode == match.Versus {
			w.Press("Space")
			w.runUntil(w.Board().BetweenRounds)
			w.stop(name + ", between rounds")
			w.Pick(match.Setup{Mode: mode, Seats: []match.Seat{match.Arrows, match.EasyBot}})
		}
		w.result(name)
	}
	w.PressPad(2, control.Confirm)
	w.Pick(match.Setup{Mode: match.Versus, Seats: []match.Seat{match.Arrows, match.PadSeat(2)}})
	w.Send(control.Input{Kind: control.PadLost, Pad: 2})
	w.stop("An unplugged pad")
}

func (w *walker) runUntil(done func() bool) {
	for !done() && w.Pace() > 0 {
		w.Run(1)
	}
}

func records(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	w.choose("Records")
	w.eachTab("Records")
	if w.IsVeteran {
		w.Press("Space")
		w.stop("All scores")
	}
}

func settings(w *walker) {
	w.launch(match.Walls)
	w.Send(control.Input{Kind: control.PadFound, Pad: 1})
	w.Send(control.Input{Kind: control.PadFound, Pad: 2, PadType: control.PlainJoystick})
	w.Press("Right", "Escape")
	w.choose("Settings")
	w.eachTab("Settings")
	w.choose("Up")
	w.Press("F11")
	w.stop("Press a key")
	w.Press("Escape")
	w.choose("Joystick buttons")
	w.stop("Joystick buttons")
	w.Press("Enter")
	w.stop("Press a button")
}

func folder(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	w.choose("Make your own")
	w.stop("Make your own")
	if w.IsVeteran {
		w.MoveTo(longName)
		w.Press("Space")
		w.stop("A drawing's actions")
		w.choose("Delete")
		w.stop("Delete a drawing")
	}
}

func editor(w *walker) {
	w.launch(gametest.Bare, gametest.OnHome)
	for _, kind := range []string{"New maze", "New puzzle"} {
		w.UI.Nav.Go(route.MakeYourOwn{})
		w.Settle()
		w.choose(kind)
		for tool := range gametest.OpenEditor(w.Player).Tools() {
			w.stop(fmt.Sprint(kind, ", tool ", tool+1))
			w.PressKeyFor(control.StepOn)
		}
		w.Press("Escape")
		w.stop(kind + ", menu")
		w.choose("Name")
		w.stop(kind + ", name")
		w.Press("Escape")
		w.choose("Play")
		w.stop(kind + ", tried")
	}
}

func troubles(w *walker) {
	w.launch(match.Walls)
	w.DropText("nothing")
	w.stop("Not opened")
	w.Press("Escape")
	gametest.FillDisk(w.Player)
	gametest.EatAnApple(w.Player)
	w.Notify("the disk is full")
	w.stop("A warning")
	w.CloseWindow()
	w.Settle()
	w.stop("Not saved")
	gametest.FreeDisk(w.Player)
}

// KioskCountdown is the one stop at which a card hides a page that is still on top of the stack.
const KioskCountdown = "Kiosk, countdown"

func kiosk(w *walker) {
	w.launch(gametest.Bare, gametest.InKiosk)
	w.stop("Kiosk, Home")
	w.Idle(55 * time.Second)
	w.stop(KioskCountdown)
	w.Idle(time.Minute)
	w.Run(gametest.CountdownSeconds + 5)
	w.stop("Kiosk, between visits")
}
