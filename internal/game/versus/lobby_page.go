package versus

import (
	"snake/internal/modes/match"
	"snake/internal/view/kit"
)

// sketches are the pictures on the games' cards.
var sketches = map[match.Mode][]string{
	match.Versus: {
		"v......",
		">>E....",
		"...a...",
		"....W<<",
		"......^",
	},
	match.Feast: {
		"v...a..",
		">>E...a",
		"...a...",
		"a...W<<",
		"..a...^",
	},
	match.Together: {
		"....a..",
		">>>E..a",
		".....a.",
		">>>E..a",
		"....a..",
	},
}

// seats is the lobby's main page.
func (l *Lobby) seats() kit.Page {
	ui := l.ui
	games := []kit.Node{
		l.gameCard(match.Versus, ui.T("Outlast the others")),
		l.gameCard(match.Feast, ui.F("Be longest in %d s", match.FeastSeconds)),
		l.gameCard(match.Together, ui.T("One team, one score")),
	}
	play := kit.Primary(ui.T("Play"), l.play)
	return l.withAdvice(kit.Page{
		Title: ui.T("Versus"),
		Body: kit.Column(
			kit.Grid{Columns: len(games), Fixed: true, Cells: games},
			l.seatCards(),
		),
		Foot:  kit.Line(kit.Stretch(l.optionsButton()), kit.Stretch(kit.Wide(play, 6))),
		Focus: play.Label,
	})
}

func (l *Lobby) gameCard(mode match.Mode, motto string) kit.Node {
	title := l.ui.T(mode.Kind().Title)
	picture := kit.Picture{Draw: l.ui.Looks.Sketch(mode, sketches[mode]), Width: 4.2, Height: 3}
	face := kit.FirstThatFits(
		kit.Sized(kit.Line(picture, kit.Stretch(kit.Lines(kit.Label(title), kit.Detail(motto)))), 13),
		kit.Sized(kit.Lines(kit.Note(title), kit.Detail(motto).Centred()), 8),
		kit.Note(title),
	)
	card := &kit.Control{Label: title, Face: face, Help: l.help(l.goal(mode)), Press: func() { l.mode = mode }}
	if mode == l.mode {
		card.Plate = kit.Lit
	}
	return card
}
