package play

import (
	"runtime"

	"snake/internal/modes/challenge"
	"snake/internal/player/profile"
	"snake/internal/view/kit"
)

// clipboardOutlastsProgram is false on X and Wayland, where the program itself holds what was copied.
const clipboardOutlastsProgram = runtime.GOOS == "windows" || runtime.GOOS == "darwin"

// copyButton copies the game's code with the result so far. A player with no clipboard is shown the code instead.
// It is nil for a game that has no code.
func (g *Game) copyButton() kit.Node {
	if !g.Kind().HasCode || g.IsUnrecorded() {
		return nil
	}
	ui := g.UI
	code := ui.F("Code %s", challenge.Code(g.Setup))
	if ui.Kiosk || !ui.Devices.HasKeyboard() {
		advice := ui.T("A friend can enter this code to play the same game.")
		return kit.Button(ui.T("Share"), func() { ui.Tell(code, advice) })
	}
	label := ui.T("Copy result")
	switch {
	case g.copied && !clipboardOutlastsProgram:
		label = ui.T("Copied")
		code = ui.T("Paste it before you quit.")
	case g.copied:
		label = ui.T("Copied")
	case g.Steps() == 0:
		label = ui.T("Copy code")
	}
	button := kit.Button(label, g.copyResult).WithHelp(code)
	button.ID = "copy"
	return button
}

func (g *Game) copyResult() {
	text := challenge.ResultLine(g.Match, g.Medal(), g.Streak())
	if g.Steps() == 0 {
		text = challenge.Code(g.Setup)
	}
	err := g.UI.Copy(text)
	g.copied = err == nil
	if err != nil {
		g.UI.Tell(g.UI.T("Not copied"), err.Error())
	}
}

// Streak is the days in a row that the player has kept up. It is 0 unless this is a day's game on its own day.
func (g *Game) Streak() int {
	if profile.TableOf(g.Setup).Day == "" {
		return 0
	}
	return g.Records.Streak(g.Started)
}
